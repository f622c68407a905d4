import {
  Check,
  type Input,
  type Kind,
  type KubeError,
  type KubeObject,
  type Transport,
  type Verb,
} from "@kubeverb/core"
import { refuse } from "@kubeverb/core/internal"
import * as Context from "effect/Context"
import type * as Duration from "effect/Duration"
import type * as Effect from "effect/Effect"
import type { OwnOptions } from "../children/Children.ts"
import type { EventInput } from "../events/format.ts"

/** What `own`, `pruneOwned`, `requeueAfter` and `recordEvent` call. */
export interface ReconcileService {
  readonly own: <T extends KubeObject>(kind: Kind<T>, object: Input<T>, options?: OwnOptions) => Verb<T>
  readonly pruneOwned: Verb<void>
  readonly requeueAfter: (delay: Duration.Input) => Effect.Effect<void, KubeError>
  readonly recordEvent: (event: EventInput) => Effect.Effect<void>
}

export const notRun: string = "an async reconciler must pass each Effect to run, as in: await run(own(…))"

/** One run of `reconcile` or `cleanup` for one object. The controller provides it. */
export class Reconcile extends Context.Service<Reconcile, ReconcileService>()("@kubeverb/operator/Reconcile") {}

/** An async reconciler that awaits an Effect would otherwise do nothing, and succeed. */
const refuseAwait = (): never => {
  throw new TypeError(notRun)
}

const use = <A, E, R>(
  call: (reconcile: ReconcileService) => Effect.Effect<A, E, R>,
): Effect.Effect<A, E, R | Reconcile> =>
  // oxlint-disable-next-line unicorn/no-thenable
  Object.assign(Reconcile.use(call), { then: refuseAwait })

const optionsProblem = Check.options<OwnOptions>({ adopt: Check.flag, revertEdits: Check.flag, once: Check.flag })

/**
 * Applies a child of the object being reconciled, with a controller reference and forcing its fields, and returns it as
 * stored. It refuses a kind that is not in `owns`, and fails with `Conflict` if the object exists and is not this one's.
 *
 * @example
 * ```ts
 * import { Secret } from "kubeverb/kinds"
 * import { own } from "kubeverb/operator"
 *
 * own(Secret, { metadata: { name: "db" }, stringData: { password: crypto.randomUUID() } }, { once: true })
 * ```
 */
export const own = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  object: Input<NoInfer<T>>,
  options?: OwnOptions,
): Effect.Effect<T, KubeError, Reconcile | Transport> => {
  const problem = optionsProblem(options)
  return problem === undefined ? use((reconcile) => reconcile.own(kind, object, options)) : refuse("own", kind, problem)
}

/**
 * Once the reconcile has succeeded, deletes the children that this controller made for the object and that the reconcile
 * has not written. It keeps those that hold data, unless `allowDelete` names them.
 */
export const pruneOwned: Effect.Effect<void, KubeError, Reconcile | Transport> = use(
  (reconcile) => reconcile.pruneOwned,
)

/**
 * Has the object reconciled again after a delay, unless a change comes sooner. Of several calls the shortest counts.
 * In `cleanup` it means "not finished yet", and the finalizer stays.
 */
export const requeueAfter = (delay: Duration.Input): Effect.Effect<void, KubeError, Reconcile> =>
  use((reconcile) => reconcile.requeueAfter(delay))

/** Records an Event about the object being reconciled. It never fails and never waits. */
export const recordEvent = (event: EventInput): Effect.Effect<void, never, Reconcile> =>
  use((reconcile) => reconcile.recordEvent(event))
