import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import * as Result from "effect/Result"
import * as Check from "./Check.ts"
import { KubeError } from "./KubeError.ts"

/** The options of `retryOnConflict`. */
export interface ConflictOptions<E> {
  /** How often to try again. Each conflict means that another writer succeeded, so the default of 199 is enough for 200. */
  readonly times?: number | undefined
  /** Which failures to retry. By default a `KubeError` whose reason is `Conflict`, but not a `uidMismatch`. */
  readonly while?: ((error: E) => boolean) | undefined
}

const problemWith = Check.options<ConflictOptions<unknown>>({
  times: (option, value) => Check.integer(option, value, { min: 0, max: Infinity }),
  while: Check.callback,
})

const maxBackoffMillis = 250

const isOutdated = (error: unknown): boolean =>
  KubeError.is(error) && error.reason._tag === "Conflict" && !error.reason.uidMismatch

/**
 * Runs a read-modify-write again while it meets a conflict, with exponential backoff and jitter. The backoff starts
 * from the time that the try took, so it fits the link, and takes no time on a mock under `TestClock`.
 */
export const retryOnConflict = Effect.fnUntraced(function* <A, E, R>(
  attempt: Effect.Effect<A, E, R>,
  options: ConflictOptions<E> = {},
): Effect.fn.Return<A, E | KubeError, R> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* KubeError.invalid({ verb: "retryOnConflict" }, problem)
  const { times = 199, while: isConflict = isOutdated } = options
  for (let retries = 0; ; retries++) {
    const [took, result] = yield* Effect.timed(Effect.result(attempt))
    if (Result.isSuccess(result)) return result.success
    if (!(retries < times && isConflict(result.failure))) return yield* Effect.fail(result.failure)
    const backoff = Math.min(Duration.toMillis(took) * 2 ** Math.min(retries + 1, 6), maxBackoffMillis)
    if (backoff > 0) yield* Effect.sleep(yield* Random.nextBetween(0, backoff))
  }
})
