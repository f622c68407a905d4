import { expect } from "@effect/vitest"
import { Middleware, Transport } from "@kubeverb/core"
import { get, Patch, patch } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { timeout } from "@kubeverb/middleware"
import { destroy, listSets, sync } from "@kubeverb/sync"
import { Fault } from "@kubeverb/testing"
import { Clock, Deferred, Effect, Fiber } from "effect"
import { inVirtualTime } from "./inVirtualTime.ts"
import { account, configMap, justBefore, lives, outcomes, secret } from "./support.ts"

const options = { set: "app", prune: true }
const inventory = "kubeverb-set-app"

/** Starts a run, and gives a way to resume it once it has reached the first request that matches. With `frozen`, all stop there. */
const pausedAt = Effect.fnUntraced(function* (matches, program, { frozen = false } = {}) {
  const [reached, resumed] = [yield* Deferred.make<void>(), yield* Deferred.make<void>()]
  const pause = Middleware.make((request, next) =>
    matches(request) || (frozen && Deferred.isDoneUnsafe(reached))
      ? Effect.andThen(Effect.andThen(Deferred.succeed(reached, undefined), Deferred.await(resumed)), next(request))
      : next(request),
  )
  const fiber = yield* Effect.forkScoped(Middleware.around(pause)(program))
  yield* Deferred.await(reached)
  return { fiber, resume: Effect.andThen(Deferred.succeed(resumed, undefined), Fiber.join(fiber)) }
})

const isApply = ({ verb, query }) => verb === "apply" && !query.dryRun
const lastRun = Effect.map(listSets(), ([set]) => [set?.lastRun, set?.holder])

inVirtualTime("a run waits for as long as another renews the lock, and says who holds it", function* (logs) {
  const first = yield* pausedAt(isApply, sync([configMap("a")], { ...options, holder: "job 1" }))
  const second = yield* Effect.forkScoped(sync([secret("b")], options))
  yield* Effect.sleep("2 minutes")
  expect(logs).toEqual(['the set "app" is locked by job 1: waiting for that run to end'])
  expect([yield* lives(secret("b")), yield* lastRun]).toEqual([false, ["running", "job 1"]])
  for (const impatient of [sync([], { set: "app", timeout: 3000 }), destroy({ set: "app", timeout: 3000 })]) {
    expect(yield* Effect.flip(impatient)).toMatchObject({
      reason: { _tag: "Inventory" },
      message: expect.stringMatching(/job 1, still after 3s/),
    })
  }
  yield* first.resume
  expect(outcomes(yield* Fiber.join(second))).toEqual(["created Secret/b", "pruned ConfigMap/a"])
  expect(yield* lastRun).toEqual(["finished", undefined])
})

inVirtualTime("a stalled run's lock expires, and that run then deletes nothing", function* () {
  yield* sync([configMap("a"), secret("b")], options)
  const isPruneList = ({ verb }) => verb === "list"
  const stalled = yield* pausedAt(isPruneList, sync([configMap("a")], { ...options, holder: "job 1" }), {
    frozen: true,
  })
  const started = yield* Clock.currentTimeMillis
  yield* sync([configMap("a"), secret("b")], options)
  expect((yield* Clock.currentTimeMillis) - started).toBeGreaterThanOrEqual(15_000)
  const error = yield* Effect.flip(stalled.resume)
  expect([error.reason._tag, error.message]).toEqual(["Inventory", 'this run has lost the lock of the set "app"'])
  expect([outcomes(error), yield* lives(secret("b"))]).toEqual([["unchanged ConfigMap/a", "skipped Secret/b"], true])
})

inVirtualTime("a lock in the stored form, or a damaged one, is honoured until it expires", function* (logs) {
  yield* sync([configMap("a")], options)
  const stored = '{"id":"x","holder":"job 1","renewTime":"1960-01-01T00:00:00.000Z","leaseDurationSeconds":40}'
  for (const [lock, holder, seconds] of [
    [stored, "job 1", 40],
    ["{", "an unknown holder", 15],
  ] as const) {
    yield* patch(ConfigMap, inventory, Patch.merge({ metadata: { annotations: { "sync.kubeverb.dev/lock": lock } } }))
    expect(yield* lastRun).toEqual(["interrupted", holder])
    const started = yield* Clock.currentTimeMillis
    yield* sync([configMap("a")], options)
    expect((yield* Clock.currentTimeMillis) - started).toBeGreaterThanOrEqual(seconds * 1000)
    expect(logs.at(-1)).toContain(holder)
  }
})

inVirtualTime("a run that fails or is interrupted releases the lock, and records that", function* () {
  const annotations = Effect.map(get(ConfigMap, inventory), ({ metadata }) => metadata.annotations)
  yield* Effect.flip(sync([configMap("bad", { "no spaces": "" })], options))
  expect(yield* annotations).toMatchObject({ "sync.kubeverb.dev/last-run": "failed" })
  expect(yield* lastRun).toEqual(["failed", undefined])
  yield* Fiber.interrupt((yield* pausedAt(isApply, sync([configMap("a")], options))).fiber)
  expect(yield* lastRun).toEqual(["interrupted", undefined])
  yield* Effect.flip(
    Middleware.around(Fault.loseAnswer({ when: { verb: "patch" }, times: 1 }))(sync([configMap("a")], options)),
  )
  expect(yield* lastRun).toEqual(["failed", undefined])
})

inVirtualTime("finishes against a server that answers 429 to all but two requests at a time", function* () {
  let [active, refused] = [0, 0]
  const isFull = () => active >= 2 && ++refused > 0
  const counting = Middleware.make((request, next) =>
    Effect.suspend(
      () => (
        active++,
        Effect.ensuring(
          Effect.delay(next(request), 20),
          Effect.sync(() => active--),
        )
      ),
    ),
  )
  const objects = Array.from({ length: 100 }, (_, index) => configMap(`c${index}`))
  const { results } = yield* sync(objects, options).pipe(
    Middleware.around(Fault.fail({ code: 429 }, { when: isFull })),
    Middleware.around(counting),
  )
  expect(results.map(({ action }) => action)).toEqual(objects.map(() => "created"))
  expect(refused).toBeGreaterThan(0)
  const error = yield* Effect.flip(
    Middleware.around(Fault.fail({ code: 429 }, { when: isApply }))(sync([secret("s")], options)),
  )
  expect(error.results).toMatchObject([{ error: { code: 429 } }])
})

inVirtualTime("sends large objects a few at a time, and fewer when they time out", function* () {
  const objects = Array.from({ length: 12 }, (_, index) => configMap(`c${index}`, { a: "x".repeat(500_000) }))
  let [active, most] = [0, 0]
  // An apply takes 10 seconds alone, and longer beside others.
  const link = Middleware.make(
    Effect.fnUntraced(function* (request, next) {
      if (!isApply(request)) return yield* next(request)
      most = Math.max(most, ++active)
      const upload = Effect.andThen(
        Effect.sleep(1),
        Effect.suspend(() => Effect.sleep(active * 10_000)),
      )
      return yield* Effect.ensuring(
        Effect.andThen(upload, next(request)),
        Effect.sync(() => active--),
      )
    }),
  )
  const { results } = yield* sync(objects, options).pipe(
    Middleware.around(timeout("30 seconds")),
    Middleware.around(link),
  )
  expect([results.map(({ action }) => action), most]).toEqual([objects.map(() => "created"), 4])
})

const withLockOf = (leaseDurationSeconds: number) => {
  const lock = JSON.stringify({ id: "x", holder: "job 1", renewTime: "", leaseDurationSeconds })
  return patch(ConfigMap, inventory, Patch.merge({ metadata: { annotations: { "sync.kubeverb.dev/lock": lock } } }))
}

inVirtualTime("a run with a short timeout outlasts a killed run's lease, but not an endless one", function* () {
  const impatient = sync([configMap("a")], { ...options, timeout: "1 second" })
  yield* impatient
  yield* withLockOf(15)
  const started = yield* Clock.currentTimeMillis
  expect(outcomes(yield* impatient)).toEqual(["unchanged ConfigMap/a"])
  expect((yield* Clock.currentTimeMillis) - started).toBeGreaterThanOrEqual(15_000)
  yield* withLockOf(1e9)
  expect((yield* Effect.flip(impatient)).message).toContain("job 1, still after 1s")
})

inVirtualTime("a user who may not patch the inventory does not wait for the lock that they left", function* (logs) {
  const when = ({ method, target }) => method === "PATCH" && target?.name === inventory
  const run = Middleware.around(Fault.fail({ code: 403 }, { when }))(sync([account("a")], options))
  expect(outcomes(yield* run)).toEqual(["created ServiceAccount/a"])
  expect(outcomes(yield* run)).toEqual(["unchanged ServiceAccount/a"])
  expect(logs).toEqual([expect.stringContaining("takes no lock")])
})

inVirtualTime("a run gives up when the inventory keeps changing, and pauses between its attempts", function* () {
  yield* sync([configMap("a")], options)
  for (const data of [{ k: "valid" }, { "not valid": "" }]) {
    let rounds = 0
    const touch = Effect.suspend(() =>
      patch(ConfigMap, inventory, Patch.merge({ metadata: { annotations: { round: String(++rounds) } } })),
    )
    const meddler = Middleware.make((request, next) =>
      request.query.dryRun ? Effect.andThen(touch, next(request)) : next(request),
    )
    const run = sync([configMap("a", data)], { ...options, timeout: "5 seconds" })
    const error = yield* Effect.flip(Middleware.around(meddler)(run))
    expect([error.reason._tag, error.message]).toEqual(["Inventory", expect.stringContaining("keeps changing")])
    expect(rounds).toBeLessThan(40)
  }
  expect((yield* get(ConfigMap, "a")).data ?? {}).toEqual({})
})

inVirtualTime("a run inside a run of the same set fails at once, and a forked one waits", function* () {
  const transport = yield* Transport
  const inner = (set: string) => Effect.provideService(sync([secret(set)], { set }), Transport, transport)
  const seen = {}
  const onProgress = Effect.fnUntraced(function* ({ _tag }) {
    if (_tag !== "Phase") return
    seen.nested = yield* Effect.flip(inner("app"))
    seen.other = yield* inner("other")
    seen.forked = yield* Effect.forkDetach(inner("app"))
  })
  yield* sync([configMap("a")], { set: "app", onProgress })
  expect(seen.nested).toMatchObject({ reason: { _tag: "Inventory" }, message: expect.stringContaining("onProgress") })
  expect(outcomes(seen.other)).toEqual(["created Secret/other"])
  expect(outcomes(yield* Fiber.join(seen.forked))).toEqual(["created Secret/app"])

  const error = yield* justBefore(
    isApply,
    Effect.map(Effect.flip(inner("app")), (found) => (seen.below = found)),
  )(Effect.map(sync([configMap("b")], { set: "app" }), () => seen.below))
  expect(error.message).toContain("middleware started this run")
})

for (const isTakenOver of [true, false]) {
  inVirtualTime(
    `a retry after a long wait is ${isTakenOver ? "not sent once the lock is lost" : "sent once the lock is renewed"}`,
    function* () {
      const both = [configMap("kept"), configMap("old")]
      const options = { set: "app", prune: true }
      yield* sync(both, options)
      const cut = yield* Deferred.make<void>()
      const healed = yield* Deferred.make<void>()
      const link = Middleware.make((request, next) =>
        Effect.gen(function* () {
          if (request.method === "DELETE") yield* Deferred.succeed(cut, undefined)
          if (yield* Deferred.isDone(cut)) yield* Deferred.await(healed)
          return yield* next(request)
        }),
      )
      const first = yield* Effect.forkChild(Effect.result(Middleware.around(link)(sync(both.slice(0, 1), options))))
      yield* Deferred.await(cut)
      yield* isTakenOver ? sync(both, options) : Effect.sleep("20 seconds")
      yield* Deferred.succeed(healed, undefined)
      const { _tag } = yield* Fiber.join(first)
      expect([_tag, yield* lives(both[1])]).toEqual(isTakenOver ? ["Failure", true] : ["Success", false])
    },
  )
}
