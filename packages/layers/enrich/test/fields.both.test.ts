import { expect } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { create, Patch, patch } from "@kubeverb/crud"
import { diagnosisOf } from "@kubeverb/enrich"
import { ConfigMap, Deployment, Pod, RoleBinding, Secret, StatefulSet } from "@kubeverb/kinds"
import { installCrd, onCluster } from "@kubeverb/test/cluster"
import { diagnosed, diagnosis } from "./diagnosed.ts"

const metadata = { name: "x" }
const podSpec = (container = {}) => ({ containers: [{ name: "app", image: "app", ...container }] })
const workload = (app: string, container = {}) => ({
  metadata,
  spec: { selector: { matchLabels: { app } }, template: { metadata: { labels: { app } }, spec: podSpec(container) } },
})

onCluster("a field that another manager owns", function* () {
  yield* apply(ConfigMap, { metadata, data: { a: "1" } }, { fieldManager: "alice" })
  const error = yield* diagnosed(apply(ConfigMap, { metadata, data: { a: "2" } }))
  expect(diagnosisOf(error, "FieldOwnedByOther").conflicts).toEqual([{ manager: "alice", field: ".data.a" }])
  expect(diagnosisOf(error, "ObjectMissing")).toBeUndefined()
  expect(error.diagnosis.summary).toBe(`The manager "alice" owns .data.a.`)

  yield* patch(ConfigMap, "x", Patch.merge({ data: { b: "1" } }))
  expect((yield* diagnosis(apply(ConfigMap, { metadata, data: { b: "2" } }))).summary).toContain("own name")
})

onCluster("an unknown field, in an apply, a create and a patch", function* () {
  const spec = { type: "object", properties: { size: { type: "integer" } } }
  const schema = { openAPIV3Schema: { type: "object", properties: { spec } } }
  const Widget = yield* installCrd("Widget", "widgets", { schema })
  yield* apply(ConfigMap, { metadata, data: { note: `strict decoding error: unknown field "decoy"` } })
  for (const [call, fields] of [
    [apply(Deployment, workload("a", { imag: "x" })), [`spec.template.spec.containers[name="app"].imag`]],
    [apply(Widget, { metadata, spec: { sise: 1 } }), ["spec.sise"]],
    [create(Widget, { metadata, spec: { sise: 1 } }), ["spec.sise"]],
    [create(ConfigMap, { metadata, dat: {}, more: 1 }), ["dat", "more"]],
    [patch(ConfigMap, "x", Patch.merge({ dat: {} })), ["dat"]],
  ]) {
    expect(yield* diagnosis(call)).toMatchObject({ _tag: "UnknownField", fields })
  }
})

onCluster("an apply's 500 for a wrong type or a repeated key, with no value quoted", function* () {
  const error = yield* diagnosed(apply(Secret, { metadata, stringData: { pin: 987654, on: true } }))
  expect([error.code, error.diagnosis._tag]).toEqual([500, "MalformedField"])
  expect(error.diagnosis.problems).toHaveLength(2)
  expect(error.diagnosis.problems).toContainEqual({ field: "stringData.pin", problem: "expected string" })
  expect(error.message + JSON.stringify(error.diagnosis)).not.toContain("987654")

  expect(
    (yield* diagnosis(apply(Deployment, workload("a", { env: [{ name: "A" }, { name: "A" }] })))).problems,
  ).toEqual([
    { field: `spec.template.spec.containers[name="app"].env`, problem: `duplicate entries for key [name="A"]` },
  ])
})

onCluster("an apply's 500 for a list item with no key", function* () {
  const found = yield* diagnosis(apply(Deployment, workload("a", { env: [null] })))
  expect(found.problems).toMatchObject([{ field: `spec.template.spec.containers[name="app"].env` }])
})

onCluster("an immutable field, in each of the server's wordings", function* () {
  for (const [kind, make, field] of [
    [Deployment, workload, "spec.selector"],
    [StatefulSet, workload, "spec"],
    [ConfigMap, (a) => ({ metadata, immutable: true, data: { a } }), "data"],
    [Pod, (a) => ({ metadata, spec: podSpec({ command: [a] }) }), "spec"],
    [
      RoleBinding,
      (name) => ({ metadata, roleRef: { apiGroup: "rbac.authorization.k8s.io", kind: "Role", name } }),
      "roleRef",
    ],
  ]) {
    yield* apply(kind, make("a"))
    expect(yield* diagnosis(apply(kind, make("b")))).toMatchObject({ _tag: "ImmutableField", fields: [field] })
  }
  const labelled = apply(Secret, { metadata: { ...metadata, labels: { a: "field is immutable" } } })
  expect(yield* diagnosis(labelled)).toBeUndefined()
})
