import { expect, it } from "@effect/vitest"
import { apply, applyManifest } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { create, get, Patch, patch } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import { serveWebhooks } from "@kubeverb/operator-testing"
import { makeAuthority } from "@kubeverb/serving/internal"
import { plan, sync } from "@kubeverb/sync"
import { controlPlane, onCluster, unique } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { Mock, MockCluster } from "@kubeverb/transport-mock"
import { Conversion } from "@kubeverb/webhook"
import { Effect, Schema as S } from "effect"

const definer = () => {
  const names = { group: `${unique("g")}.example.com`, kind: "Vault", plural: "vaults", scope: "Namespaced" }
  return (fields, version = "v1", more = {}) => Crd.make({ ...names, version, spec: S.Struct(fields), ...more })
}
const size = S.Int
const text = S.optionalKey(S.String)
const metadata = { name: "a" }
const refusalOf = (effect) => Effect.map(Effect.flip(effect), ({ message }) => message)
const installers = {
  install: (kind, options) => Crd.install(kind, options),
  sync: (kind, options) => sync([kind.definition], { set: "crds", ...options }),
}

for (const [name, install] of Object.entries(installers)) {
  onCluster(`${name} refuses to lose stored values, unless it is asked to`, function* () {
    const define = definer()
    const items = (fields) => S.Array(S.Struct({ name: S.String, ...fields }))
    const rest = { unused: text, tier: S.String.annotate({ default: "basic" }) }
    const New = define({
      size,
      keyId: text,
      items: items({ note: text }),
      free: S.Record(S.String, S.Unknown),
      ...rest,
    })
    yield* install(New)
    yield* create(New, { metadata, spec: { size: 1, keyId: "k", items: [{ name: "a", note: "n" }], free: { x: 1 } } })
    const Old = define({ size: S.String, items: items({}), free: S.Struct({}) })
    const lost = ["spec.free.x", "spec.items[].note", "spec.keyId", "spec.size"]
    for (const dryRun of [true, false]) {
      expect(JSON.parse(/dropFields: (.*)/.exec(yield* refusalOf(install(Old, { dryRun })))[1]).sort()).toEqual(lost)
    }
    const forbidden = Middleware.around(Fault.fail({ code: 403 }, { when: { kind: New } }))
    expect(yield* refusalOf(forbidden(install(Old)))).toMatch(/spec.keyId.*cannot be checked/)
    expect(yield* refusalOf(install(Old, { dropFields: lost.slice(1) }))).toContain('dropFields: ["spec.free.x"]')
    yield* install(Old, { dropFields: ["spec.free", ...lost.slice(1)] })
  })

  onCluster(`${name} changes a CRD with no objects freely`, function* () {
    const define = definer()
    yield* install(define({ size }))
    const Next = define({ other: text }, "v2")
    yield* install(Next, { dryRun: true })
    yield* install(Next)
    const { spec, status } = yield* get(CustomResourceDefinition, Next.definition.metadata.name)
    expect([spec.versions.length, status.storedVersions]).toEqual([1, ["v2"]])
  })

  onCluster(`${name} removes a conversion webhook whose caBundle somebody else set`, function* () {
    const define = definer()
    const V2 = define({ size }, "v2")
    const { name: crd } = V2.definition.metadata
    yield* install(Crd.addVersion(V2, define({ size }), { toStorage: (same) => same, fromStorage: (same) => same }))
    const conversion = { webhook: { clientConfig: { caBundle: btoa((yield* makeAuthority).cert) } } }
    yield* patch(CustomResourceDefinition, crd, Patch.merge({ spec: { conversion } }), { fieldManager: "injector" })
    yield* install(V2, { dryRun: true })
    yield* install(V2)
    expect((yield* get(CustomResourceDefinition, crd)).spec.conversion).toEqual({ strategy: "None" })
  })
}

onCluster("a storage version that lacks a field needs a conversion", function* () {
  const define = definer()
  const V1 = define({ size, keyId: text })
  yield* installers.sync(V1)
  yield* create(V1, { metadata, spec: { size: 1, keyId: "k" } })
  const [[old], [next]] = [V1, define({ size }, "v2")].map(({ definition }) => definition.spec.versions)
  const withVersions = (...versions) => [{ ...V1.definition, spec: { ...V1.definition.spec, versions } }]
  expect(yield* refusalOf(plan(withVersions({ ...old, storage: false }, next), { set: "crds" }))).toContain(
    "spec.keyId",
  )
  // A version that nothing was stored in or written through can come and go.
  yield* sync(withVersions(old, { ...next, storage: false }), { set: "crds" })
  yield* installers.sync(V1)
})

onCluster("a version that a manager used stays until a migration, which also mends one that is gone", function* () {
  const define = definer()
  const [V1, V2] = ["v1", "v2"].map((version) => define({ size }, version))
  const applyAs = (kind, fieldManager) => apply(kind, { metadata, spec: { size: 1 } }, { fieldManager })
  yield* Crd.install(Crd.addVersion(V2, V1))
  yield* applyAs(V1, "old")
  expect(yield* refusalOf(Crd.install(V2, { dropVersions: ["v1"] }))).toMatch(/"old" manages.*migrate/)

  yield* applyManifest(V2.definition)
  yield* Effect.eventually(Effect.flip(apply(V2, { metadata, spec: { size: 1 } }, { dryRun: true })))
  for (const manager of ["old", "new"])
    expect(yield* refusalOf(applyAs(V2, manager))).toContain(
      `request to convert CR to an invalid group/version: ${V1.apiVersion}`,
    )
  expect(yield* Crd.migrate(V2.definition.metadata.name)).toEqual({ objects: 1, removedVersions: [] })
  const { managedFields } = (yield* applyAs(V2, "new")).metadata
  expect(new Set(managedFields.map(({ manager }) => manager))).toEqual(new Set(["new", "old"]))
})

onCluster("after a migration, each manager owns what its fields became", function* () {
  const define = definer()
  const list = (key) => S.optionalKey(Crd.listMap(S.Struct({ [key]: S.String, port: S.optionalKey(size) }), [key]))
  const V1 = define({ size: S.optionalKey(size), note: text, ports: list("name") })
  const V2 = define({ replicas: S.optionalKey(size), note: text, listeners: list("id") }, "v2")
  const Both = Crd.addVersion(V2, V1, {
    toStorage: ({ spec }) => ({
      spec: { replicas: spec?.size, listeners: spec?.ports?.map(({ name, port }) => ({ id: name, port })) },
    }),
    fromStorage: ({ spec }) => ({
      spec: { size: spec?.replicas, ports: spec?.listeners?.map(({ id, port }) => ({ name: id, port })) },
    }),
  })
  yield* serveWebhooks({ name: unique("set"), webhooks: [Conversion.make(Both)] })
  yield* apply(V1, { metadata, spec: { size: 1, ports: [{ name: "a", port: 1 }] } }, { fieldManager: "one" })
  yield* apply(
    V1,
    { metadata: { ...metadata, labels: { a: "b" } }, spec: { ports: [{ name: "b" }] } },
    { fieldManager: "two" },
  )
  yield* patch(V1, "a", Patch.merge({ spec: { note: "n" } }), { fieldManager: "editor" })
  yield* patch(V2, "a", Patch.merge({ metadata: { labels: { c: "d" } } }), { fieldManager: "editor" })
  yield* Crd.migrate(Both)
  const { managedFields } = (yield* get(V2, "a")).metadata
  expect(managedFields.map(({ apiVersion }) => apiVersion)).toEqual(Array(3).fill(V2.apiVersion))
  expect(Object.fromEntries(managedFields.map(({ manager, fieldsV1 }) => [manager, fieldsV1]))).toEqual({
    one: { "f:spec": { "f:replicas": {}, "f:listeners": { 'k:{"id":"a"}': { ".": {}, "f:id": {}, "f:port": {} } } } },
    two: {
      "f:metadata": { "f:labels": { "f:a": {} } },
      "f:spec": { "f:listeners": { 'k:{"id":"b"}': { ".": {}, "f:id": {} } } },
    },
    editor: { "f:metadata": { "f:labels": { "f:c": {} } }, "f:spec": { "f:note": {} } },
  })
})

it.live.skipIf(controlPlane)("a migration goes on after a compaction, and reports its progress", () =>
  Effect.gen(function* () {
    const define = definer()
    const [V1, V2] = ["v1", "v2"].map((version) => define({ size }, version))
    yield* Crd.install(V1)
    for (let index = 0; index < 501; index++) yield* create(V1, { metadata: { name: `v${index}` }, spec: { size: 1 } })
    yield* Crd.install(Crd.addVersion(V2, V1))
    const { compact } = yield* MockCluster
    const seen = []
    const onProgress = (progress) => (seen.push(progress), compact)
    expect(yield* Crd.migrate(V2, { onProgress })).toEqual({ objects: 501, removedVersions: ["v1"] })
    expect(seen).toEqual([
      { done: 500, remaining: 1 },
      { done: 501, remaining: 0 },
    ])
  }).pipe(Effect.provide(Mock.layer())),
)

onCluster(
  "a default is filled in by the defaults inside it, and a rule holds whatever is done to its Schema",
  function* () {
    const Range = S.Struct({ min: size.annotate({ default: 1 }), max: size.annotate({ default: 3 }) })
    const rules = [{ at: "spec.range", rule: "self.min <= self.max", message: "min is above max" }]
    const define = definer()
    const Kind = define({ range: Range.mapFields((fields) => fields).annotate({ default: {} }) }, "v1", { rules })
    yield* Crd.install(Kind)
    expect((yield* create(Kind, { metadata })).spec).toEqual({ range: { min: 1, max: 3 } })
    expect(yield* refusalOf(patch(Kind, "a", Patch.merge({ spec: { range: { min: 4 } } })))).toContain(
      "min is above max",
    )
    expect(() => define({ size }, "v1", { rules })).toThrow('there is no field "spec.range"')
    expect(() => define({ range: S.Struct({ size }).annotate({ default: {} }) })).toThrow("the default does not match")
  },
)
