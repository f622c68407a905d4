import { readFileSync } from "node:fs"
import { apply } from "@kubeverb/apply"
import { KubeError, Middleware, Transport } from "@kubeverb/core"
import { create, get, getOption, list, modify, ownerReference, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Event, Namespace, Secret } from "@kubeverb/kinds"
import { Controller, Operator, own, pruneOwned, recordEvent, requeueAfter, TerminalError } from "@kubeverb/operator"
import { applyStatus, patchStatus, setCondition } from "@kubeverb/patch-status"
import { raw } from "@kubeverb/raw"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Duration, Effect, Latch, Option, Queue, References, Stream } from "effect"
import { describe, expect } from "vitest"
import { createSite, installSites, start } from "./support.ts"

const names = (kind, options = {}) =>
  Effect.map(list(kind, options), (objects) =>
    objects.map(({ metadata }) => metadata.name).filter((name) => name !== "kube-root-ca.crt"),
  )
const ownPages = (pages: Array<string>) => Effect.forEach(pages, (name) => own(ConfigMap, { metadata: { name } }))

describe("children", () => {
  onCluster("that a reconcile did not own are pruned, but not another controller's or another owner's", function* () {
    const Site = yield* installSites()
    const pages = Controller.make(Site, {
      owns: [ConfigMap],
      reconcile: ({ spec }) => Effect.andThen(ownPages(spec["pages"]), pruneOwned),
    })
    const extras = Controller.make(Site, {
      name: "site-2",
      owns: [ConfigMap],
      reconcile: ({ metadata }) => Effect.andThen(ownPages([`${metadata.name}-extra`]), pruneOwned),
    })
    const { idle } = yield* start([pages, extras])
    const [shop] = yield* Effect.all([
      createSite(Site, "shop", { pages: ["a", "b"] }),
      createSite(Site, "blog", { pages: ["c"] }),
      idle,
    ])
    yield* create(ConfigMap, { metadata: { name: "loose", ownerReferences: [ownerReference(Site, shop)] } })
    yield* Effect.andThen(patch(Site, "shop", Patch.merge({ spec: { pages: ["b"] } })), idle)
    expect(yield* names(ConfigMap)).toEqual(["b", "blog-extra", "c", "loose", "shop-extra"])
    expect((yield* get(ConfigMap, "shop-extra")).metadata.managedFields).toMatchObject([{ manager: "test/site-2" }])
  })

  onCluster("are refused if something else controls them, or their changes would go unseen", function* () {
    const Site = yield* installSites()
    const rivals = Controller.make(Site, { owns: [ConfigMap], concurrency: 2, reconcile: () => ownPages(["a"]) })
    yield* Effect.all([createSite(Site, "blog"), createSite(Site, "shop")])
    const failing = yield* Effect.scoped(Effect.flatMap(start([rivals]), ({ failing }) => failing))
    expect(failing.map(({ cause }) => String(cause))).toEqual([
      expect.stringMatching(/it is controlled by Site (shop|blog)/),
    ])
    const refusal = (child) =>
      Effect.flip(
        Controller.reconcileOnce(Controller.make(Site, { owns: [ConfigMap], reconcile: () => child }), "shop"),
      )
    expect(String(yield* refusal(own(Secret, { metadata: { name: "x" } })))).toMatch(
      /Secret is not in the controller's owns/,
    )
    expect(String(yield* refusal(own(ConfigMap, { metadata: { name: "x", namespace: "default" } })))).toMatch(
      /must be in it too/,
    )
  })

  onCluster("are not brought back for an owner whose deletion the cache has not seen", function* () {
    const Site = yield* installSites()
    const sites = Latch.makeUnsafe(true)
    const lagging = Middleware.wrap((inner) =>
      Effect.succeed({
        stream: (request) =>
          Effect.map(inner.stream(request), (response) =>
            request.target?.kind === "Site"
              ? { ...response, body: Stream.tap(response.body, () => sites.await) }
              : response,
          ),
        send: (request) =>
          Effect.tap(inner.send(request), () => (request.query["fieldSelector"] ? sites.open : Effect.void)),
      }),
    )
    const { idle, sent } = yield* start(
      [Controller.make(Site, { owns: [ConfigMap], reconcile: () => ownPages(["a"]) })],
      {},
      lagging,
    )
    yield* Effect.all([
      createSite(Site, "shop"),
      idle,
      sites.close,
      remove(Site, "shop"),
      remove(ConfigMap, "a", { ignoreNotFound: true }),
      idle,
    ])
    expect(sent()).toEqual(["PATCH ConfigMap a"])
  })

  onCluster("of a cluster-scoped owner can be in any watched namespace, or in none", function* () {
    const Site = yield* installSites("Cluster")
    const [{ namespace }, name] = [yield* Transport, unique("tenant")]
    const reconcile = ({ spec }) =>
      Effect.all([
        own(Namespace, { metadata: { name } }),
        ownPages(spec.pages),
        own(ConfigMap, { metadata: { name: "there", namespace: name } }),
        pruneOwned,
      ])
    const owns = [{ kind: Namespace, fields: { "metadata.name": name } }, ConfigMap]
    const { idle } = yield* start([Controller.make(Site, { owns, reconcile })], { namespaces: [namespace, name] })
    yield* Effect.all([
      createSite(Site, "shop", { pages: ["a", "b"] }),
      idle,
      remove(ConfigMap, "there", { namespace: name }),
      idle,
    ])
    yield* Effect.all([patch(Site, "shop", Patch.merge({ spec: { pages: ["b"] } })), idle])
    expect([yield* names(ConfigMap), yield* names(ConfigMap, { namespace: name })]).toEqual([["b"], ["there"]])
  })

  onCluster("that were stored in format 1 are recognised, and left as they are", function* () {
    const Site = yield* installSites()
    const { fieldManager, child, applied } = JSON.parse(
      readFileSync(new URL("fixtures/format-1.json", import.meta.url), "utf8"),
    )
    const site = yield* createSite(Site, "shop")
    const controller = Controller.make(Site, {
      owns: [ConfigMap],
      reconcile: () => Effect.andThen(own(ConfigMap, child), pruneOwned),
    })
    const stale = {
      ...applied,
      metadata: {
        ...applied.metadata,
        name: "stale",
        ownerReferences: [ownerReference(Site, site, { controller: true })],
      },
    }
    yield* apply(ConfigMap, stale, { fieldManager })
    yield* Controller.reconcileOnce(controller, "shop", { operator: "site-operator" })
    const { metadata } = yield* get(ConfigMap, child.metadata.name)
    expect([yield* names(ConfigMap), metadata.managedFields?.map(({ manager }) => manager)]).toEqual([
      ["page"],
      [fieldManager],
    ])
    expect(Object.keys(metadata.annotations!)).toEqual(Object.keys(applied.metadata.annotations))
  })
})

onCluster("the finalizer comes before the first reconcile, and goes only after cleanup has succeeded", function* () {
  const Site = yield* installSites()
  const seen: Array<unknown> = []
  let cleanup: Effect.Effect<void, unknown, any> = Effect.fail("the DNS server is down")
  const finalizer = { name: "example.com/dns", cleanup: () => cleanup }
  const { failing: idle } = yield* start([
    Controller.make(Site, { finalizer, reconcile: ({ metadata }) => Effect.succeed(seen.push(metadata.finalizers)) }),
  ])
  yield* Effect.all([createSite(Site, "shop"), idle, remove(Site, "shop")])
  expect(yield* idle).toMatchObject([{ controller: "site", key: expect.stringMatching(/\/shop$/) }])
  const touch = (n) =>
    Effect.andThen(patch(Site, "shop", Patch.merge({ metadata: { labels: { n } } }), {}).pipe(Effect.ignore), idle)
  cleanup = requeueAfter("1 hour")
  expect([yield* touch("1"), yield* names(Site)]).toEqual([[], ["shop"]])
  cleanup = Effect.void
  expect([yield* touch("2"), yield* names(Site), seen]).toEqual([[], [], [["example.com/dns"]]])
})

onCluster("no write of a reconcile lands on a successor of its object", function* () {
  const Site = yield* installSites()
  const [began, proceed, results] = [
    Latch.makeUnsafe(false),
    Latch.makeUnsafe(false),
    yield* Queue.unbounded<unknown>(),
  ]
  const metadata = { name: "shop" }
  const { namespace } = yield* Transport
  const writes = [
    patchStatus(Site, { metadata, status: { old: true } }),
    applyStatus(Site, { metadata, status: { old: true } }),
    setCondition(Site, "shop", { type: "Ready", status: "True" }),
    patch(Site, "shop", Patch.json([{ op: "add", path: "/spec/old", value: true }])),
    apply(Site, { metadata, spec: { old: true } }),
    modify(Site, "shop", (site) => ({ ...site, spec: { old: true } })),
    raw(`/apis/${Site.apiVersion}/namespaces/${namespace}/sites/shop/status`, {
      method: "PATCH",
      headers: { "content-type": "application/merge-patch+json" },
      body: `{"status":{"old":true}}`,
    }),
    remove(Site, "shop"),
  ]
  const outcomes = Effect.forEach(writes, (write) =>
    Effect.match(write, { onFailure: KubeError.isConflict, onSuccess: () => "written" }),
  )
  const reconcile = ({ spec }) =>
    spec.first
      ? Effect.all([began.open, proceed.await, Effect.flatMap(outcomes, (all) => Queue.offer(results, all))])
      : Effect.void
  const { watches } = yield* start([Controller.make(Site, { reconcile })])
  yield* Effect.all([createSite(Site, "shop", { first: true }), began.await, watches.close, remove(Site, "shop")])
  const successor = yield* createSite(Site, "shop")
  yield* proceed.open
  expect([yield* Queue.take(results), yield* get(Site, "shop")]).toEqual([writes.map(() => true), successor])
})

onCluster("an object that fails its Schema is reported, and stops nothing else", function* () {
  const Site = { ...(yield* installSites()), check: ({ spec }) => (spec.size ? undefined : "spec.size is missing") }
  const seen: Array<unknown> = []
  const finalizer = { name: "example.com/x", cleanup: () => Effect.void }
  yield* Effect.ignore(createSite(Site, "bad", {}, { finalizers: [finalizer.name] }))
  yield* createSite(Site, "good", { size: 1 })
  const valid = names(Site, { onInvalid: () => Effect.void })
  const failure = Effect.match(names(Site), { onSuccess: () => "listed", onFailure: ({ message }) => message })
  const { idle, logs } = yield* start([
    Controller.make(Site, {
      finalizer,
      reconcile: () => Effect.map(Effect.all([valid, failure]), (all) => seen.push(...all)),
    }),
  ])
  expect([yield* idle, seen]).toEqual([[], [["good"], expect.stringMatching(/bad: spec.size is missing/)]])
  expect(yield* list(Event)).toMatchObject([
    { type: "Warning", reason: "InvalidObject", involvedObject: { name: "bad" }, message: "spec.size is missing" },
  ])
  expect(logs).toEqual([expect.stringMatching(/not retried: the object fails its Schema/)])
})

onCluster("a filter and labels narrow what is reconciled", function* () {
  const Site = yield* installSites()
  const seen: Array<string> = []
  const controller = Controller.make(Site, {
    filter: ({ spec }) => !spec["paused"],
    reconcile: ({ metadata }) => Effect.succeed(seen.push(metadata.name)),
  })
  const shard = (shard) => ({ labels: { shard } })
  yield* Effect.all([
    createSite(Site, "a", {}, shard("1")),
    createSite(Site, "b", {}, shard("2")),
    createSite(Site, "c", { paused: true }, shard("1")),
  ])
  const { idle } = yield* start([controller], shard("1"))
  yield* Effect.all([
    idle,
    patch(Site, "b", Patch.merge({ metadata: shard("1") })),
    patch(Site, "a", Patch.merge({ metadata: shard("2") })),
    idle,
  ])
  expect(seen).toEqual(["a", "b"])
})

onCluster("a reconciler can be an async function, whose reconcile ends with it", function* () {
  const Site = yield* installSites()
  let kept
  const controller = Controller.make(Site, {
    owns: [ConfigMap],
    async reconcile({ metadata: { name }, spec }, reconcile) {
      kept = reconcile
      if (spec["hopeless"]) throw new TerminalError({ message: "no such plan" })
      const missing = await reconcile.run(get(ConfigMap, name)).catch(KubeError.isObjectMissing)
      await reconcile.run(
        own(ConfigMap, {
          metadata: { name },
          data: { missing: JSON.stringify(missing), aborted: String(new Proxy(reconcile, {}).signal.aborted) },
        }),
      )
      await reconcile.run(
        Effect.all([requeueAfter("1 hour"), requeueAfter("1 minute"), recordEvent({ reason: "Done" })]),
      )
    },
  })
  yield* Effect.all([createSite(Site, "shop"), createSite(Site, "lost", { hopeless: true })])
  expect(yield* Controller.reconcileOnce(controller, "shop")).toEqual({ requeueAfter: Duration.minutes(1) })
  expect([(yield* get(ConfigMap, "shop")).data, (yield* list(Event)).length]).toEqual([
    { missing: "true", aborted: "false" },
    1,
  ])
  yield* Effect.promise(() => expect(kept.run(remove(ConfigMap, "shop"))).rejects.toThrow(/abort/))
  expect([kept.signal.aborted, Option.isSome(yield* getOption(ConfigMap, "shop"))]).toEqual([true, true])
  expect(yield* Effect.flip(Controller.reconcileOnce(controller, "lost"))).toMatchObject({ _tag: "TerminalError" })
})

onCluster("a reconcile has a span, and its logs name its object", function* () {
  const Site = yield* installSites()
  let seen
  const reconcile = Effect.fnUntraced(function* () {
    seen = [(yield* Effect.currentSpan).name, yield* References.CurrentLogAnnotations]
  })
  yield* createSite(Site, "shop")
  yield* (yield* start([Controller.make(Site, { reconcile })])).idle
  expect(seen).toEqual([
    "reconcile Site",
    { controller: "site", kind: "Site", name: "shop", namespace: (yield* Transport).namespace },
  ])
})

onCluster("what cannot work fails the operator, and says what to do", function* () {
  const reconcile = () => Effect.void
  const failure = (controllers, options?) =>
    Effect.flip(Operator.run(Operator.make({ name: "test", controllers }), options))
  for (const kind of [{}, { plural: "sites", scope: "Namespaced" as const }]) {
    const error = yield* failure([
      Controller.make({ apiVersion: "missing.example.com/v1", kind: "Site", ...kind }, { reconcile }),
    ])
    expect([error.reason._tag, error.message]).toEqual([
      "MissingKind",
      expect.stringMatching(/Install its CustomResourceDefinition/),
    ])
  }
  const make = (options) => [Controller.make(ConfigMap, { reconcile, ...options })]
  for (const [controllers, options] of [
    [make({ concurrency: 0 })],
    [make({ timeout: "soon" })],
    [make({ finalizers: [] })],
    [make({ finalizer: { name: "dns", cleanup: reconcile } })],
    [make({ owns: [undefined] })],
    [make({ reads: [{ kind: Secret, labels: { a: undefined } }] })],
    [[...make({ name: "a" }), ...make({ name: "a" })]],
    [[...make({}), ...make({})]],
    [make({ finalizer: { name: "example.com/dns", cleanup: reconcile, wehn: reconcile } })],
    [make({ reads: [{ kind: { apiVersion: "example.com/v1", kind: "Thing" }, optional: true }] })],
    [[undefined]],
    [make({}), { leaderElect: true }],
    [make({}), { namespaces: [] }],
    [make({}), { leaderElection: { leaseName: "shard-1" } }],
    [make({ reads: [{ kind: Secret, labelSelector: "a" }] })],
    [make({}), { port: 70_000 }],
    [make({}), { leaderElection: { renewDeadline: "1 minute" } }],
  ]) {
    expect((yield* failure(controllers, options)).reason._tag).toBe("InvalidOption")
  }
})
