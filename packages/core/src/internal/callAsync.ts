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

const getController = Symbol("getController")

/**
 * One getter for all calls. V8 puts the getter of an object literal in its old generation, which would keep all that the
 * call refers to until a full garbage collection.
 */
const signalProperty: PropertyDescriptor = {
  enumerable: true,
  get(this: { readonly [getController]: () => AbortController }): AbortSignal {
    return this[getController]().signal
  },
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
    // Made on first use, since a function that returns an Effect seldom looks.
    let aborter: AbortController | undefined
    const controller = (): AbortController => (aborter ??= new AbortController())
    const run: AsyncCall<R>["run"] = async (effect) => {
      controller().signal.throwIfAborted()
      return Effect.runPromiseWith(context)(effect, { signal: controller().signal })
    }
    const async: object = Object.defineProperty({ run, [getController]: controller }, "signal", signalProperty)
    const result = call(async as AsyncCall<R>)
    const abort = Effect.sync(() => aborter?.abort())
    if (Effect.isEffect(result)) return Effect.ensuring(onWait(result as Work<R>), abort)
    if (!Predicate.isPromiseLike(result)) return onValue(result)
    // An async function may first look at the signal after the call is over.
    controller()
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
