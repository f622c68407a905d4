import { expect } from "@effect/vitest"
import { Kind, Middleware } from "@kubeverb/core"
import { create, metadataOnly, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { installCrd, onCluster } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { watch } from "@kubeverb/watch"
import { Effect, Latch, Stream } from "effect"
import { follow } from "./support.ts"

const make = (name: string, labels = {}) => create(ConfigMap, { metadata: { name, labels }, data: { n: "0" } })
const change = (name: string, n = 1) => patch(ConfigMap, name, Patch.merge({ data: { n: String(n) } }))

onCluster("reports what is there, Synced, and then each change", function* () {
  const made = yield* Effect.forEach(["a", "b", "c"], (name) => make(name))
  const { next } = yield* follow(watch(ConfigMap, { pageSize: 2 }))
  expect(yield* next(4)).toEqual([...made.map((object) => ({ _tag: "Added", object })), { _tag: "Synced" }])
  const [added, modified] = [yield* make("d"), yield* change("a")]
  yield* remove(ConfigMap, "a")
  expect(yield* next(3)).toMatchObject([
    { _tag: "Added", object: added },
    { _tag: "Modified", object: modified },
    { _tag: "Deleted", partial: false, object: { metadata: { name: "a" }, data: { n: "1" } } },
  ])
})

onCluster("follows objects into and out of a selector", function* () {
  const { briefly } = yield* follow(watch(ConfigMap, { labels: { app: "web" } }))
  expect(yield* briefly()).toEqual(["Synced"])
  yield* make("a")
  for (const app of ["web", "db", "web"]) yield* patch(ConfigMap, "a", Patch.merge({ metadata: { labels: { app } } }))
  expect(yield* briefly(3)).toEqual(["Added a", "Deleted a", "Added a"])
})

onCluster("can leave out all but metadata, and managedFields", function* () {
  const before = yield* make("a")
  const { next } = yield* follow(watch(metadataOnly(ConfigMap), { dropManagedFields: true }))
  const [listed] = yield* next(2)
  const after = yield* change("a")
  const [watched] = yield* next()
  expect([listed.object, watched.object]).toEqual(
    [before, after].map(({ metadata }) => ({
      apiVersion: "meta.k8s.io/v1",
      kind: "PartialObjectMetadata",
      metadata: { ...metadata, managedFields: undefined },
    })),
  )
})

onCluster("reports an object that fails its kind's check, and goes on", function* () {
  const Widget = yield* installCrd("Widget", "widgets")
  const resize = (name, size) => patch(Widget, name, Patch.merge({ size }))
  yield* create(Widget, { metadata: { name: "a" }, size: "big" })
  yield* create(Widget, { metadata: { name: "b" }, size: 1 })
  const check = ({ size }) => (typeof size === "number" ? undefined : "size is no number")
  const { all, briefly } = yield* follow(watch({ ...Widget, check }))
  expect(yield* briefly(3)).toEqual(["Invalid a", "Added b", "Synced"])
  expect(all[0].error.message).toMatch(/^watch Widget \S+\/a: size is no number$/)
  yield* Effect.all([resize("b", "big"), resize("a", 2), resize("a", 3), remove(Widget, "b")])
  expect(yield* briefly(4)).toEqual(["Invalid b", "Added a", "Modified a", "Deleted b"])
  expect(all.at(-1).partial).toBe(true)
})

for (const [name, fault] of Object.entries({
  "a reset": Fault.cutStream({ after: 2, times: 2 }),
  "a server that is down": Fault.unreachable({ when: { verb: "watch" }, times: 2 }),
  "a 429": Fault.fail({ code: 429 }, { when: { verb: "watch" }, times: 2 }),
  "a 502": Fault.fail({ code: 502 }, { when: { verb: "watch" }, times: 2 }),
  "a rotated token": Fault.fail({ code: 401 }, { when: { verb: "watch" }, times: 2 }),
})) {
  onCluster(`resumes after ${name}, with no event lost or repeated`, function* () {
    yield* make("a")
    yield* Effect.gen(function* () {
      const { all, next } = yield* follow(watch(ConfigMap))
      yield* next(2)
      yield* Effect.forEach([1, 2, 3, 4, 5, 6], (n) => change("a", n))
      expect((yield* next(6)).map(({ object }) => object.data.n).join()).toBe("1,2,3,4,5,6")
      expect(all.filter(({ _tag }) => _tag === "Reconnecting").map(({ error }) => error.message)).toEqual([
        expect.stringContaining("injected"),
        expect.stringContaining("injected"),
      ])
      expect(all).toContainEqual({ _tag: "Reconnected" })
    }).pipe(Middleware.around(fault))
  })
}

onCluster("lists again after a 410, and reports what changed meanwhile", function* () {
  const labels = { app: "web" }
  const [, deleted] = yield* Effect.forEach(["changed", "deleted", "recreated", "same"], (name) => make(name, labels))
  const away = yield* Latch.make()
  const held = Middleware.make((request, next) =>
    request.verb === "watch" ? away.whenOpen(next(request)) : next(request),
  )
  yield* Effect.gen(function* () {
    const { all, briefly } = yield* follow(watch(ConfigMap, { pageSize: 2 }))
    yield* briefly(5)
    yield* Effect.all([change("changed"), remove(ConfigMap, "deleted"), remove(ConfigMap, "recreated")])
    yield* Effect.all([make("recreated"), make("new"), away.open])
    expect(yield* briefly(6)).toEqual([
      "Modified changed",
      "Added new",
      "Deleted recreated",
      "Added recreated",
      "Deleted deleted",
      "Relisted",
    ])
    const { name, namespace, uid, resourceVersion } = deleted.metadata
    expect(all.findLast(({ _tag }) => _tag === "Deleted")).toStrictEqual({
      _tag: "Deleted",
      partial: true,
      object: { apiVersion: "v1", kind: "ConfigMap", metadata: { name, namespace, uid, resourceVersion, labels } },
    })
    yield* change("same")
    expect(yield* briefly()).toEqual(["Modified same"])
  }).pipe(Middleware.around(held), Middleware.around(Fault.fail({ code: 410 }, { when: { verb: "watch" }, nth: 1 })))
})

onCluster("renews a watch that the server ends in time, with no error", function* () {
  const events = watch(ConfigMap, { renewAfter: "3 seconds" })
  expect(yield* Stream.runCollect(Stream.take(events, 3))).toMatchObject([
    { _tag: "Synced" },
    { _tag: "Reconnecting", error: undefined },
    { _tag: "Reconnected" },
  ])
})

onCluster("fails for a kind that does not exist, and for what the server cannot select", function* () {
  const reasonOf = (events) => Effect.map(Effect.flip(Stream.runDrain(events)), ({ reason }) => reason._tag)
  expect(yield* reasonOf(watch(Kind.make({ apiVersion: "v1", kind: "Nothing" })))).toBe("UnknownKind")
  expect(yield* reasonOf(watch({ ...ConfigMap, plural: "configmapz" }))).toBe("NotFound")
  expect(yield* reasonOf(watch(ConfigMap, { fields: { "data.n": "1" } }))).toBe("BadRequest")
  for (const options of [
    { labels: { app: undefined } },
    { pageSize: 0 },
    { renewAfter: 999 },
    { renewAfter: 86_400_001 },
    { renewAfter: "soon" },
  ]) {
    expect(yield* reasonOf(watch(ConfigMap, options))).toBe("InvalidRequest")
  }
  expect(yield* reasonOf(watch(undefined))).toBe("InvalidRequest")
})
