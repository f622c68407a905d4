// For the few options of verbs that take an Effect or a Stream. What fails in one rejects the verb with the same error.
import { finished, PassThrough, Readable } from "node:stream"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"

/** Makes a plain or async function fit an option such as `onStdout` or `onProgress`. The verb waits for each call. */
export const asEffect =
  <Args extends Array<unknown>>(callback: (...args: Args) => unknown) =>
  (...args: Args): Effect.Effect<void> =>
    Effect.asVoid(Effect.promise(async () => callback(...args)))

const fromIterable = <A>(iterable: AsyncIterable<A>): Stream.Stream<A> =>
  Stream.orDie(Stream.fromAsyncIterable(iterable, (error) => error))

/** A readable's own iterator cannot give up a pending read, which would keep the process alive. A pipe can be undone. */
const fromReadable = <A>(readable: Readable): Stream.Stream<A> =>
  Stream.suspend(() => {
    const copy = new PassThrough({ objectMode: true, highWaterMark: 1 }).on("error", () => {})
    const stopListening = finished(readable, { writable: false }, (error) => error && copy.destroy(error))
    const release = Effect.sync(() => {
      stopListening()
      readable.unpipe(copy)
      copy.destroy()
    })
    return Stream.ensuring(fromIterable<A>(readable.pipe(copy)), release)
  })

/**
 * Makes an async iterable, such as a readable stream of Node, fit an option such as `stdin`. A readable stream that
 * outlasts the verb is left open and paused.
 */
export const asStream = <A>(iterable: AsyncIterable<A>): Stream.Stream<A> =>
  iterable instanceof Readable ? fromReadable(iterable) : fromIterable(iterable)
