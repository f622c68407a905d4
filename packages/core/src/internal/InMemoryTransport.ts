import type * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type { TransportService } from "../Transport.ts"

/** A webhook that a cluster in memory can call with no socket. `@kubeverb/webhook` makes these. */
export interface SuppliedWebhook {
  readonly type: "Mutating" | "Validating" | "Conversion"
  /** The name of an admission webhook, or of the CRD whose objects it converts. */
  readonly name: string
  /** An admission webhook's rules and policies, which hold while no stored configuration lists its name. */
  readonly registration?: object | undefined
  /** Responds to the JSON of a review, as its HTTPS endpoint would. Any `services` replace those of its own program. */
  readonly handle: (
    review: string,
    services?: Context.Context<never>,
  ) => Effect.Effect<{ readonly code: number; readonly body: string }>
}

/** What the transport to a cluster in memory has, and no other. Middleware passes it on. */
export interface InMemoryTransport extends TransportService {
  /** From now on it calls these webhooks in process, in place of any of the same name. */
  readonly supplyWebhooks?: ((webhooks: ReadonlyArray<SuppliedWebhook>) => Effect.Effect<void>) | undefined
}
