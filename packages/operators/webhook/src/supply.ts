import { Transport } from "@kubeverb/core"
import type { InMemoryTransport } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import { endpoints } from "./endpoints.ts"
import type { WebhookError } from "./WebhookError.ts"
import type { WebhookSet } from "./WebhookSet.ts"

/**
 * Has the mock call these webhooks from now on, in process and with no socket. They need no stored configuration. On
 * any other transport it does nothing, and returns `false`.
 */
export const supply = <R>(set: WebhookSet<R>): Effect.Effect<boolean, WebhookError, R | Transport> =>
  Effect.flatMap(Effect.all([Transport, endpoints(set)]), ([transport, all]) => {
    const { supplyWebhooks }: InMemoryTransport = transport
    return supplyWebhooks ? Effect.as(supplyWebhooks(all), true) : Effect.succeed(false)
  })
