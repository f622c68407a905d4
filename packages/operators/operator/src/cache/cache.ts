import { Check, type KubeError, Middleware } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { invalidOption, type OperatorError } from "../OperatorError.ts"
import { cachedSend, IsUncached } from "./cachedSend.ts"
import { type NamespaceOptions, namespaceRules, type Watched } from "./options.ts"
import { Sources } from "./Sources.ts"

/** The options of `cache`. */
export interface CacheOptions extends NamespaceOptions {
  /** What to hold. Requests for anything else go to the server. */
  readonly kinds: ReadonlyArray<Watched>
}

const optionsProblem = Check.options<CacheOptions>({ kinds: true, ...namespaceRules })

/**
 * A middleware that answers `get`, `getOption` and `list` from watches, sees its own writes at once, and does not send a
 * write that would change nothing. Its layer is built once it holds every collection.
 */
export const cache = (options: CacheOptions): Middleware<KubeError | OperatorError> =>
  Middleware.wrap(
    Effect.fnUntraced(function* (inner) {
      const problem = Array.isArray(options?.kinds) ? optionsProblem(options) : "kinds must be a list"
      if (problem !== undefined) return yield* invalidOption(problem)
      const sources = new Sources(options)
      yield* Effect.forEach(options.kinds, (watched) => sources.watch(watched))
      yield* sources.synced
      // A watch that has failed for good would leave the cache stale for ever.
      let send = cachedSend(sources, inner)
      yield* sources.failure.pipe(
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
