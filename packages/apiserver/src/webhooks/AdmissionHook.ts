import type { MutatingWebhook, MutatingWebhookConfiguration } from "@kubeverb/kinds/admissionregistration/v1"
import type { Attributes } from "../admission/Plugin.ts"
import { byText } from "../json.ts"
import type { Endpoint } from "./WebhookClient.ts"

/** An admission webhook that the mock can call. */
export interface AdmissionHook extends Omit<MutatingWebhook, "clientConfig"> {
  readonly endpoint: Endpoint
}

/** The webhooks of stored configurations, in the order of those names, and then the supplied ones that none lists. */
export const hooksFor = (
  type: "Mutating" | "Validating",
  { target: { store, resource }, isSeed }: Attributes,
): Array<AdmissionHook> => {
  // No webhook sees the objects that configure admission, so that a broken one can always be removed.
  if (store.webhooks.isUnused || isSeed || resource.group === "admissionregistration.k8s.io") return []
  const stored = store
    .list(`${type.toLowerCase()}webhookconfigurations.admissionregistration.k8s.io`, "")
    .map(({ object }) => object as MutatingWebhookConfiguration)
    .sort((left, right) => byText(left.metadata.name, right.metadata.name))
    .flatMap(({ webhooks = [] }) => webhooks)
  const unlisted = store.webhooks
    .supplied(type)
    .filter(({ name }) => !stored.some((webhook) => webhook.name === name))
    .map(({ name, registration }) => ({ ...registration, name }) as MutatingWebhook)
  return [...stored, ...unlisted].flatMap((webhook) => {
    const endpoint = store.webhooks.endpoint(type, webhook.name, webhook.clientConfig)
    return endpoint ? [{ ...webhook, endpoint }] : []
  })
}
