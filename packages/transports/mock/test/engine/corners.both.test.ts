// Where the real server does what nobody would guess.
import { expect } from "@effect/vitest"
import { onCluster } from "@kubeverb/test/cluster"
import { causes, configMaps, freeForm, get, integer, keyedList, owners, patch, send, struct, widgets } from "./http.ts"

const scale = { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" }
const scalable = widgets(struct({ replicas: integer }), { subresources: { status: {}, scale } })
const scaleOf = (replicas: number) => ({
  apiVersion: "autoscaling/v1",
  kind: "Scale",
  metadata: { name: "a" },
  spec: { replicas },
})

onCluster("an owner reference that is repeated whole is dropped, with a warning", function* () {
  const { create, one } = yield* configMaps
  const owner = { apiVersion: "v1", kind: "ConfigMap", name: "owner", uid: "1" }
  const { body, warning } = yield* create({ metadata: { ownerReferences: [owner, owner] } })
  expect(body.metadata.ownerReferences).toEqual([owner])
  expect(warning).toMatch(/ownerReferences contains duplicate entries.*observed: 1/)
  const again = yield* patch("json", one, [{ op: "add", path: "/metadata/ownerReferences/-", value: owner }])
  expect(again.body).toEqual(body)
})

onCluster("a finalizer needs a domain on a ConfigMap, but not on a custom resource", function* () {
  const bare = { metadata: { finalizers: ["bare"] } }
  expect(causes(yield* (yield* configMaps).create(bare))).toEqual(["FieldValueInvalid metadata.finalizers[0]"])
  expect((yield* (yield* widgets(freeForm)).create(bare, "?dryRun=All")).code).toBe(201)
})

onCluster("an immutable ConfigMap cannot be applied twice with empty binaryData", function* () {
  const { apply } = yield* configMaps
  expect((yield* apply("a", { immutable: true, binaryData: {} })).code).toBe(201)
  expect(causes(yield* apply("a", { immutable: true, binaryData: {} }))).toEqual(["FieldValueForbidden binaryData"])
})

onCluster("an empty list does not clear the managers of a custom resource", function* () {
  const { apply, one } = yield* widgets(freeForm)
  const { body } = yield* apply("a", { spec: { size: 1 } })
  expect((yield* patch("merge", one, { metadata: { managedFields: [] } })).body).toEqual(body)
})

onCluster("empty metadata that was applied to a custom resource is stored, though never shown", function* () {
  const { apply, one } = yield* widgets(freeForm)
  const { metadata } = (yield* apply("a", { metadata: { finalizers: [] } })).body
  expect(metadata).not.toHaveProperty("finalizers")
  expect((yield* patch("merge", one, {})).body.metadata.resourceVersion).not.toBe(metadata.resourceVersion)
})

onCluster("an update that cannot be merged leaves an object with no managers", function* () {
  const { apply, one } = yield* widgets(struct({ items: keyedList }), { subresources: { status: {} } })
  yield* apply("a", { spec: { items: [{ name: "a" }] } })
  const { body } = yield* patch("json", `${one}/status`, [{ op: "remove", path: "/spec/items/0/name" }])
  expect([body.spec, owners(body)]).toEqual([{ items: [{ name: "a" }] }, {}])
})

onCluster("a null status can be applied where there is none", function* () {
  const { apply } = yield* scalable
  yield* apply("a")
  const { code, body } = yield* apply("b", { status: null }, "/status")
  expect([code, body.status]).toEqual([200, undefined])
})

onCluster("a custom resource with no replicas must be given some when it is scaled", function* () {
  const { create, one } = yield* scalable
  expect(causes(yield* create({ spec: "seven" }))).toContain("FieldValueInvalid .spec.replicas")
  yield* create({ spec: {} })
  expect((yield* patch("merge", `${one}/scale`, {})).code).toBe(400)
  expect((yield* patch("apply", `${one}/scale?fieldManager=a`, scaleOf(1))).code).toBe(500)
  expect((yield* patch("merge", `${one}/scale`, { spec: { replicas: 1 } })).body.spec).toEqual({ replicas: 1 })
})

onCluster("on a Scale, an updater of the replicas is one of autoscaling/v1", function* () {
  const { create, one } = yield* scalable
  yield* create({ spec: { replicas: 1 } }, "?fieldManager=a")
  const { body } = yield* patch("apply", `${one}/scale?fieldManager=b`, scaleOf(2))
  expect(body.message).toContain('conflict with "a" using autoscaling/v1')
  yield* send("PUT", `${one}/scale?fieldManager=b`, scaleOf(1))
  expect((yield* get(one)).metadata.managedFields.map(({ manager }) => manager)).toEqual(["a", "a"])
})
