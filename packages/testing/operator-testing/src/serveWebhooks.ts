import { Check, KubeError, Transport } from "@kubeverb/core"
import { makeAuthority, serverCertificate } from "@kubeverb/serving/internal"
import { Webhook, type WebhookError } from "@kubeverb/webhook"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { register } from "./register.ts"

/** The options of `serveWebhooks`. */
export interface ServeWebhooksOptions {
  /** By default admission is only for the transport's namespace, so that tests can share a control plane. */
  readonly allNamespaces?: boolean | undefined
}

const problemWith = Check.options<ServeWebhooksOptions>({ allNamespaces: Check.flag })

const listen = Effect.fnUntraced(function* <R>(set: Webhook.WebhookSet<R>) {
  const authority = yield* makeAuthority
  const certificate = Stream.succeed(yield* serverCertificate(authority))
  const { port } = yield* Webhook.serve(set, { certificate, port: 0, host: "127.0.0.1" })
  return { url: `https://127.0.0.1:${port}`, ca: authority.cert }
})

/**
 * Has the cluster call the webhooks of an operator, or of any set, and installs the CRDs that they convert. The mock
 * calls them in process. For a real control plane on this machine they are served on loopback until the scope closes.
 *
 * @example
 * ```ts
 * import { serveWebhooks } from "kubeverb/operator-testing"
 * import { Mock } from "kubeverb/transport-mock"
 * import type { Webhook } from "kubeverb/webhook"
 * import { Layer } from "effect"
 *
 * const clusterWith = (set: Webhook.WebhookSet<never>) =>
 *   Layer.effectDiscard(serveWebhooks(set)).pipe(Layer.provideMerge(Mock.layer()))
 * ```
 */
export const serveWebhooks: <R>(
  set: Webhook.WebhookSet<R>,
  options?: ServeWebhooksOptions,
) => Effect.Effect<void, KubeError | WebhookError, R | Transport | Scope.Scope> = Effect.fnUntraced(function* <R>(
  set: Webhook.WebhookSet<R>,
  options: ServeWebhooksOptions = {},
) {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* KubeError.invalid({ verb: "serveWebhooks" }, problem)
  const { namespace } = yield* Transport
  const address = (yield* Webhook.supply(set)) ? { service: { name: set.name, namespace } } : yield* listen(set)
  const { admission, definitions } = Webhook.configurations(set, address)
  const here = { key: "kubernetes.io/metadata.name", operator: "In", values: [namespace] }
  for (const webhook of options.allNamespaces ? [] : admission.flatMap(({ webhooks = [] }) => webhooks)) {
    webhook.namespaceSelector = { matchExpressions: [...(webhook.namespaceSelector?.matchExpressions ?? []), here] }
  }
  yield* Effect.flatten(register([...definitions, ...admission]))
})
