import { Transport, type TransportService } from "@kubeverb/core"
import type { SuppliedWebhook } from "@kubeverb/core/internal"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Scheduler from "effect/Scheduler"

/** Faults never touch a step, so a webhook that admits one reads the mock directly, and runs on while its program is down. */
export const withoutFaults = (webhook: SuppliedWebhook, mock: TransportService): SuppliedWebhook => ({
  ...webhook,
  handle: (review) =>
    Effect.contextWith((caller: Context.Context<never>) =>
      webhook.handle(review, Context.add(Context.pick(Clock.Clock, Scheduler.Scheduler)(caller), Transport, mock)),
    ),
})
