// Limits a run's requests by number and by size, with additive increase and multiplicative decrease as in TCP.
import type { Calls, KubeError, KubeRequest } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Result from "effect/Result"
import * as Schedule from "effect/Schedule"
import * as Semaphore from "effect/Semaphore"
import type { SetIdentity } from "../inventory/membership.ts"

/** A request takes one slot, and one more for each this many bytes of its body. 64 slots are then about 2 MiB. */
const bytesPerSlot = 32 * 1024

/** A request is not repeated any more once the server has served none for this long. */
const giveUpAfterMillis = 60_000

/** Exponential backoff with jitter, from `first` up to `max` milliseconds. */
export const backoff = <Input>(first: number, max: number): Schedule.Schedule<unknown, Input> =>
  Schedule.jittered(Schedule.min([Schedule.exponential(first), Schedule.spaced(max)]))

const afterOverload = Schedule.addDelay(backoff<KubeError>(80, 4000), ({ input, now }) =>
  Effect.succeed(Math.min(input.retryAfter(now) ?? 0, giveUpAfterMillis)),
)

const slotsFor = ({ body }: KubeRequest): number => {
  const size = Result.try(() => JSON.stringify(body ?? "").length)
  return 1 + Math.floor(Result.getOrElse(size, () => 0) / bytesPerSlot)
}

/** An apply can be repeated, whether or not it took effect. */
const isApply = ({ headers }: KubeRequest): boolean => headers["content-type"] === "application/apply-patch+yaml"

/** A 429 means that the server did nothing. A large apply that timed out beside others may just have shared a slow link. */
const isOverload = ({ reason }: KubeError, request: KubeRequest, sharedTheLink: boolean): boolean =>
  reason._tag === "TooManyRequests" || (reason._tag === "Timeout" && isApply(request) && sharedTheLink)

/** Wraps `send`. A sign of overload halves the number of slots and repeats the request, and successes add slots back. */
export const withBackpressure = Effect.fnUntraced(function* (
  { set, concurrency }: { readonly set: SetIdentity; readonly concurrency: number },
  send: Calls["send"],
) {
  const maxSlots = Math.max(concurrency, 64)
  const queue = yield* Semaphore.make(1)
  const freed = yield* Latch.make()
  let limit = maxSlots
  let inUse = 0
  let decreases = 0
  let lastServed = 0

  const takeSlots = Effect.fnUntraced(function* (slots: number) {
    // A request that is larger than the limit goes alone.
    const isFull = () => inUse > 0 && inUse + slots > limit
    while (isFull()) {
      freed.closeUnsafe()
      yield* freed.await
    }
    inUse += slots
    yield* Effect.addFinalizer(() => {
      inUse -= slots
      return freed.open
    })
  })

  /** Fails if the request is to be repeated, and otherwise returns its outcome. */
  const sendOnce = Effect.fnUntraced(function* (request: KubeRequest, slots: number, started: number) {
    // The lock must be renewed on time, however many requests are waiting.
    const isForLock = request.target?.name === set.inventory
    if (!isForLock) yield* queue.withPermit(takeSlots(slots))
    const decreasesBefore = decreases
    const sharedTheLink = slots > 1 && slots < limit
    const result = yield* Effect.result(send(request))
    const now = yield* Clock.currentTimeMillis
    if (Result.isSuccess(result) || !isOverload(result.failure, request, sharedTheLink)) {
      if (!isForLock) lastServed = now
      limit = Math.min(maxSlots, limit + 1 / limit)
      return result
    }
    if (result.failure.code === 429 && now - Math.max(lastServed, started) > giveUpAfterMillis) {
      // The requests that wait are about to give up too, which they need not do one by one.
      limit = maxSlots
      return result
    }
    // Requests that were sent together fail together, and count as one sign.
    if (decreasesBefore === decreases) {
      limit = Math.max(1, limit / 2)
      decreases++
    }
    return yield* result.failure
  }, Effect.scoped)

  return Effect.fnUntraced(function* (request: KubeRequest) {
    const attempt = sendOnce(request, slotsFor(request), yield* Clock.currentTimeMillis)
    return yield* Effect.fromResult(yield* Effect.retry(attempt, afterOverload))
  })
})
