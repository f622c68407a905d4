import type { SuppliedWebhook } from "@kubeverb/core/internal"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import { admit } from "./admission/admit.ts"
import { convert } from "./ConversionWebhook.ts"
import { checked, type WebhookError } from "./WebhookError.ts"
import { nameAll, type NamedWebhook, type WebhookSet } from "./WebhookSet.ts"

const endpointOf = <R>(webhook: NamedWebhook<R>, context: Context.Context<R>): SuppliedWebhook => {
  const { type, name } = webhook
  return webhook.type === "Conversion"
    ? {
        type,
        name,
        handle: (body, services = Context.empty()) =>
          Effect.setContext(
            Effect.suspend(() => convert(webhook.kind, body)),
            Context.merge(context, services),
          ),
      }
    : { type, name, registration: webhook.registration, handle: admit(webhook, webhook.registration, context) }
}

/** Each webhook as a function from a body to a response. It runs with the services at hand now, whoever calls it. */
export const endpoints = <R>(set: WebhookSet<R>): Effect.Effect<Array<SuppliedWebhook>, WebhookError, R> =>
  Effect.contextWith((context: Context.Context<R>) =>
    Effect.map(checked(nameAll(set)), (all) => all.map((webhook) => endpointOf(webhook, context))),
  )
