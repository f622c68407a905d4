import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"

/** What an async function needs to take part in an Effect. */
export interface AsyncCall<R> {
  /** Aborts when the call is over, however it ends. */
  readonly signal: AbortSignal
  /** Runs an Effect with the caller's services. It rejects with the Effect's error, and once `signal` has aborted. */
  readonly run: <A, E>(effect: Effect.Effect<A, E, R>) => Promise<A>
}

/** How a call that has returned an Effect or a Promise is waited for. */
interface Waiting<R> {
  readonly onWait?: (work: Work<R>) => Work<R>
  /** Runs after an interruption, once `signal` has aborted. A Promise goes on regardless, and `settled` waits for it. */
  readonly onInterrupt?: (settled: Effect.Effect<void>) => Effect.Effect<void>
}

type Work<R> = Effect.Effect<unknown, unknown, R>

/**
 * The controller is made on first use, since a function that returns an Effect seldom looks. This is a class because V8
 * puts the getter of an object literal in its old generation, which keeps all that the call refers to from being collected.
 */
class Call<R> implements AsyncCall<R> {
  static readonly #signalProperty: PropertyDescriptor = {
    enumerable: true,
    get(this: Call<unknown>): AbortSignal {
      return (this.#controller ??= new AbortController()).signal
    },
  }

  declare readonly signal: AbortSignal
  readonly run: AsyncCall<R>["run"]
  #controller: AbortController | undefined

  constructor(context: Context.Context<R>) {
    Object.defineProperty(this, "signal", Call.#signalProperty)
    this.run = async (effect) => {
      this.signal.throwIfAborted()
      return Effect.runPromiseWith(context)(effect, { signal: this.signal })
    }
  }

  /** Aborts the signal, if anybody has it. */
  static end(call: Call<never>): void {
    call.#controller?.abort()
  }
}

/**
 * Calls a user's function. An Effect or a Promise that it returns goes through `onWait`, and is waited for. Anything
 * else goes to `onValue`.
 */
export const callAsync = <R>(
  call: (async: AsyncCall<R>) => unknown,
  onValue: (value: unknown) => Work<R>,
  { onWait = (work) => work, onInterrupt = () => Effect.void }: Waiting<R> = {},
): Work<R> =>
  Effect.contextWith((context) => {
    const async = new Call<R>(context)
    const result = call(async)
    const abort = Effect.sync(() => Call.end(async))
    if (Effect.isEffect(result)) return Effect.ensuring(onWait(result as Work<R>), abort)
    if (!Predicate.isPromiseLike(result)) return onValue(result)
    // An async function may first look at the signal after the call is over.
    void async.signal
    // One Promise, since a thenable may start its work anew each time that it is awaited.
    const promise = Promise.resolve(result)
    const settled = Effect.asVoid(Effect.promise(() => Promise.allSettled([promise])))
    const work = Effect.ensuring(onWait(Effect.tryPromise({ try: () => promise, catch: (error) => error })), abort)
    return Effect.onInterrupt(work, () => onInterrupt(settled))
  })

/** What a user's callback has returned, as an Effect: a Promise is waited for, and its rejection is a defect. */
export const toEffect = <A, E = never, R = never>(
  result: Effect.Effect<A, E, R> | PromiseLike<A> | A,
): Effect.Effect<A, E, R> => {
  if (Effect.isEffect(result)) return result as Effect.Effect<A, E, R>
  return Predicate.isPromiseLike(result) ? Effect.promise(() => result as PromiseLike<A>) : Effect.succeed(result as A)
}
