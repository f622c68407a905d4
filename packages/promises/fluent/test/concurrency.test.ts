import { once } from "node:events"
import { Middleware } from "@kubeverb/core"
import { connect, kind, WatchEvent } from "@kubeverb/fluent"
import * as Mock from "@kubeverb/transport-mock"
import { Effect, Stream } from "effect"
import { expect, it, vi } from "vitest"
import { configMap, onMock, open } from "./support.ts"

const until = (check) => vi.waitFor(check, { timeout: 40_000 })

/** A watch whose callbacks each last until `finish` is called with their text. */
const held = (builder, config?) => {
  const gates = new Map()
  const watcher = builder.Watch(({ metadata, data }, phase) => {
    const gate = Promise.withResolvers()
    gates.set(`${phase} ${metadata.name}${data?.v ?? ""}`, gate)
    return gate.promise
  }, config)
  const finish = (call) => (gates.get(call).resolve(), gates.delete(call))
  return { watcher, finish, running: (expected) => until(() => expect([...gates.keys()]).toEqual(expected)) }
}

it("runs the callbacks of different objects at once, and those of one name in order", async () => {
  const { maps } = onMock()
  const { watcher, finish, running } = held(maps, { concurrency: Infinity })
  await watcher.start()
  for (const v of ["1", "2"]) await maps.Apply(configMap("a", {}, { v }))
  await maps.Delete("a")
  await maps.Create(configMap("a", {}, { v: "3" }))
  await maps.Create(configMap("b"))
  await running(["ADDED a1", "ADDED b"])
  for (const [done, next] of [
    ["ADDED a1", "MODIFIED a2"],
    ["MODIFIED a2", "DELETED a2"],
    ["DELETED a2", "ADDED a3"],
  ]) {
    finish(done)
    await running(["ADDED b", next])
  }
})

it("takes its limit from the connection unless it has its own, and starts once all listed objects are done", async () => {
  const objects = ["a", "b", "c"].map((name) => configMap(name))
  const maps = open({ transport: Mock.layer({ objects }), watchConcurrency: 2 }).K8s(kind.ConfigMap)
  const [two, one] = [held(maps), held(maps, { concurrency: 1 })]
  const onStarted = vi.fn()
  const connected = once(two.watcher.events, WatchEvent.CONNECT)
  const started = two.watcher.start().then(onStarted)
  void one.watcher.start()
  await connected
  await two.running(["ADDED a", "ADDED b"])
  await one.running(["ADDED a"])
  two.finish("ADDED b")
  await two.running(["ADDED a", "ADDED c"])
  two.finish("ADDED c")
  await maps.Get()
  expect(onStarted).not.toHaveBeenCalled()
  two.finish("ADDED a")
  await started
})

it("repeats a callback that threw, beside one that is still running", async () => {
  const { maps } = onMock({ objects: [configMap("bad"), configMap("slow")] })
  const calls = []
  const watcher = maps.Watch(
    async ({ metadata: { name } }) => {
      if (calls.push(name) === 1) throw new Error("not yet")
      if (name === "slow") await Promise.withResolvers().promise
    },
    { concurrency: 2, resyncDelaySec: 0 },
  )
  watcher.events.on(WatchEvent.DATA_ERROR, () => {})
  void watcher.start()
  await until(() => expect(calls).toEqual(["bad", "slow", "bad"]))
})

it("reads about 1,000 changes ahead of its callbacks, and drops them when it is closed", async () => {
  let pulled = 0
  const line = () => {
    const object = configMap("a", { uid: "u", resourceVersion: String(1000 + pulled++) })
    return Buffer.from(`${JSON.stringify({ type: "MODIFIED", object })}\n`)
  }
  const body = Stream.forever(Stream.fromEffect(Effect.sync(line)))
  const endless = Middleware.wrap(() =>
    Effect.succeed({ stream: () => Effect.succeed({ code: 200, headers: {}, body }) }),
  )
  const maps = open({ transport: Mock.layer().pipe(endless) }).K8s(kind.ConfigMap)
  let [handled, lead] = [0, 0]
  const callback = async () => {
    if (handled === 0) await until(() => expect(pulled).toBeGreaterThanOrEqual(1000))
    await new Promise(setImmediate)
    lead = Math.max(lead, pulled - ++handled)
    if (handled === 200) watcher.close()
  }
  const watcher = maps.Watch(callback, { concurrency: 8 })
  await Promise.all([once(watcher.events, WatchEvent.ABORT), watcher.start()])
  await maps.Get()
  expect([handled, lead < 1010, pulled > 1100]).toEqual([200, true, true])
})

it.each([0, -1, 1.5, Number.NaN, "4", null])("refuses a concurrency of %s", (concurrency) => {
  expect(() => onMock().maps.Watch(() => {}, { concurrency })).toThrow(/^concurrency must be a whole number/)
  expect(() => connect({ watchConcurrency: concurrency })).toThrow(/^watchConcurrency must be a whole number/)
})
