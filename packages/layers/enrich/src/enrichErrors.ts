import { Check, KubeError, type KubeRequest, Middleware, Transport, type TransportService } from "@kubeverb/core"
import { asSenderOf, eachCall, type HintedRequest, toEffect } from "@kubeverb/core/internal"
import * as Context from "effect/Context"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { Diagnoser } from "./Diagnoser.ts"
import { firstOf, makeBuiltIn } from "./Diagnoses.ts"

/** The options of `enrichErrors`. */
export interface EnrichOptions {
  /** Diagnoses of your own. They are asked in order, before the built-in ones; one that fails is passed over. */
  readonly diagnosers?: ReadonlyArray<Diagnoser> | undefined
  /** How long the search for one diagnosis may take. By default 5 seconds. */
  readonly timeout?: Duration.Input | undefined
}

const problemWith = Check.options<EnrichOptions>({
  diagnosers: Check.rule((value) => Array.isArray(value) && value.every(Predicate.isFunction), "a list of functions"),
  timeout: (option, value) => Check.duration(option, value, { min: 0 }),
})

/** Set while a diagnoser runs, so that a layer further in does not diagnose the failures of its probes. */
const Probing = Context.Reference("@kubeverb/enrich/Probing", { defaultValue: () => false })

/** Errors that the built-in diagnoses could not explain, so that a layer further out does not repeat their probes. */
const unexplained = new WeakSet<KubeError>()

const ignoringFailure =
  (diagnoser: Diagnoser): Diagnoser =>
  (error, request) =>
    Effect.catchCause(
      Effect.suspend(() => toEffect(diagnoser(error, request))),
      (cause) => Effect.as(Effect.logDebug("A diagnoser failed", cause), undefined),
    )

/** Probes go as the request's user, so that a diagnosis tells them nothing that they may not know. */
const withIdentityOf = (request: KubeRequest | undefined, inner: TransportService): TransportService =>
  request ? { ...inner, ...eachCall(inner, (probe, next) => next(asSenderOf(request)(probe))) } : inner

/**
 * Finds out why a request failed, and adds that to the error as its `diagnosis` and to its message. `reason` and `code`
 * stay as they were, and where the cause is not certain the error comes through untouched. Put it outside `retry`.
 */
export const enrichErrors = (options: EnrichOptions = {}): Middleware => {
  const problem = problemWith(options)
  if (problem !== undefined) {
    return Middleware.make((request) =>
      Effect.fail(KubeError.invalid(request, `enrichErrors needs other options: ${problem}`)),
    )
  }
  const { diagnosers = [], timeout = "5 seconds" } = options
  return Middleware.wrap((inner) =>
    Effect.map(makeBuiltIn, (builtIn) => {
      const explain = Effect.fnUntraced(function* (error: KubeError, request: HintedRequest | undefined) {
        // To discovery a 404 is no failure. Its other failures wait for `resolve` to end before the user's diagnosers
        // see them, since one that resolved a kind from here would wait on itself.
        const isDiscovery = request?.isDiscovery === true
        if (error.diagnosis || (isDiscovery && error.code === 404) || (yield* Probing)) return error
        const candidates = [...(isDiscovery ? [] : diagnosers), ...(unexplained.has(error) ? [] : [builtIn])]
        const diagnosis = yield* firstOf(candidates.map(ignoringFailure))(error, request).pipe(
          Effect.provideService(Transport, withIdentityOf(request, inner)),
          Effect.provideService(Probing, true),
          Effect.timeoutOrElse({ duration: timeout, orElse: () => Effect.undefined }),
        )
        if (diagnosis) return error.withDiagnosis(diagnosis)
        unexplained.add(error)
        return error
      })
      const enrich = (error: KubeError, request?: KubeRequest): Effect.Effect<never, KubeError> =>
        Effect.matchCauseEffect(explain(error, request), {
          onSuccess: Effect.fail,
          onFailure: () => Effect.fail(error),
        })
      return {
        ...eachCall(inner, (request, next) => Effect.catch(next(request), (error) => enrich(error, request))),
        resolve: (kind) => Effect.catch(inner.resolve(kind), (error) => enrich(error)),
      }
    }),
  )
}
