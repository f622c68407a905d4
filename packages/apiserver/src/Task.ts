import type * as Effect from "effect/Effect"

/**
 * Work that may have to wait, such as for a webhook: the body of an `Effect.gen`. Tasks call each other with `yield*`
 * and fail by throwing a `Failure`. One that yields no Effect runs to its end with no other fiber in between.
 */
export type Task<A> = Effect.fn.Return<A>

/** One step of a chain: a plain function or, if it may have to wait, a generator. */
export type Step<Input> = (input: Input) => Task<void> | void

/** Runs the steps in order. */
export function* runSteps<Input>(steps: ReadonlyArray<Step<Input>>, input: Input): Task<void> {
  for (const step of steps) {
    const task = step(input)
    if (task) yield* task
  }
}

/** A task that has nothing to wait for. */
// oxlint-disable-next-line require-yield
export function* done<A>(result: A): Task<A> {
  return result
}
