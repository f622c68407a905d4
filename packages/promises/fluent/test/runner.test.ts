import { PassThrough, Readable } from "node:stream"
import { finished } from "node:stream/promises"
import { KubeError, Middleware } from "@kubeverb/core"
import { create, get } from "@kubeverb/crud"
import * as Fluent from "@kubeverb/fluent"
import { asEffect, asStream, GenericKind, kind } from "@kubeverb/fluent"
import { ConfigMap, Pod } from "@kubeverb/kinds"
import { exec, logs } from "@kubeverb/pod"
import { sync, SyncError } from "@kubeverb/sync"
import * as Mock from "@kubeverb/transport-mock"
import { informer, waitFor, watch } from "@kubeverb/watch"
import { Effect, Layer, Stream } from "effect"
import { expect, it, onTestFinished, vi } from "vitest"
import { configMap, onMock, open } from "./support.ts"

/** A mock that holds the ConfigMap `a`, and a count of the watches that are open on it. */
const counted = () => {
  const watches = { open: 0 }
  const count = Effect.acquireRelease(
    Effect.sync(() => watches.open++),
    () => Effect.sync(() => watches.open--),
  )
  const counter = Middleware.wrap((inner) =>
    Effect.succeed({ stream: (request) => Effect.tap(inner.stream(request), count) }),
  )
  const opened = (expected) => vi.waitFor(() => expect(watches.open).toBe(expected), { timeout: 40_000 })
  return { ...open({ transport: Mock.layer({ objects: [configMap("a")] }).pipe(counter) }), watches, opened }
}

const reason = new Error("enough")

it("runs verbs on the cluster of K8s, and rejects with their own errors", async () => {
  const { run, maps } = onMock()
  const waiting = run(waitFor(ConfigMap, "a", ({ data }) => data?.v === "1"))
  await maps.Create(configMap("a", {}, { v: "1" }))
  expect((await waiting).data).toEqual({ v: "1" })
  const error = await run(get(ConfigMap, "b")).catch((error) => error)
  expect([KubeError.is(error), error.reason._tag, error.diagnosis._tag]).toEqual([true, "NotFound", "ObjectMissing"])
  await expect(open({ kubeconfig: "/no/such" }).run(get(Pod, "a"))).rejects.toMatchObject({ _tag: "KubeconfigError" })
})

it("syncs, and reports progress to a plain function", async () => {
  const { run } = onMock()
  const progress = []
  const onProgress = asEffect((event) => progress.push(event))
  const { results } = await run(sync([configMap("a")], { set: "shop", onProgress }))
  expect([results.length, JSON.stringify(progress)]).toEqual([1, expect.stringContaining('"name":"a"')])
  await expect(run(sync([configMap("Not A Name")], { set: "shop" }))).rejects.toBeInstanceOf(SyncError)
})

it("stops a verb when its signal aborts, and sends nothing if it has already", async () => {
  const { run, opened, watches, K8s, ...rest } = counted()
  const aborter = new AbortController()
  const waiting = run(waitFor(ConfigMap, "a", "deleted"), aborter)
  await opened(1)
  aborter.abort(reason)
  await expect(waiting).rejects.toBe(reason)
  expect(watches.open).toBe(0)
  await expect(run(create(ConfigMap, configMap("b")), aborter)).rejects.toBe(reason)
  await expect(rest.open(create(ConfigMap, configMap("b")), aborter)).rejects.toBe(reason)
  await expect(K8s(kind.ConfigMap).Get("b")).rejects.toMatchObject({ status: 404 })
})

it("keeps an informer running until it is closed, its signal aborts or the connection closes", async () => {
  const { open, run, iterate, close, opened, watches } = counted()
  const aborter = new AbortController()
  const [first] = await Promise.all([{}, aborter, {}].map((options) => open(informer(ConfigMap), options)))
  await opened(3)
  for await (const event of iterate(first.value.events)) {
    if (event._tag === "Synced") await run(create(ConfigMap, configMap("b")))
    else if (event.object.metadata.name === "b") break
  }
  expect((await run(first.value.list())).map(({ metadata }) => metadata.name)).toEqual(["a", "b"])
  await first[Symbol.asyncDispose]()
  expect(watches.open).toBe(2)
  aborter.abort()
  await opened(1)
  await close()
  expect(watches.open).toBe(0)
})

it("releases what a verb had opened before it failed", async () => {
  const { open, watches } = counted()
  const failing = Effect.andThen(informer(ConfigMap), get(ConfigMap, "b"))
  await expect(open(failing)).rejects.toMatchObject({ code: 404 })
  expect(watches.open).toBe(0)
})

it.each([
  ["the signal aborts", ({ aborter }) => aborter.abort(reason), reason.message],
  ["the connection closes", ({ close }) => close(), "the connection was closed"],
])("ends a loop with an error when %s, whether it is waiting or busy", async (_, stop, message) => {
  for (const isBusy of [false, true]) {
    const { iterate, run, close, opened } = counted()
    const aborter = new AbortController()
    const events = iterate(watch(ConfigMap), aborter)[Symbol.asyncIterator]()
    expect([(await events.next()).value._tag, (await events.next()).value._tag]).toEqual(["Added", "Synced"])
    let next = events.next()
    await opened(1)
    if (isBusy) await Promise.all([run(create(ConfigMap, configMap("b"))), next])
    else next.catch(() => {})
    await stop({ aborter, close })
    await opened(0)
    if (isBusy) next = events.next()
    await expect(next).rejects.toThrow(message)
  }
})

it("closes a watch when its loop is left, and starts it anew for each loop", async () => {
  const { iterate, run, watches } = counted()
  const events = iterate(watch(ConfigMap))
  for (const name of ["b", "c"]) {
    for await (const { _tag, object } of events) {
      if (_tag === "Synced") await run(create(ConfigMap, configMap(name)))
      if (object?.metadata.name === name) break
    }
    expect(watches.open).toBe(0)
  }
})

it("closes a quiet watch when its reader leaves while waiting for an event", async () => {
  const { iterate, opened, watches } = counted()
  const events = iterate(watch(ConfigMap))[Symbol.asyncIterator]()
  await Promise.all([events.next(), events.next()])
  const pending = events.next()
  await opened(1)
  const left = events.return()
  await opened(0)
  expect([(await pending).done, (await left).done]).toEqual([true, true])

  const readable = Readable.from(iterate(watch(ConfigMap))).resume()
  await opened(1)
  await expect(finished(readable.destroy(reason))).rejects.toBe(reason)
  expect(watches.open).toBe(0)
})

it("closes the transport even if something that was opened fails to stop", async () => {
  const release = vi.fn()
  const transport = Layer.merge(Mock.layer(), Layer.effectDiscard(Effect.addFinalizer(() => Effect.sync(release))))
  const connection = open({ transport })
  await connection.open(Effect.addFinalizer(() => Effect.die(reason)))
  await expect(connection.close()).rejects.toBe(reason)
  expect(release).toHaveBeenCalledOnce()
})

const withPod = () => {
  const spec = { containers: [{ name: "app", image: "web" }] }
  const objects = [{ apiVersion: "v1", kind: "Pod", metadata: { name: "web" }, spec, status: { phase: "Running" } }]
  const echoOnce = ({ stdin, stdout }) => Effect.as(Stream.runForEach(Stream.take(stdin, 1), stdout), { exitCode: 3 })
  return onMock({ objects, pods: { web: { logs: "one\ntwo\n", exec: echoOnce } } })
}

it("reads a log to its end, and throws the error of one that fails", async () => {
  const { iterate } = withPod()
  expect((await Array.fromAsync(iterate(logs(Pod, "web")))).map(({ text }) => text)).toEqual(["one", "two"])
  await expect(Array.fromAsync(iterate(logs(Pod, "gone")))).rejects.toMatchObject({ _tag: "KubeError", code: 404 })
})

it("connects a command to Node's streams, and does not wait for a stdin that stays open", async () => {
  const { run } = withPod()
  const talk = (onOutput, stdin = new PassThrough()) => {
    stdin.write("hello")
    return run(
      exec(Pod, "web", ["cat"], { stdin: asStream(stdin), onStdout: asEffect(onOutput), ignoreExitCode: true }),
    )
  }
  let output = ""
  expect([(await talk((data) => (output += Buffer.from(data)))).exitCode, output]).toEqual([3, "hello"])
  await expect(talk(() => Promise.reject(reason))).rejects.toBe(reason)
  await expect(talk(() => {}, new PassThrough().on("error", () => {}).destroy(reason))).rejects.toBe(reason)
})

it("stops reading a stdin that outlasts the command, so that the next command can have it", async () => {
  const { run } = withPod()
  const stdin = new PassThrough()
  for (const text of ["one", "two"]) {
    stdin.write(text)
    expect((await run(exec(Pod, "web", ["cat"], { stdin: asStream(stdin), ignoreExitCode: true }))).stdout).toBe(text)
    expect([stdin.destroyed, stdin.readableFlowing, stdin.listenerCount("readable")]).toEqual([false, false, 0])
  }
  expect(await run(Stream.runCollect(asStream(Readable.from(["a", "b", "c", "d"]))))).toEqual(["a", "b", "c", "d"])
})

it("refuses a signal that is not given as { signal }", async () => {
  const { run, open, iterate } = onMock()
  for (const options of [AbortSignal.abort(), { signal: new AbortController() }]) {
    await expect(run(Effect.void, options)).rejects.toThrow("expected { signal }")
    await expect(open(Effect.void, options)).rejects.toThrow("expected { signal }")
    expect(() => iterate(Stream.empty, options)).toThrow("expected { signal }")
  }
})

it("says which function takes a verb, and which a Stream", async () => {
  const { run, open, iterate } = onMock()
  await expect(run(watch(Pod))).rejects.toThrow("use iterate")
  await expect(open(watch(Pod))).rejects.toThrow("use iterate")
  await expect(run(informer(Pod))).rejects.toThrow("use open")
  expect(() => iterate(get(Pod, "a"))).toThrow("use run")
})

it("binds run, open and iterate to what configure chose", async () => {
  onTestFinished(Fluent.close)
  Fluent.configure({ transport: Mock.layer({ objects: [configMap("a")] }) })
  const { value } = await Fluent.open(informer(ConfigMap))
  expect((await Fluent.run(value.get("a"))).metadata.name).toBe("a")
  expect(await Array.fromAsync(Fluent.iterate(Stream.take(watch(ConfigMap), 1)))).toMatchObject([{ _tag: "Added" }])
})

it("sends a body and headers with Raw", async () => {
  const { Raw } = onMock().K8s(GenericKind)
  const path = "/api/v1/namespaces/default/configmaps"
  await Raw(path, "POST", configMap("a", {}, { v: "1" }))
  const headers = { "content-type": "application/merge-patch+json" }
  expect((await Raw(`${path}/a`, "PATCH", '{"data":{"w":"2"}}', headers)).data).toEqual({ v: "1", w: "2" })
})

it("stops a verb that keeps running, if it was given to run", async () => {
  let isRunning = false
  const start = Effect.sync(() => (isRunning = true))
  const verb = Effect.acquireRelease(start, () => Effect.sync(() => (isRunning = false)))
  await expect(onMock().run(verb)).rejects.toThrow("use open")
  expect(isRunning).toBe(false)
})

it("logs to stderr", async () => {
  const [log, error] = ["log", "error"].map((method) => vi.spyOn(console, method).mockReturnValue())
  onTestFinished(() => void vi.restoreAllMocks())
  await onMock().run(Effect.log("hello"))
  expect([log.mock.calls, String(error.mock.calls)]).toEqual([[], expect.stringContaining("hello")])
})
