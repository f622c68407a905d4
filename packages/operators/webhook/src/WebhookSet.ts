import { isDnsLabel } from "@kubeverb/core/internal"
import * as Result from "effect/Result"
import type { AdmissionWebhook } from "./admission/AdmissionWebhook.ts"
import { type Registration, registration } from "./admission/registration.ts"
import type { ConversionWebhook } from "./ConversionWebhook.ts"

/** An admission or a conversion webhook. `R` is the services that it needs. */
export type Webhook<R = never> = AdmissionWebhook<R> | ConversionWebhook

/** Webhooks that are served together. An operator is one. */
export interface WebhookSet<out R = never> {
  /** A DNS label. It is the last part of each webhook's default name. */
  readonly name: string
  /** Mutating webhooks are called in this order. */
  readonly webhooks: ReadonlyArray<Webhook<R>>
}

/** A webhook whose options have been checked. It is served at `/NAME`. */
export type NamedWebhook<R> = { readonly name: string } & (
  | ConversionWebhook
  | (AdmissionWebhook<R> & { readonly registration: Registration })
)

const types = ["Mutating", "Validating", "Conversion"]

const isWebhook = (webhook: Webhook<unknown>): boolean =>
  types.includes(webhook?.type) &&
  typeof webhook.kind?.kind === "string" &&
  (webhook.type === "Conversion" ? !!webhook.kind.definition : !!webhook.options)

/** Names and checks each webhook. A second unnamed one of a type and a kind is such as `validate-2.site.SET`. */
export const nameAll = <R>(set: WebhookSet<R>): Result.Result<Array<NamedWebhook<R>>, string> => {
  if (!isDnsLabel(set?.name)) {
    return Result.fail("the name of a set of webhooks must be a DNS label: lower case letters, digits and hyphens")
  }
  if (!Array.isArray(set.webhooks) || !set.webhooks.every(isWebhook)) {
    return Result.fail("webhooks must be a list, each from Admission.mutate, Admission.validate or Conversion.make")
  }
  const taken = new Set<string>()
  const nameOf = (webhook: Webhook<R>): string => {
    if (webhook.type === "Conversion") return webhook.kind.definition.metadata.name
    const verb = webhook.type === "Mutating" ? "mutate" : "validate"
    const rest = `${webhook.kind.kind.toLowerCase()}.${set.name}`
    let name = `${verb}.${rest}`
    for (let count = 2; taken.has(name); count++) name = `${verb}-${count}.${rest}`
    return webhook.options.name ?? name
  }
  return Result.all(
    set.webhooks.map((webhook: Webhook<R>): Result.Result<NamedWebhook<R>, string> => {
      const name = nameOf(webhook)
      if (taken.has(name)) return Result.fail(`two webhooks are named "${name}"`)
      taken.add(name)
      if (webhook.type === "Conversion") return Result.succeed({ ...webhook, name })
      return Result.mapBoth(registration(webhook, name), {
        onFailure: (problem) => `the webhook ${name}: ${problem}`,
        onSuccess: (entry) => ({ ...webhook, name, registration: entry }),
      })
    }),
  )
}
