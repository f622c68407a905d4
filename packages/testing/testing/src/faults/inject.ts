import { Check, KubeError, type KubeRequest, Middleware, type TransportService } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { matches, problemWithFilter, type RequestFilter } from "../requests.ts"

/** Which requests meet a fault. With no option, all do. Each layer that the fault wraps counts for itself. */
export interface Options {
  /** Only these requests are counted. */
  readonly when?: RequestFilter | undefined
  /** The first one that meets the fault, counted from 1. */
  readonly nth?: number | undefined
  /** How many in a row meet it. By default one if `nth` is given, else all. */
  readonly times?: number | undefined
}

/** The rule of an option that counts something, from `min` up. */
export const count =
  (min: number): Check.Rule =>
  (option, value) =>
    Check.integer(option, value, { min, max: Infinity })

const problemWith = Check.options<Options>({ when: true, nth: count(1), times: count(0) })

/**
 * Sends the requests that `options` picks to the calls that `faulty` returns, and the others straight on. A call that
 * `faulty` leaves out is not counted. A fault that makes no sense refuses every request, so no test passes without it.
 */
export const inject = (
  options: Options,
  faulty: (inner: TransportService) => Middleware.Overrides,
  ownProblem?: string,
): Middleware =>
  Middleware.wrap((inner) =>
    Effect.sync(() => {
      const problem = ownProblem ?? problemWith(options) ?? problemWithFilter(options.when)
      if (problem !== undefined) {
        return Middleware.intercept(inner, (request) =>
          Effect.fail(KubeError.invalid(request, `in a fault, ${problem}`)),
        )
      }
      const { when = {}, nth, times = nth === undefined ? Infinity : 1 } = options
      const first = nth ?? 1
      let seen = 0
      const isHit = (request: KubeRequest): boolean => matches(when, request) && ++seen >= first && seen < first + times
      const choose = <A, R>(
        healthy: (request: KubeRequest) => Effect.Effect<A, KubeError, R>,
        failing: typeof healthy | undefined,
      ): typeof healthy =>
        failing ? (request) => Effect.suspend(() => (isHit(request) ? failing : healthy)(request)) : healthy
      const { send, stream, connect } = faulty(inner)
      return {
        send: choose(inner.send, send),
        stream: choose(inner.stream, stream),
        connect: choose(inner.connect, connect),
      }
    }),
  )

/** The error of a connection that a fault broke. */
export const connectionError = (request: KubeRequest, what: string, mayHaveBeenSent: boolean): KubeError =>
  KubeError.make(request, { _tag: "Unreachable", mayHaveBeenSent }, `${what} (an injected fault)`)
