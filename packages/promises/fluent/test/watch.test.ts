import { once } from "node:events"
import { KubeError, Middleware, Transport } from "@kubeverb/core"
import { kind, WatchEvent } from "@kubeverb/fluent"
import { ConfigMap } from "@kubeverb/kinds"
import { Fault } from "@kubeverb/testing"
import * as Mock from "@kubeverb/transport-mock"
import { Effect, Layer, ManagedRuntime, Stream } from "effect"
import { expect, it, onTestFinished, vi } from "vitest"
import { configMap, onMock, open } from "./support.ts"

/** A watch, with its calls as text and the arguments of each event. */
const observe = (builder, config = {}, callback = (_object, _phase): unknown => undefined) => {
  const calls: Array<string> = []
  const watcher = builder.Watch(async (object, phase) => {
    calls.push(`${phase} ${object.metadata.name}${object.data?.v ?? ""}`)
    await callback(object, phase)
  }, config)
  const events = Object.fromEntries(Object.values(WatchEvent).map((name) => [name, []]))
  for (const name in events) watcher.events.on(name, (first) => events[name].push(first))
  const reaches = (expected) => vi.waitFor(() => expect(calls).toEqual(expected), { timeout: 40_000 })
  return { watcher, calls, events, reaches }
}

const through = (middleware, objects = [configMap("a")]) =>
  open({ transport: Mock.layer({ objects }).pipe(middleware) }).K8s(kind.ConfigMap)

it("runs callbacks one at a time and in order, in every namespace", async () => {
  const { K8s } = onMock()
  const gate = Promise.withResolvers()
  const { watcher, calls, reaches } = observe(K8s(kind.ConfigMap), {}, () => gate.promise)
  await watcher.start()
  for (const v of ["1", "2", "3"]) await K8s(kind.ConfigMap).Apply(configMap("a", {}, { v }))
  await K8s(kind.ConfigMap).Create(configMap("b", { namespace: "kube-system" }))
  await reaches(["ADDED a1"])
  await K8s(kind.ConfigMap).Delete("a")
  expect(calls).toEqual(["ADDED a1"])
  gate.resolve(undefined)
  await reaches(["ADDED a1", "MODIFIED a2", "MODIFIED a3", "ADDED b", "DELETED a3"])
})

it("reads no further than a slow callback has got", async () => {
  let pulled = 0
  const line = () => {
    const object = configMap("a", { uid: "u", resourceVersion: String(1000 + pulled++) })
    return new TextEncoder().encode(`${JSON.stringify({ type: "MODIFIED", object })}\n`)
  }
  const body = Stream.forever(Stream.fromEffect(Effect.sync(line)))
  const endless = Middleware.wrap(() =>
    Effect.succeed({ stream: () => Effect.succeed({ code: 200, headers: {}, body }) }),
  )
  let handled = 0
  let lead = 0
  const { watcher } = observe(through(endless, []), {}, async () => {
    await new Promise(setImmediate)
    lead = Math.max(lead, pulled - ++handled)
    if (handled === 200) watcher.close()
  })
  await Promise.all([once(watcher.events, WatchEvent.ABORT), watcher.start()])
  expect(lead).toBeLessThan(10)
})

it("watches the one object that the filters name", async () => {
  const { K8s } = onMock({ objects: [configMap("a"), configMap("b")] })
  const { watcher, calls } = observe(K8s(kind.ConfigMap, { name: "b" }))
  await Promise.all([watcher.start(), watcher.start()])
  expect(calls).toEqual(["ADDED b"])
})

it("hands an object over again after the callback throws, unless it has changed", async () => {
  const { maps } = onMock({ objects: [configMap("a", {}, { v: "1" })] })
  const boom = new Error("boom")
  const { watcher, calls, events, reaches } = observe(maps, { resyncDelaySec: 0, relistIntervalSec: 0 }, (object) => {
    if (calls.length === 1 || object.data.v === "2") throw boom
  })
  await watcher.start()
  await reaches(["ADDED a1", "ADDED a1"])
  expect([events.data_error, events.data.length]).toEqual([[boom], 1])

  await maps.Apply(configMap("a", {}, { v: "2" }), { force: true })
  await vi.waitFor(() => expect(calls.slice(2, 4)).toEqual(["MODIFIED a2", "MODIFIED a2"]), { timeout: 40_000 })
  await maps.Apply(configMap("a", {}, { v: "3" }))
  await maps.Create(configMap("b", {}, { v: "2" }))
  // By the second try of b, a retry of a would have fallen due.
  await vi.waitFor(() => expect(calls.slice(-2)).toEqual(["ADDED b2", "ADDED b2"]), { timeout: 40_000 })
  expect(calls.findLast((call) => call.includes(" a"))).toBe("MODIFIED a3")
})

it("reports an object that fails its kind's check, and goes on", async () => {
  const { K8s } = onMock({ objects: [configMap("bad"), configMap("good")] })
  const check = ({ metadata }) => (metadata.name === "bad" ? "not this one" : undefined)
  const { watcher, calls, events } = observe(K8s({ ...ConfigMap, check }))
  await watcher.start()
  expect([calls, events.data_error]).toMatchObject([["ADDED good"], [{ reason: "Decode" }]])
})

it("resumes after a broken connection, with nothing lost or repeated", async () => {
  const maps = through(Fault.cutStream({ after: 1, times: 1 }))
  const { watcher, events, reaches } = observe(maps)
  await watcher.start()
  for (const name of ["b", "c"]) await maps.Create(configMap(name))
  await reaches(["ADDED a", "ADDED b", "ADDED c"])
  expect(events).toMatchObject({
    network_error: [{ reason: "Unreachable" }],
    reconnect: [1],
    inc_resync_failure_count: [0, 1, 0],
    connect: ["/api/v1/configmaps", "/api/v1/configmaps"],
  })
})

it("lists again when its place is forgotten", async () => {
  const { watcher, calls, events } = observe(through(Fault.fail({ code: 410 }, { when: { mode: "stream" }, times: 1 })))
  await watcher.start()
  expect(calls).toEqual(["ADDED a"])
  expect(events).toMatchObject({ old_resource_version: [expect.stringMatching(/^\d+$/)], reconnect: [] })
  expect(events.list).toHaveLength(2)
})

it("outlasts a refusal, and then reports what it missed, with whole objects", async () => {
  const objects = ["same", "changed", "gone", "reborn"].map((name) => configMap(name, {}, { v: "1" }))
  const cluster = ManagedRuntime.make(Mock.layer({ objects }))
  onTestFinished(() => cluster.dispose())
  const transport = Layer.succeed(Transport, await cluster.runPromise(Transport.useSync((each) => each)))
  let refusing = true
  const gated = Middleware.make((request, next) =>
    refusing && (request.mode === "stream" || calls.length > 0)
      ? Effect.fail(KubeError.fromResponse(request, { code: 400, headers: {}, body: "" }))
      : next(request),
  )
  const { watcher, calls, events, reaches } = observe(open({ transport: gated(transport) }).K8s(kind.ConfigMap), {
    resyncDelaySec: 0,
  })
  await watcher.start()
  expect(events.watch_error).toMatchObject([{ status: 400 }])
  const before = [...calls]
  const maps = open({ transport }).K8s(kind.ConfigMap)
  await maps.Apply(configMap("changed", {}, { v: "2" }), { force: true })
  await maps.Delete("gone")
  await maps.Delete("reborn")
  await maps.Create(configMap("reborn", {}, { v: "2" }))
  refusing = false
  await reaches([...before, "MODIFIED changed2", "DELETED reborn1", "ADDED reborn2", "DELETED gone1"])
})

it("gives up after resyncFailureMax", async () => {
  const { watcher, events } = observe(through(Fault.unreachable()), { resyncFailureMax: 2, resyncDelaySec: 0 })
  const controller = await watcher.start()
  await once(watcher.events, WatchEvent.GIVE_UP)
  expect(events).toMatchObject({ reconnect: [1, 2], give_up: [{ message: "Retry limit (2) exceeded, giving up" }] })
  expect([events.list_error.length, events.network_error.length, controller.signal.aborted]).toEqual([3, 3, true])
})

it("backs off from a server that closes each watch at once", async () => {
  const times: Array<number> = []
  const hangUp = () =>
    Effect.sync(() => (times.push(performance.now()), { code: 200, headers: {}, body: Stream.empty }))
  const { watcher } = observe(through(Middleware.wrap(() => Effect.succeed({ stream: hangUp }))))
  await watcher.start()
  while (times.length < 4) await once(watcher.events, WatchEvent.CONNECT)
  expect(times[3] - times[0]).toBeGreaterThan(300)
})

it("notices a connection that has gone silent", async () => {
  let streams = 0
  const silentOnce = Middleware.wrap((inner) =>
    Effect.succeed({
      stream: (request) =>
        streams++ === 0 ? Effect.succeed({ code: 200, headers: {}, body: Stream.never }) : inner.stream(request),
    }),
  )
  const maps = through(silentOnce)
  const { watcher, events, reaches } = observe(maps, { lastSeenLimitSeconds: 1 })
  await watcher.start()
  await maps.Create(configMap("b"))
  await reaches(["ADDED a", "ADDED b"])
  expect(events.network_error).toMatchObject([{ reason: "Timeout" }])
})

it("rejects a start that can never work", async () => {
  const { watcher } = observe(onMock().maps.WithLabel("app", "a,b=c"))
  await expect(watcher.start()).rejects.toMatchObject({ reason: "InvalidRequest" })
})

it("warns of an error that nobody listens for", async () => {
  const warn = vi.spyOn(console, "warn").mockReturnValue()
  onTestFinished(() => warn.mockRestore())
  const { maps } = onMock({ objects: [configMap("a")] })
  await maps.Watch(() => Promise.reject(new Error("boom"))).start()
  expect(warn.mock.calls).toEqual([["Warning: data_error in a watch: boom"]])
})

it.each(["close", "abort", "connection"])("ends by %s, even in the middle of a list", async (way) => {
  const { maps, close } = onMock()
  const first = observe(maps)
  const controller = await first.watcher.start()
  await { close: () => first.watcher.close(), abort: () => controller.abort(), connection: close }[way]()
  for (const name of ["a", "b"]) await maps.Create(configMap(name))
  const second = observe(maps, {}, () => second.watcher.close())
  await second.watcher.start()
  await maps.Get()
  expect([first.calls, first.events.abort, second.calls]).toMatchObject([[], [{ name: "AbortError" }], ["ADDED a"]])
})
