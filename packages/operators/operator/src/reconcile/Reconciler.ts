import type { Transport } from "@kubeverb/core"
import { callAsync } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { notRun, type Reconcile } from "./Reconcile.ts"

/** What an async reconciler is given beside its object. */
export interface AsyncReconcile {
  /** Aborts when the reconcile is over: at its end or its timeout, when the Lease is lost, or when the operator stops. */
  readonly signal: AbortSignal
  /** Runs a verb, `own` or the like within the reconcile. It rejects with the verb's error, and once `signal` has aborted. */
  readonly run: <A, E>(effect: Effect.Effect<A, E, Transport | Reconcile>) => Promise<A>
}

/** Makes the cluster agree with one object, which is its own to change. It returns an Effect, or is an async function. */
export type Reconciler<T, R = never> = (
  object: T,
  reconcile: AsyncReconcile,
) => Effect.Effect<unknown, unknown, R> | PromiseLike<unknown>

/** Under the 25 seconds that `Operator.main` has to stop. */
const unwindTimeout = "20 seconds"

/** The retry, or the next leader, must not run beside an async reconciler that is still releasing what it holds. */
const waitToUnwind = (settled: Effect.Effect<void>): Effect.Effect<void> =>
  Effect.timeoutOrElse(Effect.interruptible(settled), {
    duration: unwindTimeout,
    orElse: () => Effect.logWarning(`an async reconciler is still running ${unwindTimeout} after its signal aborted`),
  })

const refuseEffect = (result: unknown): void => {
  if (Effect.isEffect(result)) throw new TypeError(notRun)
}

/** Calls a reconciler of either form. */
export const callReconciler = <T, R>(
  reconciler: Reconciler<T, R>,
  object: T,
): Effect.Effect<unknown, unknown, R | Transport | Reconcile> =>
  callAsync<R | Transport | Reconcile>(
    (call) => {
      const result = reconciler(object, call)
      return Effect.isEffect(result) || !Predicate.isPromiseLike(result) ? result : result.then(refuseEffect)
    },
    () => Effect.fail(new TypeError("a reconciler must return an Effect or a Promise")),
    { onInterrupt: waitToUnwind },
  )
