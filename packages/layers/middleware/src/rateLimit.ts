import { Check, Middleware } from "@kubeverb/core"
import { eachCall } from "@kubeverb/core/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Semaphore from "effect/Semaphore"
import { refuseAll } from "./internal/make.ts"

/** The options of `rateLimit`. */
export interface RateLimitOptions {
  /** How many requests may start each second, in the long run. */
  readonly perSecond: number
  /** How many may start at once after a quiet time. By default a second's worth. */
  readonly burst?: number | undefined
}

const problemWith = Check.options<RateLimitOptions>({ perSecond: true, burst: true })

/** Delays requests to keep to a rate. One that is interrupted while it waits uses up nothing. */
export const rateLimit = (options: RateLimitOptions): Middleware => {
  const problem = problemWith(options ?? null)
  if (problem !== undefined) return refuseAll(`rateLimit needs other options: ${problem}`)
  const { perSecond, burst = Math.ceil(perSecond) } = options
  if (!(perSecond > 0 && Number.isFinite(perSecond) && burst >= 1)) {
    return refuseAll("rateLimit needs a finite perSecond above zero, and a burst of one or more")
  }
  const interval = 1000 / perSecond
  return Middleware.wrap((inner) =>
    Effect.map(Semaphore.make(1), (queue) => {
      // A token bucket, kept as the time at which it will be full again.
      let fullAt = Number.NEGATIVE_INFINITY
      const takeToken = Effect.gen(function* () {
        const now = Number(yield* Clock.monotonicTimeNanos) / 1e6
        const wait = fullAt - (burst - 1) * interval - now
        if (wait > 0) yield* Effect.sleep(wait)
        fullAt = Math.max(fullAt, now) + interval
      }).pipe(queue.withPermits(1))
      return eachCall(inner, (request, next) => Effect.flatMap(takeToken, () => next(request)))
    }),
  )
}
