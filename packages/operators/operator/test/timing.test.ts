import { it } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { create, get, list, Patch, patch } from "@kubeverb/crud"
import { ConfigMap, Event, Lease, Secret } from "@kubeverb/kinds"
import { Controller, EventRecorder, LeaderElection, own, requeueAfter } from "@kubeverb/operator"
import { Fault } from "@kubeverb/testing"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Latch, Metric } from "effect"
import { TestClock } from "effect/testing"
import { expect, vi } from "vitest"
import { logsInto, start } from "./support.ts"

const onMock = (name, body, options = {}) =>
  it.effect(name, () => Effect.gen(body).pipe(Effect.scoped, Effect.provide(Mock.layer(options)), logsInto()))
const metadata = { name: "a" }
const many = (count, kind) =>
  Array.from({ length: count }, (_, index) => ({ apiVersion: "v1", kind, metadata: { name: `o${index}` } }))
const pass = (minutes) => Effect.replicateEffect(TestClock.adjust("1 minute"), minutes, { discard: true })

onMock("a resync sends what is otherwise skipped, and says so if that changes anything", function* () {
  // A mutation that only begins later, which no cache can foresee.
  let stamp: string | undefined
  const mutating = Middleware.make((request, next) => {
    const body = request.body as never
    return next(
      stamp && request.target?.kind === "Secret" && body ? { ...request, body: { ...body, data: { stamp } } } : request,
    )
  })
  const reconcile = () =>
    Effect.all([own(Secret, { metadata }), patch(Secret, "b", Patch.merge({ metadata: { labels: { a: "b" } } }))])
  yield* Effect.all([create(ConfigMap, { metadata }), create(Secret, { metadata: { name: "b" } })])
  const controller = Controller.make(ConfigMap, { name: "resynced", owns: [Secret], resync: "10 minutes", reconcile })
  const { idle, sent, logs } = yield* start([controller], {}, mutating)
  const wrongSkips = Effect.map(
    Metric.snapshot,
    (all) =>
      all.find(({ id, attributes }) => id === "kubeverb_wrong_skips_total" && attributes?.["controller"] === "resynced")
        ?.state,
  )
  yield* idle
  sent()
  yield* Effect.andThen(pass(8), idle)
  expect(sent()).toEqual([])
  yield* Effect.andThen(pass(4), idle)
  expect([sent(), logs, yield* wrongSkips]).toMatchObject([["PATCH Secret a", "PATCH Secret b"], [], { count: 0 }])
  stamp = "MQ=="
  yield* Effect.andThen(pass(11), idle)
  expect([logs, yield* wrongSkips]).toMatchObject([
    ["a", "b"].map((name) => expect.stringMatching(`a resync changed Secret default/${name}`)),
    { count: 2 },
  ])
})

onMock(
  "objects whose timers are due do not starve the first pass",
  function* () {
    const seen = new Set()
    const reconcile = ({ metadata }) =>
      Effect.all([Effect.sync(() => seen.add(metadata.name)), Effect.sleep("1 second"), requeueAfter("10 seconds")])
    yield* start([Controller.make(ConfigMap, { reconcile })])
    yield* Effect.replicateEffect(TestClock.adjust("1 second"), 300)
    expect(seen.size).toBe(100)
  },
  { objects: many(100, "ConfigMap") },
)

onMock("an async reconciler that has timed out is waited for, up to 20 seconds", function* () {
  const began = Latch.makeUnsafe(false)
  const releases: Array<() => void> = []
  const reconcile = () => {
    began.openUnsafe()
    return new Promise<void>((resolve) => releases.push(resolve))
  }
  yield* create(ConfigMap, { metadata })
  const { logs } = yield* start([Controller.make(ConfigMap, { timeout: "1 second", reconcile })])
  yield* Effect.andThen(began.await, TestClock.adjust("15 seconds"))
  expect(releases).toHaveLength(1)
  began.closeUnsafe()
  releases[0]!()
  yield* Effect.promise(() => new Promise(setImmediate))
  yield* Effect.all([TestClock.adjust("100 millis"), began.await, TestClock.adjust("21500 millis")])
  expect([releases.length, logs]).toEqual([
    3,
    expect.arrayContaining([expect.stringMatching(/still running 20 seconds/)]),
  ])
  releases[2]!()
})

onMock("repeats of an event spend nothing that a new one needs", function* () {
  const [object, { record, idle }] = yield* Effect.all([
    create(ConfigMap, { metadata }),
    EventRecorder.make({ controller: "test" }),
  ])
  for (let count = 0; count < 40; count++) {
    yield* Effect.all([record(object, { reason: "Synced" }), record(object, { reason: `Step${count}` }), idle])
  }
  yield* Effect.andThen(record(object, { type: "Warning", reason: "Failed" }), idle)
  expect((yield* list(Event)).filter(({ type }) => type === "Warning")).toHaveLength(1)
})

onMock("a conflict while the Lease is released is retried", function* () {
  const isRelease = ({ body }) => body?.spec?.holderIdentity === ""
  const conflict = Fault.fail({ code: 409, reason: "Conflict" }, { when: isRelease, times: 1 })
  yield* Middleware.around(conflict)(LeaderElection.run(Effect.void, { name: "lock" }))
  expect((yield* get(Lease, "lock")).spec?.holderIdentity).toBe("")
})

onMock(
  "a change tests only the lists that it may belong to, however many share a label",
  function* () {
    let tests = 0
    const labels = { app: "shop", instance: "o7" }
    const reconcile = ({ metadata }) => list(ConfigMap, { labels: { app: "shop", instance: metadata.name } })
    const { idle } = yield* start([Controller.make(Secret, { reads: [ConfigMap], reconcile })])
    yield* idle
    const parse = JSON.parse
    vi.spyOn(JSON, "parse").mockImplementation((...args) => {
      const event = parse(...args)
      const get = () => ++tests && labels
      if (event?.type === "ADDED") Object.defineProperty(event.object.metadata, "labels", { enumerable: true, get })
      return event
    })
    yield* Effect.andThen(create(ConfigMap, { metadata: { ...metadata, labels } }), idle)
    expect(tests).toBeGreaterThan(0)
    expect(tests).toBeLessThan(30)
  },
  { objects: many(200, "Secret") },
)

onMock("a write in a reconcile is serialised once and parsed once", function* () {
  let text = ""
  const counts = { stringify: 0, parse: 0 }
  const canned = Middleware.wrap((inner) =>
    Effect.succeed({
      send: (request) =>
        request.method === "PATCH"
          ? Effect.sync(() => ({ code: 200, headers: {}, body: JSON.stringify(request.body) && text }))
          : inner.send(request),
    }),
  )
  const stored = yield* create(ConfigMap, { metadata })
  text = JSON.stringify({
    ...stored,
    data: { a: "marker" },
    metadata: { ...stored.metadata, resourceVersion: "999999" },
  })
  const reconcile = Effect.fnUntraced(function* () {
    const [stringify, parse] = [vi.spyOn(JSON, "stringify"), vi.spyOn(JSON, "parse")]
    yield* patch(ConfigMap, "a", Patch.merge({ data: { a: "marker" } }))
    counts.stringify = stringify.mock.results.filter(({ value }) => value?.includes("marker")).length
    counts.parse = parse.mock.calls.filter(([given]) => given.includes("marker")).length
  })
  yield* Middleware.around(canned)(Controller.reconcileOnce(Controller.make(ConfigMap, { reconcile }), "a"))
  expect(counts).toEqual({ stringify: 1, parse: 1 })
})

onMock("counts a reconcile's timeout, and not one inside it", function* () {
  const timeouts = Effect.map(Metric.snapshot, (all) =>
    all.filter(({ id }) => id === "controller_runtime_reconcile_timeouts_total").map(({ state }) => state.count),
  )
  const options = { timeout: "1 second", backoff: { min: "1 minute" } }
  yield* create(ConfigMap, { metadata })
  yield* Effect.gen(function* () {
    yield* start([
      Controller.make(ConfigMap, { ...options, name: "slow", reconcile: () => Effect.never }),
      Controller.make(ConfigMap, { ...options, name: "own", reconcile: () => Effect.timeout(Effect.never, 10) }),
    ])
    for (let step = 0; step < 10; step++) yield* TestClock.adjust("1 second")
    expect(yield* timeouts).toEqual([1, 0])
  }).pipe(Effect.provideService(Metric.MetricRegistry, new Map()))
})
