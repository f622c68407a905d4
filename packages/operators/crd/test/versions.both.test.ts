import { expect, it } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { create, get } from "@kubeverb/crud"
import { CustomResourceDefinition } from "@kubeverb/kinds"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { Effect, Schema as S } from "effect"

const names = () => ({ group: `${unique("g")}.example.com`, kind: "Widget", plural: "widgets", scope: "Namespaced" })
const spec = S.Struct({ size: S.Int })
const versions = (shared = names()) => [
  Crd.make({ ...shared, version: "v1", spec, deprecated: "use v2" }),
  Crd.make({ ...shared, version: "v2", spec }),
]
const storedVersions = (crd) =>
  Effect.map(get(CustomResourceDefinition, crd.definition.metadata.name), ({ status }) => status.storedVersions)

onCluster("a kind moves to a new version, and drops the old one only when told to", function* () {
  const [V1, V2] = versions()
  const Both = Crd.addVersion(V2, V1)
  yield* Crd.install(V1)
  const before = yield* create(V1, { metadata: { name: "a" }, spec: { size: 1 } })
  expect((yield* Effect.flip(Crd.install(V2))).message).toContain(
    "the cluster serves v1, which this definition would drop",
  )
  expect((yield* Effect.flip(Crd.migrate(Both))).message).toContain("install the definition first")

  yield* Crd.install(Both)
  const warnings = []
  const spy = Middleware.make((request, next) =>
    Effect.tap(next(request), ({ headers }) => Effect.sync(() => warnings.push(headers["warning"]))),
  )
  yield* get(V1, "a").pipe(Middleware.around(spy))
  expect(warnings).toEqual(['299 - "use v2"'])
  expect((yield* Effect.flip(Crd.install(V2, { dropVersions: ["v1"] }))).message).toContain("may be stored in it")

  yield* Effect.flip(Crd.migrate(Both).pipe(Middleware.around(Fault.fail({ code: 403 }, { when: { name: "a" } }))))
  expect(yield* storedVersions(Both)).toEqual(["v1", "v2"])
  expect(yield* Crd.migrate(Both)).toEqual({ objects: 1, removedVersions: ["v1"] })
  expect(yield* storedVersions(Both)).toEqual(["v2"])
  expect(yield* Crd.migrate(Both)).toEqual({ objects: 0, removedVersions: [] })

  yield* Crd.install(V2, { dropVersions: ["v1"] })
  const after = yield* get(V2, "a")
  expect(after.spec).toEqual({ size: 1 })
  expect(after.metadata.resourceVersion).not.toBe(before.metadata.resourceVersion)
})

onCluster("a kind needs no spec, and can have rules at its root", function* () {
  const rules = [{ rule: "self.metadata.name == self.data.owner", message: "is named after its owner" }]
  const Note = Crd.make({ ...names(), version: "v1", fields: S.Struct({ data: S.Struct({ owner: S.String }) }), rules })
  const Marker = Crd.make({ ...names(), version: "v1" })
  const { spec: stored } = yield* Crd.install(Note)
  expect(stored.versions[0].schema.openAPIV3Schema["x-kubernetes-validations"]).toEqual(rules)
  yield* Crd.install(Marker)
  expect((yield* create(Note, { metadata: { name: "ada" }, data: { owner: "ada" } })).data).toEqual({ owner: "ada" })
  expect((yield* Effect.flip(create(Note, { metadata: { name: "b" } }))).reason._tag).toBe("Invalid")
  expect(yield* create(Marker, { metadata: { name: "m" } })).not.toHaveProperty("spec")
})

it("does not require a field that has a default", () => {
  const { definition } = Crd.make({
    ...names(),
    version: "v1",
    spec: S.Struct({ a: S.Int, b: S.Int.annotate({ default: 1 }) }),
  })
  expect(definition.spec.versions[0].schema.openAPIV3Schema.properties.spec.required).toEqual(["a"])
})

it("refuses misspelt rules, and versions that do not belong together", () => {
  const shared = { ...names(), version: "v1" }
  const misspelt = [{ rule: "true", mesage: "no" }]
  expect(() => Crd.make({ ...shared, spec, rules: misspelt })).toThrow('rules: "mesage" is not a key')
  expect(() => Crd.make({ ...shared, spec: spec.annotate({ "x-kubernetes-validations": misspelt }) })).toThrow(
    'spec: "mesage"',
  )
  expect(() => Crd.make({ ...shared, fields: S.Struct({ metadata: spec }) })).toThrow("fields.metadata")
  const [V1, V2] = versions(shared)
  expect(() => Crd.addVersion(V2, versions()[0])).toThrow("the same group")
  expect(() => Crd.addVersion(V1, V1)).toThrow("v1 is there already")
  expect(() => Crd.addVersion(V2, Crd.make({ ...shared, spec: S.Struct({ other: S.Int }) }))).toThrow("give toStorage")
})
