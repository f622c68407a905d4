// A test's handler may be a plain function, an async function or one that returns an Effect. All get the same argument.
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Predicate from "effect/Predicate"
import * as Stream from "effect/Stream"
import type { PodInput, PodOutput, Supplied } from "./PodBehavior.ts"
import type { Write } from "./socket.ts"

/** Runs a test's own code, and returns the words of whatever goes wrong in it. */
export const runHandler = <A>(handler: () => Supplied<A>): Effect.Effect<A, string> =>
  Effect.suspend(() => {
    const supplied = handler()
    if (Effect.isEffect(supplied)) return supplied as Effect.Effect<A, unknown>
    return Predicate.isPromiseLike(supplied)
      ? Effect.promise(() => supplied as PromiseLike<A>)
      : Effect.succeed(supplied)
  }).pipe(
    Effect.catchCause((cause) => {
      const error = Cause.squash(cause)
      return Effect.fail(String(Predicate.hasProperty(error, "message") ? error.message : error))
    }),
  )

/** A Stream that `for await` can read too. */
export const inputOf = <A>(stream: Stream.Stream<A>): PodInput<A> =>
  Object.assign(
    Stream.suspend(() => stream),
    { [Symbol.asyncIterator]: () => Stream.toAsyncIterable(stream)[Symbol.asyncIterator]() },
  )

/** Turns a way to send into a handler's way to write. */
export type OutputOf = (send: Write) => PodOutput

/**
 * Runs a handler that writes. If it returns an Effect, its writes are Effects like any other. Otherwise each is sent
 * when it is called, whether or not it is awaited, and rejects once the connection has closed.
 */
export const runWritingHandler = <A>(handler: (outputOf: OutputOf) => Supplied<A>): Effect.Effect<A, string> =>
  Effect.gen(function* () {
    const writes = yield* FiberSet.make()
    const run = yield* FiberSet.runtimePromise(writes)()
    /** The writes from before the handler returned, when it was not yet known what kind it is. */
    let early: Array<() => unknown> | undefined = []
    let isEager = false
    const outputOf: OutputOf = (send) => (data) => {
      const write = send(data)
      let sent: Promise<void> | undefined
      const begin = (): Promise<void> => {
        sent ??= run(write)
        sent.catch(() => {})
        return sent
      }
      if (isEager) void begin()
      early?.push(begin)
      // oxlint-disable-next-line unicorn/no-thenable
      const awaitable: PromiseLike<void> = { then: (onSent, onClosed) => begin().then(onSent, onClosed) }
      return Object.assign(
        Effect.suspend(() => (sent ? Effect.promise(begin) : write)),
        awaitable,
      )
    }
    const result = yield* runHandler(() => {
      const supplied = handler(outputOf)
      isEager = !Effect.isEffect(supplied)
      if (isEager) for (const begin of early ?? []) begin()
      early = undefined
      return supplied
    })
    yield* FiberSet.awaitEmpty(writes)
    return result
  }).pipe(Effect.scoped)
