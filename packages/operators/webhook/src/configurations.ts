import { Check } from "@kubeverb/core"
import { OptionRules } from "@kubeverb/core/internal"
import type {
  CustomResourceDefinition,
  MutatingWebhookConfiguration,
  ValidatingWebhookConfiguration,
} from "@kubeverb/kinds"
import type { WebhookClientConfig } from "@kubeverb/kinds/admissionregistration/v1"
import * as Result from "effect/Result"
import { invalidOption } from "./WebhookError.ts"
import { nameAll, type WebhookSet } from "./WebhookSet.ts"

/** Where the API server finds the webhooks. */
export type Address = (
  | { readonly service: { readonly name: string; readonly namespace: string; readonly port?: number } }
  | { readonly url: string }
) & {
  /** The PEM of the CAs to trust. Leave it out where cert-manager or `Certificate.selfManaged` fills it in. */
  readonly ca?: string | undefined
}

/** The objects that register a set of webhooks. Each list may be empty. */
export interface Configurations {
  /** A mutating and a validating configuration, both named after the set. */
  readonly admission: Array<MutatingWebhookConfiguration | ValidatingWebhookConfiguration>
  /** The definition of each kind that the set converts, with the address in it. */
  readonly definitions: Array<CustomResourceDefinition>
}

const serviceProblem = Check.options<Extract<Address, { service: object }>["service"]>({
  name: true,
  namespace: true,
  port: true,
})

const problemWith = Check.options<Address>({ service: OptionRules.nested(serviceProblem), url: true, ca: true })

const clientConfig = (address: Address, name: string): WebhookClientConfig => ({
  ...("url" in address
    ? { url: `${address.url.replace(/\/$/, "")}/${name}` }
    : { service: { ...address.service, path: `/${name}` } }),
  ...(address.ca && { caBundle: Buffer.from(address.ca).toString("base64") }),
})

/**
 * The objects to apply so that the API server calls the webhooks at this address.
 *
 * @throws WebhookError if a webhook has an option that makes no sense.
 */
export const configurations = (set: WebhookSet<unknown>, address: Address): Configurations => {
  const problem = problemWith(address)
  if (problem !== undefined) throw invalidOption(problem)
  const all = Result.getOrThrowWith(nameAll(set), invalidOption)
  const admission = ["Mutating", "Validating"].map((type) => ({
    apiVersion: "admissionregistration.k8s.io/v1",
    kind: `${type}WebhookConfiguration`,
    metadata: { name: set.name },
    webhooks: all.flatMap((webhook) =>
      webhook.type === type && "registration" in webhook
        ? [{ ...webhook.registration, clientConfig: clientConfig(address, webhook.name) }]
        : [],
    ),
  }))
  const definitions = all.flatMap((webhook) => {
    if (webhook.type !== "Conversion") return []
    const definition = structuredClone(webhook.kind.definition)
    definition.spec.conversion = {
      strategy: "Webhook",
      webhook: { conversionReviewVersions: ["v1"], clientConfig: clientConfig(address, webhook.name) },
    }
    return [definition]
  })
  return {
    admission: admission.filter(({ webhooks }) => webhooks.length > 0) as Configurations["admission"],
    definitions,
  }
}
