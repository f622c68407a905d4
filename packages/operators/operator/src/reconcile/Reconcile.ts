import { type Input, type Kind, type KubeError, type KubeObject, type Transport, type Verb } from "@kubeverb/core"
import * as Context from "effect/Context"
import type * as Duration from "effect/Duration"
import type * as Effect from "effect/Effect"
import type { EventInput } from "../events/format.ts"

/** What `own`, `pruneOwned`, `requeueAfter` and `recordEvent` call. */
export interface ReconcileService {
  readonly own: <T extends KubeObject>(kind: Kind<T>, object: Input<T>) => Verb<T>
  readonly pruneOwned: Verb<void>
  readonly requeueAfter: (delay: Duration.Input) => Effect.Effect<void, KubeError>
  readonly recordEvent: (event: EventInput) => Effect.Effect<void>
}

/** One run of `reconcile` or `cleanup` for one object. The controller provides it. */
export class Reconcile extends Context.Service<Reconcile, ReconcileService>()("@kubeverb/operator/Reconcile") {}

/**
 * Applies a child of the object being reconciled, with a controller reference and forcing its fields, and returns it as
 * stored. It refuses a kind that is not in `owns`, and fails with `Conflict` if something else controls the child.
 */
export const own = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  object: Input<NoInfer<T>>,
): Effect.Effect<T, KubeError, Reconcile | Transport> => Reconcile.use((reconcile) => reconcile.own(kind, object))

/** Deletes the object's children, of the kinds in `owns`, that this reconcile has not given to `own`. */
export const pruneOwned: Effect.Effect<void, KubeError, Reconcile | Transport> = Reconcile.use(
  (reconcile) => reconcile.pruneOwned,
)

/**
 * Has the object reconciled again after a delay, unless a change comes sooner. Of several calls the shortest counts.
 * In `cleanup` it means "not finished yet", and the finalizer stays.
 */
export const requeueAfter = (delay: Duration.Input): Effect.Effect<void, KubeError, Reconcile> =>
  Reconcile.use((reconcile) => reconcile.requeueAfter(delay))

/** Records an Event about the object being reconciled. It never fails and never waits. */
export const recordEvent = (event: EventInput): Effect.Effect<void, never, Reconcile> =>
  Reconcile.use((reconcile) => reconcile.recordEvent(event))
