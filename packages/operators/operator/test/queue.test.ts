import { it } from "@effect/vitest"
import { WorkQueue } from "@kubeverb/operator"
import { Clock, Effect, Latch, Metric } from "effect"
import { TestClock } from "effect/testing"
import { expect } from "vitest"

const make = (handler, options = {}) =>
  WorkQueue.make({ name: "test", handler, onFailure: () => Effect.void, ...options })

it.effect("holds a key once, by priority and then by age", () =>
  Effect.gen(function* () {
    const ran: Array<string> = []
    const queue = yield* make((key) => Effect.succeed(ran.push(key)))
    for (const [key, priority] of [
      ["old", -1],
      ["raised", -1],
      ["a", 0],
      ["b", 0],
      ["a", -1],
      ["raised", 0],
      ["urgent", 5],
    ] as const)
      queue.addUnsafe(key, priority)
    const depths = Effect.map(Metric.snapshot, (all) =>
      Object.fromEntries(
        all
          .filter(({ id }) => id === "workqueue_depth")
          .map(({ attributes, state }) => [attributes.priority, state.value]),
      ),
    )
    expect(yield* depths).toEqual({ "-1": 1, 0: 3, 5: 1 })
    yield* queue.idle
    expect(ran).toEqual(["urgent", "a", "b", "raised", "old"])
    expect(yield* depths).toEqual({ "-1": 0, 0: 0, 5: 0 })
  }).pipe(Effect.provideService(Metric.MetricRegistry, new Map())),
)

it.effect("runs keys side by side, never one twice at once, and again if it was added meanwhile", () =>
  Effect.gen(function* () {
    const [started, proceed] = [[] as Array<string>, Latch.makeUnsafe(false)]
    const queue = yield* make((key) => (started.push(key), proceed.await), { concurrency: 2 })
    yield* Effect.all([
      queue.add("a"),
      TestClock.adjust(1),
      queue.add("a"),
      queue.add("a"),
      queue.add("b"),
      queue.add("c"),
      TestClock.adjust(1),
    ])
    expect([started, yield* queue.status]).toMatchObject([["a", "b"], { ready: 1, running: 2 }])
    yield* Effect.andThen(proceed.open, queue.idle)
    expect(started).toEqual(["a", "b", "c", "a"])
  }),
)

it.effect("backs off from 5 ms to 1,000 s with one timer for a key, and starts over after a success", () =>
  Effect.gen(function* () {
    const times: Array<number> = []
    let outcome: Effect.Effect<void, string> = Effect.die("bug")
    const queue = yield* make(() => Effect.flatMap(Clock.currentTimeMillis, (now) => (times.push(now), outcome)))
    const gaps = () => times.splice(0).flatMap((time, index, all) => (index > 0 ? [time - all[index - 1]!] : []))
    yield* Effect.andThen(queue.add("a"), TestClock.adjust("1 hour"))
    expect(gaps()).toEqual([...Array.from({ length: 18 }, (_, n) => 5 * 2 ** n), 1e6, 1e6])
    yield* Effect.replicateEffect(Effect.andThen(queue.add("a"), queue.idle), 5)
    yield* TestClock.adjust("2000 seconds")
    expect(gaps()).toEqual([0, 0, 0, 0, 1e6, 1e6])
    outcome = Effect.void
    yield* Effect.all([queue.add("a"), TestClock.adjust("1 hour")])
    expect(times.splice(0)).toHaveLength(1)
    outcome = Effect.fail("again")
    yield* Effect.all([queue.add("a"), TestClock.adjust(5)])
    expect(gaps()).toEqual([5])
  }),
)

it.effect("keeps the earliest of a key's timers", () =>
  Effect.gen(function* () {
    const times: Array<number> = []
    const queue = yield* make(() => Effect.map(Clock.currentTimeMillis, (now) => times.push(now)))
    yield* Effect.all([
      queue.addAfter("a", 30),
      queue.addAfter("a", 10),
      queue.addAfter("a", 20),
      TestClock.adjust(100),
    ])
    expect(times).toEqual([10])
  }),
)

it.effect("interrupts a key at its timeout, and reports one that cannot be interrupted", () =>
  Effect.gen(function* () {
    const release = Latch.makeUnsafe(false)
    const queue = yield* make((key) => (key === "slow" ? Effect.never : Effect.uninterruptible(release.await)), {
      concurrency: 2,
      timeout: "1 minute",
      backoff: { min: "1 hour", max: "1 hour" },
    })
    yield* Effect.all([queue.add("slow"), queue.add("stuck"), TestClock.adjust("91 seconds")])
    const { failing, stuck } = yield* queue.status
    yield* release.open
    expect([failing.map(({ key, cause }) => [key, String(cause)]), stuck]).toEqual([
      [["slow", expect.stringMatching(/longer than 1m/)]],
      ["stuck"],
    ])
  }),
)
