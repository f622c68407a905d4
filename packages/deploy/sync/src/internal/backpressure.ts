// Limits a run's requests by number and by size, with additive increase and multiplicative decrease as in TCP.
import type { Calls, KubeError, KubeRequest } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Latch from "effect/Latch"
import * as Random from "effect/Random"
import * as Result from "effect/Result"
import * as Semaphore from "effect/Semaphore"
import type { SetIdentity } from "../inventory/membership.ts"

/** A request takes one slot, and one more for each this many bytes of its body. 64 slots are then about 2 MiB. */
const bytesPerSlot = 32 * 1024

/** A request is not repeated any more once the server has served none for this long. */
const giveUpAfterMillis = 60_000

const slotsFor = ({ body }: KubeRequest): number => {
  const size = Result.try(() => JSON.stringify(body ?? "").length)
  return 1 + Math.floor(Result.getOrElse(size, () => 0) / bytesPerSlot)
}

/** A 429 means that the server did nothing. A large apply that timed out beside others may just have shared a slow link. */
const isOverload = ({ reason }: KubeError, request: KubeRequest, sharedTheLink: boolean): boolean =>
  reason._tag === "TooManyRequests" || (reason._tag === "Timeout" && request.verb === "apply" && sharedTheLink)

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

  const sendOnce = Effect.fnUntraced(function* (request: KubeRequest, slots: number) {
    const takeSlots = Effect.gen(function* () {
      // A request that is larger than the limit goes alone.
      while ((freed.closeUnsafe(), inUse > 0 && inUse + slots > limit)) yield* freed.await
      inUse += slots
      yield* Effect.addFinalizer(() => Effect.sync(() => ((inUse -= slots), freed.openUnsafe())))
    })
    // The lock must be renewed on time, however many requests are waiting.
    if (request.target?.name !== set.inventory) yield* queue.withPermit(takeSlots)
    const decreasesBefore = decreases
    const sharedTheLink = slots > 1 && slots < limit
    return { result: yield* Effect.result(send(request)), decreasesBefore, sharedTheLink }
  }, Effect.scoped)

  const limited: Calls["send"] = Effect.fnUntraced(function* (request) {
    const slots = slotsFor(request)
    const started = yield* Clock.currentTimeMillis
    for (let backoff = 100; ; backoff = Math.min(backoff * 2, 5000)) {
      const { result, decreasesBefore, sharedTheLink } = yield* sendOnce(request, slots)
      const now = yield* Clock.currentTimeMillis
      if (Result.isSuccess(result) || !isOverload(result.failure, request, sharedTheLink)) {
        if (request.target?.name !== set.inventory) lastServed = now
        limit = Math.min(maxSlots, limit + 1 / limit)
        return yield* Effect.fromResult(result)
      }
      if (result.failure.code === 429 && now - Math.max(lastServed, started) > giveUpAfterMillis) {
        // The requests that wait are about to give up too, which they need not do one by one.
        limit = maxSlots
        return yield* result.failure
      }
      // Requests that were sent together fail together, and count as one sign.
      if (decreasesBefore === decreases) [limit, decreases] = [Math.max(1, limit / 2), decreases + 1]
      const retryAfter = result.failure.retryAfter(now) ?? 0
      yield* Effect.sleep(Math.min(retryAfter, giveUpAfterMillis) + backoff * (yield* Random.nextBetween(0.5, 1)))
    }
  })
  return limited
})
