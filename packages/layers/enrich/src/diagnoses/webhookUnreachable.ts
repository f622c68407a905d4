import type { Diagnosis, KubeError } from "@kubeverb/core"
import { serverMessage } from "../internal/messages.ts"

/** The API server could not call an admission webhook whose `failurePolicy` is `Fail`, so it refused the request. */
export interface WebhookUnreachable extends Diagnosis {
  readonly _tag: "WebhookUnreachable"
  /** Its name in a ValidatingWebhookConfiguration or a MutatingWebhookConfiguration. */
  readonly webhook: string
}

const remedies: ReadonlyArray<readonly [RegExp, string]> = [
  [
    /x509:|tls:/,
    "Check that its caBundle is the authority of its certificate, and that this is valid for its address.",
  ],
  [
    /service "[^"]*" not found/,
    "Its Service is missing: install it, or delete the webhook's configuration if it was uninstalled.",
  ],
  [/no endpoints available/, "Its Service has no ready pod: check the pods behind it."],
  [
    /deadline exceeded|timeout(?!=)/i,
    "It did not respond in time: check its load, and any firewall between it and the API server.",
  ],
]

export const webhookUnreachable = (error: KubeError): WebhookUnreachable | undefined => {
  // A webhook that responds and refuses has other words: `admission webhook "…" denied the request`.
  const failure = /^Internal error occurred: failed calling webhook "([^"]+)": (.*)/s.exec(serverMessage(error))
  if (error.reason._tag !== "ServerError" || failure === null) return undefined
  const [, webhook = "", cause = ""] = failure
  return {
    _tag: "WebhookUnreachable",
    summary: `The API server could not call the admission webhook "${webhook}", so nothing was stored.`,
    remedy:
      remedies.find(([pattern]) => pattern.test(cause))?.[1] ??
      "Check that it is running, and the address in its configuration.",
    webhook,
  }
}
