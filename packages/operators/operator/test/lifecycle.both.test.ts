import { KubeError, Transport } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { create, get, getOption, list, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, CustomResourceDefinition, Event, Namespace, Secret } from "@kubeverb/kinds"
import { Controller, own, pruneOwned } from "@kubeverb/operator"
import { patchStatus, setCondition } from "@kubeverb/patch-status"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { waitFor } from "@kubeverb/watch"
import { Cause, Effect, Option, Schema } from "effect"
import { describe, expect } from "vitest"
import { createSite, installSites, start } from "./support.ts"

const name = "example.com/dns"
const metadata = { name: "shop" }
const reconcile = () => Effect.void
const noting = (notes: Array<unknown>) => (object) => Effect.sync(() => notes.push(object.metadata.name))
const define = (kind, options) =>
  Crd.make({
    group: `${unique("g")}.example.com`,
    version: "v1",
    kind,
    plural: `${kind.toLowerCase()}s`,
    scope: "Namespaced",
    spec: Schema.Struct({}),
    ...options,
  })

describe("a finalizer", () => {
  onCluster("is held only while its condition is true, and then goes with no cleanup", function* () {
    const Site = yield* installSites()
    const cleaned = []
    const finalizer = { name, cleanup: noting(cleaned), when: ({ spec }) => spec.policy === "Delete" }
    const { idle } = yield* start([Controller.make(Site, { finalizer, reconcile })])
    const heldWith = (policy) =>
      Effect.map(
        Effect.all([patch(Site, "shop", Patch.merge({ spec: { policy } })), idle, get(Site, "shop")]),
        ([, , site]) => site.metadata.finalizers,
      )
    yield* createSite(Site, "shop")
    expect([yield* heldWith("Retain"), yield* heldWith("Delete"), yield* heldWith("Retain"), cleaned]).toEqual([
      undefined,
      [name],
      undefined,
      [],
    ])
    yield* Effect.all([heldWith("Delete"), remove(Site, "shop"), idle])
    expect([cleaned, yield* list(Site)]).toEqual([["shop"], []])
  })

  onCluster("takes a predicate's undefined as false, and refuses its Promise", function* () {
    const Site = yield* installSites()
    const [cleaned, reconciled] = [[], []]
    const finalizer = { name, cleanup: noting(cleaned), when: ({ spec }) => spec.deletesData }
    const filter = ({ spec }) => (spec.later ? Promise.resolve(false) : spec.on)
    const { idle, failing } = yield* start([
      Controller.make(Site, { finalizer, filter, reconcile: noting(reconciled) }),
    ])
    yield* Effect.all([createSite(Site, "on", { on: true }), createSite(Site, "off"), idle, remove(Site, "on"), idle])
    yield* createSite(Site, "later", { later: true })
    expect((yield* failing).map(({ cause }) => String(Cause.squash(cause)))).toEqual([
      expect.stringContaining("must return a boolean"),
    ])
    expect([cleaned, reconciled]).toEqual([[], ["on"]])
  })

  for (const cleanupWhenFiltered of [undefined, true]) {
    onCluster(
      `of an object that stops matching the filter, with cleanupWhenFiltered: ${cleanupWhenFiltered}`,
      function* () {
        const Site = yield* installSites()
        const cleaned = []
        const finalizer = { name, cleanup: noting(cleaned), cleanupWhenFiltered }
        const { idle } = yield* start([
          Controller.make(Site, { finalizer, filter: ({ spec }) => !spec["off"], reconcile }),
        ])
        yield* Effect.all([
          createSite(Site, "shop"),
          idle,
          patch(Site, "shop", Patch.merge({ spec: { off: true } })),
          idle,
        ])
        expect([cleaned, (yield* get(Site, "shop")).metadata.finalizers]).toEqual(
          cleanupWhenFiltered ? [["shop"], undefined] : [[], [name]],
        )
      },
    )
  }

  onCluster("is cleaned up by the last shard that had its object, also once that has lost its label", function* () {
    const Site = yield* installSites()
    const cleaned = { a: [], b: [] }
    const shards = yield* Effect.forEach(["a", "b"], (shard) =>
      start([Controller.make(Site, { finalizer: { name, cleanup: noting(cleaned[shard]) }, reconcile })], {
        labels: { shard },
      }),
    )
    const idle = Effect.forEach([...shards, ...shards], (shard) => shard.idle)
    const label = (site, shard) =>
      Effect.andThen(patch(Site, site, Patch.merge({ metadata: { labels: { shard } } })), idle)
    const sites = ["moved", "unlabelled", "stray"]
    yield* Effect.andThen(
      Effect.forEach(sites, (site) => createSite(Site, site, {}, { labels: { shard: "a" } })),
      idle,
    )
    yield* Effect.all([label("moved", "b"), label("unlabelled", null), label("stray", "b"), label("stray", "nobody")])
    expect(cleaned).toEqual({ a: [], b: [] })
    yield* Effect.forEach(sites, (site) => Effect.andThen(remove(Site, site), idle))
    expect([cleaned, yield* list(Site)]).toEqual([{ a: ["unlabelled"], b: ["moved", "stray"] }, []])
  })

  onCluster(
    "stays on an object that fails its Schema, until that is corrected or cleanupInvalid has run",
    function* () {
      const Raw = yield* installSites()
      const Site = { ...Raw, check: ({ spec }) => (spec.prefix ? undefined : "spec.prefix is missing") }
      const cleaned = []
      for (const site of ["a", "b"])
        yield* Effect.andThen(createSite(Raw, site, {}, { finalizers: [name] }), remove(Raw, site))
      const run = (more) =>
        Effect.scoped(
          Effect.flatMap(
            start([Controller.make(Site, { finalizer: { name, cleanup: noting(cleaned), ...more }, reconcile })]),
            ({ idle }) => idle,
          ),
        )
      yield* run({})
      expect([cleaned, (yield* list(Raw)).length, (yield* list(Event))[0]?.message]).toEqual([
        [],
        2,
        expect.stringMatching(/prefix is missing. It keeps the finalizer/),
      ])
      yield* Effect.andThen(patch(Raw, "a", Patch.merge({ spec: { prefix: "a/" } })), run({}))
      yield* run({ cleanupInvalid: ({ metadata }) => Effect.sync(() => cleaned.push(`invalid ${metadata.name}`)) })
      expect([cleaned, yield* list(Raw)]).toEqual([["a", "invalid b"], []])
    },
  )
})

describe("a status", () => {
  onCluster("that an earlier version wrote is reconciled, less the fields that fail the Schema", function* () {
    const status = (phase) => Schema.Struct({ phase: Schema.Literals([phase, "Ready"]), id: Schema.String })
    const Old = define("Pool", { status: status("Provisioning") })
    const Pool = define("Pool", { group: Old.definition.spec.group, status: status("Pending") })
    yield* Effect.all([
      Crd.install(Old),
      create(Old, { metadata }),
      patchStatus(Old, { metadata, status: { phase: "Provisioning", id: "7" } }),
    ])
    const seen = []
    const mend = (pool) =>
      Effect.andThen(
        Effect.sync(() => seen.push(pool.status)),
        patchStatus(Pool, { metadata, status: { phase: "Ready" } }),
      )
    yield* (yield* start([Controller.make(Pool, { reconcile: mend })])).idle
    expect([seen, (yield* get(Pool, "shop")).status]).toEqual([[{ id: "7" }], { phase: "Ready", id: "7" }])
  })

  onCluster(
    "gets conditions of the reconciled generation, where its schema has that, and of a length that fits",
    function* () {
      const Bare = Schema.Array(
        Schema.Struct({
          type: Schema.String,
          status: Schema.String,
          message: Schema.String,
          lastTransitionTime: Schema.String,
        }),
      )
      const generations = []
      for (const conditions of [Crd.Conditions, Bare]) {
        const Build = define("Build", { spec: Schema.Struct({ n: Schema.Int }), status: Schema.Struct({ conditions }) })
        yield* Effect.andThen(Crd.install(Build), create(Build, { metadata, spec: { n: 1 } }))
        const report = setCondition(Build, "shop", {
          type: "Ready",
          status: "False",
          message: "é".repeat(24_000),
          reason: conditions === Bare ? undefined : "Failed",
        })
        const editing = Effect.andThen(patch(Build, "shop", Patch.merge({ spec: { n: 2 } })), report)
        yield* Controller.reconcileOnce(Controller.make(Build, { reconcile: () => editing }), "shop")
        const [condition] = (yield* get(Build, "shop")).status.conditions
        generations.push([condition.observedGeneration, condition.message.length])
      }
      expect(generations).toEqual([
        [1, 16_384],
        [undefined, 16_384],
      ])
    },
  )
})

describe("what is not there", () => {
  onCluster("an optional kind is picked up when its CRD comes, and let go when it goes", function* () {
    const Monitor = define("Monitor", {})
    const seen = []
    const monitor = Effect.catchIf(own(Monitor, { metadata }), KubeError.isRouteMissing, () => Effect.void)
    const { idle, lines } = yield* start([
      Controller.make(Secret, {
        owns: [{ kind: Monitor, optional: true }],
        reconcile: () => Effect.andThen(monitor, pruneOwned),
      }),
      Controller.make(Monitor, { optional: true, reconcile: noting(seen) }),
    ])
    yield* Effect.andThen(create(Secret, { metadata }), idle)
    for (const round of [1, 2]) {
      yield* Effect.andThen(Crd.install(Monitor), idle)
      expect([Option.isSome(yield* getOption(Monitor, "shop")), seen.length >= round]).toEqual([true, true])
      yield* remove(CustomResourceDefinition, Monitor.definition.metadata.name)
      yield* waitFor(CustomResourceDefinition, Monitor.definition.metadata.name, "deleted")
      yield* Effect.retry(Effect.flip(list(Monitor)), { times: 1000 })
      yield* idle
    }
    expect(lines.filter((line) => /watched/.test(line)).map((line) => line.includes("watched now"))).toEqual([
      false,
      true,
      false,
      true,
      false,
    ])
  })

  onCluster("a namespace that is forbidden stops no other, and is picked up later", function* () {
    const [{ namespace }, other] = [yield* Transport, unique("other")]
    let forbidden = [other]
    const refusing = Fault.fail({ code: 403 }, { when: ({ target }) => forbidden.includes(target?.namespace ?? "") })
    yield* create(Namespace, { metadata: { name: other } })
    yield* Effect.forEach([namespace, other], (each) => create(Secret, { metadata: { name: each, namespace: each } }))
    const seen = []
    const starting = start(
      [Controller.make(Secret, { reconcile: noting(seen) })],
      { namespaces: [namespace, other] },
      refusing,
    )
    const { idle, logs } = yield* starting
    yield* idle
    expect([seen, logs]).toEqual([
      [namespace],
      [expect.stringMatching(`"${other}" is not watched until the server allows that`)],
    ])
    forbidden = []
    yield* idle
    expect(seen).toContain(other)
    forbidden = [namespace, other]
    expect((yield* Effect.flip((yield* starting).failure)).reason._tag).toBe("MissingPermission")
  })
})

onCluster("an async reconciler that leaves out run fails, and so does idle", function* () {
  const child = () => own(ConfigMap, { metadata })
  const reconcilers = {
    returned: async () => child(),
    awaited: async () => [await Promise.resolve(child())],
    verb: async () => get(Secret, "shop"),
  }
  const controllers = Object.entries(reconcilers).map(([each, forgetful]) =>
    Controller.make(Secret, { name: each, owns: [ConfigMap], reconcile: forgetful }),
  )
  const { idle, failing } = yield* Effect.andThen(create(Secret, { metadata }), start(controllers))
  expect((yield* failing).map(({ cause }) => String(Cause.squash(cause)))).toEqual(
    controllers.map(() => expect.stringMatching(/must pass each Effect to run/)),
  )
  expect(yield* Effect.flip(idle)).toMatchObject({
    reason: { _tag: "ReconcileFailed" },
    message: expect.stringMatching(/returned for .*shop keeps failing, as do 2 more/),
  })
})
