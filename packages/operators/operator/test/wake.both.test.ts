import { apply } from "@kubeverb/apply"
import { create, get, getOption, list, metadataOnly, Patch, patch, remove, scale } from "@kubeverb/crud"
import { ConfigMap, Deployment, Secret, ServiceAccount } from "@kubeverb/kinds"
import { Controller, own, Trigger, uncached } from "@kubeverb/operator"
import { patchStatus, setCondition } from "@kubeverb/patch-status"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect, Latch, Option, Queue, Stream } from "effect"
import { describe, expect } from "vitest"
import { createSite, deployment, installSites, start } from "./support.ts"

const page = (name, text, labels = {}) => apply(ConfigMap, { metadata: { name, labels }, data: { text } })

/** An operator whose `reconcilesAfter` gives the turns that an action brings about. */
const counted = Effect.fnUntraced(function* (Site, { reconcile, ...options }) {
  const turns: Array<string> = []
  const noted = (site) => (turns.push(site.metadata.name), reconcile(site))
  const operator = yield* start([Controller.make(Site, { ...options, reconcile: noted })])
  const reconcilesAfter = (action) =>
    Effect.gen(function* () {
      yield* action
      expect(yield* operator.idle).toEqual([])
      return turns.splice(0).toSorted()
    })
  return { ...operator, reconcilesAfter }
})

describe("what wakes an object", () => {
  onCluster("is what its last turn read: an object, an absence, or a selector's matches", function* () {
    const Site = yield* installSites()
    const reconcile = ({ spec }) =>
      spec.page ? getOption(ConfigMap, spec.page) : list(ConfigMap, { labels: spec.labels })
    const { reconcilesAfter, sent } = yield* counted(Site, { reads: [ConfigMap], reconcile })
    const sites = Effect.all([
      createSite(Site, "one", { page: "a" }),
      createSite(Site, "many", { labels: { tier: "web" } }),
    ])
    expect(yield* reconcilesAfter(sites)).toEqual(["many", "one"])
    expect(yield* reconcilesAfter(page("other", "x"))).toEqual([])
    expect(yield* reconcilesAfter(page("a", "x"))).toEqual(["one"])
    expect(yield* reconcilesAfter(page("b", "x", { tier: "web" }))).toEqual(["many"])
    expect(yield* reconcilesAfter(page("b", "x"))).toEqual(["many"])
    expect(yield* reconcilesAfter(page("b", "y"))).toEqual([])
    expect(yield* reconcilesAfter(patch(Site, "one", Patch.merge({ spec: { page: "b" } })))).toEqual(["one"])
    expect(yield* reconcilesAfter(remove(ConfigMap, "a"))).toEqual([])
    expect(yield* reconcilesAfter(remove(ConfigMap, "b"))).toEqual(["one"])
    expect(sent()).toEqual([])
  })

  onCluster("is anybody else's change of it or a child, and not the echo of its own", function* () {
    const Site = yield* installSites()
    let count = 0
    const reconcile = Effect.fn(function* ({ metadata: { name } }) {
      yield* own(Deployment, deployment(name, { image: `web:${++count}` }))
      yield* create(ConfigMap, { metadata: { generateName: "log-", labels: { log: "yes" } } })
      yield* list(ConfigMap, { labels: { log: "yes" } })
      yield* patchStatus(Site, { metadata: { name }, status: { count } })
      yield* setCondition(Site, name, { type: "Ready", status: "True", message: String(count) })
    })
    const finalizer = { name: "example.com/x", cleanup: () => Effect.void }
    const { reconcilesAfter } = yield* counted(Site, { owns: [Deployment], reads: [ConfigMap], finalizer, reconcile })
    expect(yield* reconcilesAfter(createSite(Site, "shop"))).toEqual(["shop"])
    expect(
      yield* reconcilesAfter(patchStatus(Deployment, { metadata: { name: "shop" }, status: { replicas: 1 } })),
    ).toEqual(["shop"])
    expect(yield* reconcilesAfter(patchStatus(Site, { metadata: { name: "shop" }, status: { count: 0 } }))).toEqual([
      "shop",
    ])
    expect((yield* get(Site, "shop")).status?.["count"]).toBe(3)
  })

  onCluster("is another's change that a write of its own was answered with", function* () {
    const Site = yield* installSites()
    const [began, proceed, wrote] = [Latch.makeUnsafe(false), Latch.makeUnsafe(false), Latch.makeUnsafe(false)]
    const write = apply(ConfigMap, { metadata: { name: "shared" }, data: { mine: "x" } }, { fieldManager: "test/site" })
    yield* write
    const reconcile = () => Effect.all([began.open, proceed.await, uncached(write), wrote.open])
    const { reconcilesAfter, watches } = yield* counted(Site, { reads: [ConfigMap], reconcile })
    yield* Effect.all([createSite(Site, "shop"), began.await, watches.close])
    yield* patch(ConfigMap, "shared", Patch.merge({ data: { theirs: "y" } }))
    expect(yield* reconcilesAfter(Effect.all([proceed.open, wrote.await, watches.open]))).toEqual(["shop", "shop"])
  })

  onCluster("is a trigger: a mapping from another kind, or a stream", function* () {
    const Site = yield* installSites()
    const ticks = yield* Queue.unbounded<{ name: string }>()
    const triggers = [
      Trigger.fromKind(ServiceAccount, ({ metadata }) =>
        metadata.labels?.["site"] ? [{ name: metadata.labels["site"] }] : [],
      ),
      Trigger.fromKind(metadataOnly(Secret), () =>
        Effect.map(list(Site), (sites) => sites.map(({ metadata }) => metadata)),
      ),
      Trigger.fromStream(Stream.fromQueue(ticks)),
    ]
    const { reconcilesAfter } = yield* counted(Site, { triggers, reconcile: () => Effect.void })
    yield* reconcilesAfter(Effect.all([createSite(Site, "a"), createSite(Site, "b")]))
    const account = (site) => apply(ServiceAccount, { metadata: { name: "x", labels: { site } } })
    expect(yield* reconcilesAfter(account("a"))).toEqual(["a"])
    expect(yield* reconcilesAfter(account("b"))).toEqual(["a", "b"])
    expect(yield* reconcilesAfter(create(Secret, { metadata: { name: "x" } }))).toEqual(["a", "b"])
    const taken = Effect.repeat(Effect.andThen(Effect.yieldNow, Queue.size(ticks)), { until: (size) => size <= 0 })
    expect(yield* reconcilesAfter(Effect.all([Queue.offer(ticks, { name: "b" }), taken, Effect.yieldNow]))).toEqual([
      "b",
    ])
  })
})

describe("a turn", () => {
  onCluster("sees earlier turns' writes while the watches are held up", function* () {
    const Site = yield* installSites()
    const [ticks, done] = [yield* Queue.unbounded<{ name: string }>(), yield* Queue.unbounded<unknown>()]
    const labels = { pool: "a" }
    let step: Effect.Effect<unknown, unknown, any> = Effect.void
    const reconcile = () =>
      Effect.flatMap(
        Effect.suspend(() => step),
        (result) => Queue.offer(done, result),
      )
    const reads = [{ kind: ConfigMap, labels }, Deployment]
    const { reconcilesAfter, watches, sent } = yield* counted(Site, {
      reads,
      triggers: [Trigger.fromStream(Stream.fromQueue(ticks))],
      reconcile,
    })
    yield* reconcilesAfter(Effect.all([create(Deployment, deployment("web")), createSite(Site, "shop")]))
    yield* Effect.all([watches.close, Queue.clear(done)])
    const turn = (effect) =>
      Effect.suspend(() => ((step = effect), Effect.andThen(Queue.offer(ticks, { name: "shop" }), Queue.take(done))))
    const pool = turn(Effect.map(list(ConfigMap, { labels }), (maps) => maps.map(({ data }) => data?.["text"])))

    yield* turn(Effect.all([page("a", "1", labels), page("b", "2", labels), page("c", "3", labels)]))
    yield* turn(create(ConfigMap, { metadata: { generateName: "z-", labels }, data: { text: "4" } }))
    expect(yield* pool).toEqual(["1", "2", "3", "4"])
    yield* turn(Effect.all([page("a", "changed", labels), remove(ConfigMap, "b"), page("c", "out of the selector")]))
    sent()
    expect([yield* pool, sent()]).toEqual([["changed", "4"], []])
    expect(yield* turn(Effect.map(get(ConfigMap, "c"), ({ data }) => data))).toEqual({ text: "out of the selector" })
    expect(yield* turn(getOption(ConfigMap, "b"))).toEqual(Option.none())
    yield* turn(scale(Deployment, "web", 7))
    expect(yield* turn(Effect.map(get(Deployment, "web"), ({ spec }) => spec?.replicas))).toBe(7)
    step = Effect.void
    expect(yield* reconcilesAfter(watches.open)).toHaveLength(9)
  })

  onCluster("gets copies, reads other kinds from the server, and can read past the cache", function* () {
    const Site = yield* installSites()
    yield* Effect.all([page("a", "x"), createSite(Site, "shop", { n: 1 })])
    const seen: Array<unknown> = []
    const reconcile = Effect.fn(function* (site) {
      site.spec.n = 2
      ;(yield* get(ConfigMap, "a")).data!["text"] = "mutated"
      seen.push((yield* get(Site, "shop")).spec, (yield* get(ConfigMap, "a")).data, yield* getOption(Secret, "stray"))
      yield* uncached(get(ConfigMap, "a"))
    })
    const { idle, sent } = yield* counted(Site, { reads: [ConfigMap], reconcile })
    yield* idle
    expect([seen, sent()]).toEqual([
      [{ n: 1 }, { text: "x" }, Option.none()],
      ["GET Secret stray", "GET ConfigMap a"],
    ])
  })
})
