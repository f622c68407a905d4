import { Check, type Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Pull from "effect/Pull"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { K8sError } from "./K8sError.ts"
import { errorOf, type Session } from "./Session.ts"

/** The options of `run`, `open` and `iterate`. */
export interface RunOptions {
  /** Aborting it ends the work, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal | undefined
}

/** What `open` returns: something that keeps running, such as an informer or a forwarded port. */
export interface Opened<A> extends AsyncDisposable {
  readonly value: A
  /** Stops it, and resolves once it has stopped. */
  readonly close: () => Promise<void>
}

/** Runs kubeverb's verbs for a program that does not use Effect. A failure is the verb's own error, such as `KubeError`. */
export interface VerbRunner {
  /** Runs a verb, such as `waitFor(…)` or `sync(…)`. */
  readonly run: <A, E>(verb: Effect.Effect<A, E, Transport>, options?: RunOptions) => Promise<A>
  /** Starts a verb that keeps running, such as `informer(…)`, until it or the connection is closed, or `signal` aborts. */
  readonly open: <A, E>(verb: Effect.Effect<A, E, Transport | Scope.Scope>, options?: RunOptions) => Promise<Opened<A>>
  /** Reads a Stream, such as `watch(…)` or `logs(…)`, in a `for await` loop. Leaving the loop ends the Stream. */
  readonly iterate: <A, E>(stream: Stream.Stream<A, E, Transport>, options?: RunOptions) => AsyncIterable<A>
}

const problemWith = Check.options<RunOptions>({ signal: true })

/** A signal in the wrong place would be passed over, and the work would go on after it aborts. */
const signalOf = (options: RunOptions | undefined): AbortSignal | undefined => {
  const signal = options?.signal ?? undefined
  if (options instanceof AbortSignal || (signal !== undefined && typeof signal.throwIfAborted !== "function")) {
    throw new TypeError("expected { signal }, with an AbortSignal, as the second argument")
  }
  const problem = options instanceof AbortController ? undefined : problemWith(options)
  if (problem !== undefined) throw new TypeError(problem)
  return signal
}

const settle = async <A, E>(
  session: Session,
  verb: Effect.Effect<A, E, Transport>,
  signal?: AbortSignal,
): Promise<A> => {
  const exit = await session.exit(verb, signal)
  if (Exit.isSuccess(exit)) return exit.value
  signal?.throwIfAborted()
  throw errorOf(exit.cause)
}

/** Without types, a verb that needs a scope can get here. It shows itself by leaving something in one. */
const run = <A, E>(session: Session, verb: Effect.Effect<A, E, Transport>, signal?: AbortSignal): Promise<A> => {
  if (!Effect.isEffect(verb)) throw new TypeError("expected a verb, such as get(Pod, name). For a Stream, use iterate.")
  const finished = Effect.scopedWith((scope) =>
    Effect.filterOrFail(
      Scope.provide(verb, scope),
      () => scope.state._tag === "Empty",
      () => new TypeError("this verb keeps running, so use open for it"),
    ),
  )
  return settle(session, finished, signal)
}

/** A scope that ends with `close()`, the session or the caller's signal. Its own `signal` says why it ended. */
class Lifetime {
  readonly scope: Scope.Closeable = Scope.makeUnsafe()
  readonly signal: AbortSignal
  readonly #aborter = new AbortController()
  readonly #session: Session
  #closed: Promise<void> | undefined

  constructor(session: Session, signal: AbortSignal | undefined) {
    signal?.throwIfAborted()
    this.#session = session
    this.signal = this.#aborter.signal
    signal?.addEventListener("abort", () => void this.close(signal.reason), { signal: this.signal })
    session.hold(this)
  }

  close(reason: unknown = new K8sError("the connection was closed")): Promise<void> {
    this.#aborter.abort(reason)
    return (this.#closed ??= Effect.runPromise(Scope.close(this.scope, Exit.void)).finally(() =>
      this.#session.release(this),
    ))
  }
}

const open = async <A, E>(
  session: Session,
  verb: Effect.Effect<A, E, Transport | Scope.Scope>,
  signal: AbortSignal | undefined,
): Promise<Opened<A>> => {
  if (!Effect.isEffect(verb)) throw new TypeError("expected a verb, such as informer(Pod). For a Stream, use iterate.")
  const lifetime = new Lifetime(session, signal)
  const close = (): Promise<void> => lifetime.close()
  try {
    const value = await settle(session, Scope.provide(verb, lifetime.scope), lifetime.signal)
    return { value, close, [Symbol.asyncDispose]: close }
  } catch (error) {
    await close()
    throw error
  }
}

async function* elementsOf<A, E>(
  session: Session,
  stream: Stream.Stream<A, E, Transport>,
  signal: AbortSignal | undefined,
  left: AbortSignal,
): AsyncGenerator<A> {
  const lifetime = new Lifetime(session, signal)
  left.addEventListener("abort", () => void lifetime.close(left.reason))
  try {
    const pull = await settle(session, Scope.provide(Stream.toPull(stream), lifetime.scope), lifetime.signal)
    const next = Pull.catchDone(pull, () => Effect.undefined)
    for (let chunk; (chunk = await settle(session, next, lifetime.signal));) {
      for (const element of chunk) {
        lifetime.signal.throwIfAborted()
        yield element
      }
    }
  } catch (error) {
    if (!left.aborted || error !== left.reason) throw error
  } finally {
    await lifetime.close()
  }
}

/**
 * A generator puts `return` and `throw` behind a pending `next`, which on a quiet watch may never settle. So these end
 * the Stream first. `Readable.from` calls them when it is destroyed.
 */
const iteratorOf = <A, E>(
  session: Session,
  stream: Stream.Stream<A, E, Transport>,
  signal: AbortSignal | undefined,
): AsyncIterableIterator<A> => {
  const leaving = new AbortController()
  const elements = elementsOf(session, stream, signal, leaving.signal)
  const leave = (): AsyncGenerator<A> => {
    leaving.abort()
    return elements
  }
  const iterator: AsyncIterableIterator<A> = {
    next: () => elements.next(),
    return: (value: unknown) => leave().return(value),
    throw: (error: unknown) => leave().throw(error),
    [Symbol.asyncIterator]: () => iterator,
  }
  return iterator
}

/** The runner of one session. */
export const verbRunner = (session: Session): VerbRunner => ({
  run: async (verb, options) => run(session, verb, signalOf(options)),
  open: async (verb, options) => open(session, verb, signalOf(options)),
  iterate: (stream, options) => {
    if (!Stream.isStream(stream)) throw new TypeError("expected a Stream, such as watch(Pod). For a verb, use run.")
    const signal = signalOf(options)
    return { [Symbol.asyncIterator]: () => iteratorOf(session, stream, signal) }
  },
})
