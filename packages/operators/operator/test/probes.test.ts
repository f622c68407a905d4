import { it } from "@effect/vitest"
import { KubeError, Middleware } from "@kubeverb/core"
import { create, Patch, patch } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { impersonate, metrics } from "@kubeverb/middleware"
import { Controller, Probes, requeueAfter, TerminalError } from "@kubeverb/operator"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Latch, Metric, Stream } from "effect"
import { TestClock } from "effect/testing"
import { expect } from "vitest"
import { start } from "./support.ts"

const onMock = (name, body) =>
  it.effect(name, () =>
    Effect.scoped(Effect.gen(body)).pipe(
      Effect.provide(Mock.layer()),
      Effect.provideService(Metric.MetricRegistry, new Map()),
    ),
  )
const served = { port: 0, host: "127.0.0.1" }
const ask = (port, path) =>
  Effect.promise(() =>
    fetch(`http://127.0.0.1:${port}${path}`).then(async (response) => `${response.status} ${await response.text()}`),
  )
const named = (name) => create(ConfigMap, { metadata: { name } })
const idleController = Controller.make(ConfigMap, { reconcile: () => Effect.void })

onMock("/readyz waits for the caches", function* () {
  const lists = Latch.makeUnsafe(false)
  const { port, failing: idle } = yield* start(
    [idleController],
    served,
    Middleware.make((request, next) => lists.whenOpen(next(request))),
  )
  expect([yield* ask(port, "/readyz"), yield* ask(port, "/healthz"), yield* ask(port, "/other")]).toEqual([
    "500 the caches are not synced\n",
    "200 ok",
    "404 not found\n",
  ])
  yield* Effect.andThen(lists.open, idle)
  expect(yield* ask(port, "/readyz?verbose")).toBe("200 ok")
  expect((yield* Effect.flip(Probes.serve({ ...served, port: port! }))).reason._tag).toBe("CannotListen")
})

onMock("/healthz fails for a watch that is refused, but not for a server that is down", function* () {
  let code: number | undefined
  const broken = Latch.makeUnsafe(false)
  const link = Middleware.wrap((inner) =>
    Effect.succeed({
      stream: (request) =>
        code
          ? Effect.fail(KubeError.fromResponse(request, { code, headers: {}, body: "" }))
          : Effect.map(inner.stream(request), (response) => ({
              ...response,
              body: Stream.interruptWhen(response.body, broken.await),
            })),
    }),
  )
  const { port, failing: idle } = yield* start([idleController], served, link)
  yield* Effect.andThen(idle, TestClock.adjust("20 minutes"))
  expect(yield* ask(port, "/healthz")).toBe("200 ok")
  const after = (next, time) =>
    Effect.suspend(
      () => (
        (code = next),
        Effect.andThen(Effect.all([next ? broken.open : broken.close, TestClock.adjust(time)]), ask(port, "/healthz"))
      ),
    )
  expect(yield* after(503, "20 minutes")).toBe("200 ok")
  expect(yield* after(403, "1 minute")).toBe("200 ok")
  expect(yield* after(403, "2 minutes")).toMatch(/^500 the watch of ConfigMap is stuck/)
  expect(yield* after(undefined, "15 seconds")).toBe("200 ok")
})

onMock("/healthz fails for a reconcile that cannot be stopped", function* () {
  const release = Latch.makeUnsafe(false)
  yield* named("a")
  const { port } = yield* start(
    [Controller.make(ConfigMap, { timeout: "1 minute", reconcile: () => Effect.uninterruptible(release.await) })],
    served,
  )
  yield* TestClock.adjust("2 minutes")
  const [health, scrape] = [yield* ask(port, "/healthz"), yield* ask(port, "/metrics"), yield* release.open]
  expect(health).toBe("500 the reconcile of configmap for default/a is stuck past its timeout\n")
  expect(scrape).toContain(`workqueue_longest_running_processor_seconds{controller="configmap",name="configmap"} 120\n`)
})

onMock("/metrics has controller-runtime's names, and counts each outcome", function* () {
  const outcomes = {
    ok: Effect.void,
    later: requeueAfter("1 hour"),
    hopeless: new TerminalError({ message: "no" }),
    buggy: Effect.die("bug"),
  }
  yield* Effect.forEach(Object.keys(outcomes), named)
  const controller = Controller.make(ConfigMap, { reconcile: ({ metadata }) => outcomes[metadata.name] })
  const { port, failing: idle } = yield* start([controller], { ...served, leaderElection: true }, metrics())
  yield* Effect.andThen(idle, Metric.update(Metric.counter("my-metric", { attributes: { note: `a"\n` } }), 2))
  const lines = (yield* ask(port, "/metrics")).split("\n")
  const valueOf = (name) => Number(lines.find((line) => line.startsWith(`${name} `))?.split(" ")[1])
  for (const name of ["process_resident_memory_bytes", "process_cpu_seconds_total", "nodejs_heap_size_used_bytes"])
    expect(valueOf(name)).toBeGreaterThan(0)
  expect(valueOf("nodejs_eventloop_lag_max_seconds")).toBeGreaterThanOrEqual(0)
  const ours = `controller="configmap"`
  expect(lines).toEqual(
    expect.arrayContaining([
      `controller_runtime_reconcile_total{${ours},result="success"} 1`,
      `controller_runtime_reconcile_total{${ours},result="requeue_after"} 1`,
      `controller_runtime_reconcile_total{${ours},result="error"} 6`,
      `controller_runtime_reconcile_errors_total{${ours}} 6`,
      `controller_runtime_terminal_reconcile_errors_total{${ours}} 1`,
      `controller_runtime_reconcile_panics_total{${ours}} 5`,
      `# TYPE controller_runtime_reconcile_time_seconds histogram`,
      `controller_runtime_reconcile_time_seconds_bucket{${ours},le="+Inf"} 8`,
      `controller_runtime_active_workers{${ours}} 0`,
      `workqueue_depth{${ours},name="configmap",priority="0"} 0`,
      `controller_runtime_reconcile_timeouts_total{${ours}} 0`,
      `workqueue_adds_total{${ours},name="configmap"} 8`,
      `workqueue_retries_total{${ours},name="configmap"} 5`,
      `workqueue_queue_duration_seconds_count{${ours},name="configmap"} 8`,
      `leader_election_master_status{name="test"} 1`,
      `rest_client_requests_total{code="201",host="",method="POST"} 1`,
      `my_metric{note="a\\"\\n"} 2`,
    ]),
  )
})

onMock("requeueAfter runs on the clock, and edits of a failing object start no second retry loop", function* () {
  const reconciles = { timed: 0, failing: 0 }
  yield* Effect.forEach(Object.keys(reconciles), named)
  const reconcile = ({ metadata: { name } }) => (
    reconciles[name]++,
    name === "timed" ? requeueAfter("1 hour") : Effect.fail("down")
  )
  const { failing: idle } = yield* start([Controller.make(ConfigMap, { reconcile })])
  for (const n of "abcde") yield* Effect.andThen(patch(ConfigMap, "failing", Patch.merge({ data: { n } })), idle)
  yield* TestClock.adjust("2 hours")
  reconciles.failing = 0
  yield* TestClock.adjust("5000 seconds")
  expect(reconciles).toEqual({ timed: 4, failing: 5 })
})

onMock("a missing permission fails the operator, and says what to grant", function* () {
  const { failure } = yield* start([idleController], {}, impersonate({ user: "nobody" }))
  yield* TestClock.adjust("5 seconds")
  const { reason, message } = yield* Effect.flip(failure)
  expect([reason._tag, message]).toEqual([
    "MissingPermission",
    expect.stringMatching(/Grant get, list and watch on "configmaps".*"default"/),
  ])
})
