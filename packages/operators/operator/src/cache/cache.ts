import { Check, type KubeError, Middleware } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { invalidOption, type OperatorError } from "../OperatorError.ts"
import { cachedSend, IsUncached } from "./cachedSend.ts"
import { Caches } from "./Caches.ts"
import { type NamespaceOptions, namespaceRules, type Watched } from "./options.ts"

/** The options of `cache`. */
export interface CacheOptions extends NamespaceOptions {
  /** What to hold. Requests for anything else go to the server. */
  readonly kinds: ReadonlyArray<Watched>
}

const optionsProblem = Check.options<CacheOptions>({ kinds: true, ...namespaceRules })

/**
 * A middleware that serves `get`, `getOption` and `list` from watches, and sees its own writes at once. It sends every
 * write. Its layer is built once it holds every collection.
 */
export const cache = (options: CacheOptions): Middleware<KubeError | OperatorError> =>
  Middleware.wrap(
    Effect.fnUntraced(function* (inner) {
      const problem = Array.isArray(options?.kinds) ? optionsProblem(options) : "kinds must be a list"
      if (problem !== undefined) return yield* invalidOption(problem)
      const caches = new Caches(options)
      yield* Effect.forEach(options.kinds, (watched) => caches.watch(watched))
      yield* caches.synced
      // A watch that has failed for good would leave the cache stale for ever.
      let send = cachedSend(caches, inner)
      yield* caches.failure.pipe(
        Effect.catch((error) => {
          send = inner.send
          return Effect.logError(`the cache is turned off: ${error.message}`)
        }),
        Effect.forkScoped,
      )
      return { send: (request) => send(request) } satisfies Middleware.Overrides
    }),
  )

/** Runs an Effect past the cache: its reads go to the server, and its writes are all sent. */
export const uncached = <A, E, R>(effect: Effect.Effect<A, E, R>): Effect.Effect<A, E, R> =>
  Effect.provideService(effect, IsUncached, true)
