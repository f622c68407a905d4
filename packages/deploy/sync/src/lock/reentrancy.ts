// A run's middleware or `onProgress` can itself call `sync`. That inner run must not wait for the outer run's lock, since
// the outer run is waiting for it. A run that was forked from there is independent, and waits like any other.
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"

interface Caller {
  readonly runId: string
  readonly fiberId: number
}

const Callers = Context.Reference<ReadonlyArray<Caller>>("@kubeverb/sync/Callers", { defaultValue: () => [] })

/** Runs the user's code on behalf of a run. */
export const callOut = <A, E, R>(runId: string, effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.withFiber((fiber) =>
    Effect.provideService(effect, Callers, [...fiber.getRef(Callers), { runId, fiberId: fiber.id }]),
  )

/** Whether the run with this id is blocked until the current fiber returns. */
export const isCalledBy = (runId: string): Effect.Effect<boolean> =>
  Effect.withFiber((fiber) =>
    Effect.succeed(fiber.getRef(Callers).some((caller) => caller.runId === runId && caller.fiberId === fiber.id)),
  )
