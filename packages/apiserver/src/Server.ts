import type { Random } from "effect/Random"
import type { User } from "./auth/User.ts"
import type { ServiceRange } from "./builtin/network/ServiceRange.ts"
import type { ControllerLoop } from "./controllers/ControllerLoop.ts"
import type { PodBehavior } from "./pods/PodBehavior.ts"
import type { Store } from "./store/Store.ts"

/** The state of one mock. */
export interface Server {
  readonly store: Store
  readonly controllers: ControllerLoop
  /** The option `controllers`: whether it is a cluster, and not a bare API server. */
  readonly hasControllers: boolean
  /** The source of every uid, generated name and address. */
  readonly random: Random
  /** The user of each static bearer token. */
  readonly tokens: ReadonlyMap<string, User>
  /** The key that signs ServiceAccount tokens. */
  readonly signingKey: string
  readonly serviceRange: ServiceRange
  readonly podBehaviors: Map<string, PodBehavior>
}
