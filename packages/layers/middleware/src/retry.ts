import { Check, type KubeError, type KubeRequest, type Middleware } from "@kubeverb/core"
import { amend, withReason } from "@kubeverb/core/internal"
import * as Clock from "effect/Clock"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Result from "effect/Result"
import { isRetryable, mayHaveTakenEffect } from "./internal/isRetryable.ts"
import { makePlain, refuseAll } from "./internal/make.ts"
import { requestTypeOf } from "./internal/requests.ts"

/** The options of `retry`. */
export interface RetryOptions {
  /** How often to try again after the first failure. By default 4. */
  readonly times?: number | undefined
  /** The longest first wait, which doubles each time. Up to half is taken off at random. By default 250 ms. */
  readonly delay?: Duration.Input | undefined
  /**
   * The longest of all waits. If Retry-After asks for more, the request fails at once. By default a minute, since API
   * Priority and Fairness asks for up to 32 seconds.
   */
  readonly maxDelay?: Duration.Input | undefined
}

const problemWith = Check.options<RetryOptions>({ times: true, delay: true, maxDelay: true })

const withSentReason = (error: KubeError): KubeError => {
  const { reason } = error
  const mayBeUnsent =
    reason._tag === "Unreachable" || reason._tag === "Timeout" || reason._tag === "Tls" || reason._tag === "Credentials"
  return mayBeUnsent && !reason.mayHaveBeenSent ? withReason(error, { ...reason, mayHaveBeenSent: true }) : error
}

/** The error of a request's last try, corrected to say that an earlier try may have reached the server. */
const afterUncertainTry = (request: KubeRequest, last: KubeError): KubeError => {
  const error = withSentReason(last)
  const message = `${error.message.replace(/\.$/, "")}. An earlier try may have taken effect.`
  return requestTypeOf(request) === "write" ? amend(error, { message }) : error
}

/**
 * Sends a request again after a failure that may pass, where that is safe. A create, a JSON patch, a write with a
 * resourceVersion, a delete with no uid or an exec is repeated only if the server is known not to have acted on it. A stream is retried until it starts.
 */
export const retry = (options: RetryOptions = {}): Middleware => {
  const problem = problemWith(options)
  if (problem !== undefined) return refuseAll(`retry needs other options: ${problem}`)
  const { times = 4, delay = 250, maxDelay = "1 minute" } = options
  const checked = Result.all([
    Check.duration("delay", delay, { min: 0 }),
    Check.duration("maxDelay", maxDelay, { min: 0 }),
    Check.integer("times", Math.ceil(times), { min: 0, max: Infinity }),
  ])
  if (Result.isFailure(checked)) return refuseAll(`retry needs other options: ${checked.failure}`)
  const [first, longest] = checked.success

  /** Waits before the next try, or returns false if the server asks for too long a wait. */
  const backOff = Effect.fnUntraced(function* (error: KubeError, retries: number) {
    const asked = error.retryAfter(yield* Clock.currentTimeMillis) ?? 0
    if (asked > longest) return false
    const jittered = Math.min(first * 2 ** retries, longest) * (yield* Random.nextBetween(0.5, 1))
    // The two are added, so that clients which were told the same time do not all come back at once.
    yield* Effect.sleep(Math.min(asked + jittered, longest))
    return true
  })

  return makePlain((request, next) =>
    Effect.catch(next(request), (firstError) =>
      Effect.gen(function* () {
        let error = firstError
        let isUncertain = false
        for (let retries = 0; retries < times && isRetryable(request, error); retries++) {
          if (!(yield* backOff(error, retries))) break
          isUncertain ||= mayHaveTakenEffect(error)
          const result = yield* Effect.result(next(request))
          if (Result.isSuccess(result)) return result.success
          error = result.failure
        }
        return yield* isUncertain ? afterUncertainTry(request, error) : error
      }),
    ),
  )
}
