import { expect } from "@effect/vitest"
import { onCluster } from "@kubeverb/test/cluster"
import {
  causes,
  configMaps,
  deployments,
  freeForm,
  get,
  integer,
  keyedList,
  patch,
  send,
  string,
  struct,
  widgets,
} from "./http.ts"

onCluster("a version-locked write succeeds once, through the status subresource too", function* () {
  const { create, one } = yield* widgets(freeForm, { subresources: { status: {} } })
  const { body } = yield* create({ spec: { n: 1 } })
  expect((yield* send("PUT", one, { ...body, spec: { n: 2 } })).body.metadata.generation).toBe(2)
  expect((yield* send("PUT", one, { ...body, spec: { n: 2 } })).code).toBe(409)
  expect((yield* send("PUT", `${one}/status`, { ...body, status: { n: 2 } })).code).toBe(409)
  expect(causes(yield* patch("merge", one, { metadata: { resourceVersion: null } }))).toEqual([
    "FieldValueInvalid metadata.resourceVersion",
  ])
})

onCluster("a dry run goes through the whole write and stores nothing", function* () {
  const { create, one } = yield* widgets(struct({ size: { ...integer, default: 1, maximum: 5 } }))
  expect((yield* create({ spec: {} }, "?dryRun=All")).body).toMatchObject({ kind: "Widget", spec: { size: 1 } })
  expect((yield* create({ spec: { size: 6 } }, "?dryRun=All")).code).toBe(422)
  const { body } = yield* create({ spec: {} })
  expect((yield* patch("merge", `${one}?dryRun=All`, { spec: { size: 2 } })).body.metadata.generation).toBe(2)
  yield* send("DELETE", one, { dryRun: ["All"] })
  expect(yield* get(one)).toEqual(body)
})

onCluster("finalizers keep a deleted object, which takes no new ones", function* () {
  const { create, one } = yield* configMaps
  yield* create({ metadata: { finalizers: ["example.com/a"] } })
  expect((yield* send("DELETE", one, { preconditions: { uid: "another" } })).code).toBe(409)
  expect((yield* send("DELETE", one)).body.metadata.deletionGracePeriodSeconds).toBe(0)
  expect((yield* create()).body.message).toBe('object is being deleted: configmaps "a" already exists')
  expect((yield* patch("merge", one, { metadata: { finalizers: ["example.com/b"] } })).code).toBe(422)
  expect((yield* patch("merge", one, { metadata: { finalizers: null } })).code).toBe(200)
  expect((yield* get(one)).code).toBe(404)
})

onCluster("generateName gives each object a name of its own", function* () {
  const { create } = yield* configMaps
  const { body } = yield* create({ metadata: { name: undefined, generateName: "x".repeat(70) } })
  expect(body).toMatchObject({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: expect.stringMatching(/^x{58}\w{5}$/) },
  })
})

onCluster("a built-in object comes back as the server's Go types write it", function* () {
  const { create } = yield* deployments
  const labels = { app: "a" }
  const container = { name: "c", image: "i", tty: false, args: [], securityContext: { privileged: false } }
  const template = { metadata: { labels, annotations: {} }, spec: { hostNetwork: false, containers: [container] } }
  const { spec } = (yield* create({
    spec: { replicas: 0, paused: false, selector: { matchLabels: labels }, template },
  })).body
  expect([spec.replicas, spec.paused, spec.template.metadata]).toEqual([0, undefined, { labels }])
  const { tty, args, resources, securityContext } = spec.template.spec.containers[0]
  expect([tty, args, resources, securityContext]).toEqual([undefined, undefined, {}, { privileged: false }])
  expect((yield* create({ spec: { replicas: "2" } })).body.message).toContain(
    "cannot unmarshal string into Go struct field DeploymentSpec.spec.replicas of type int32",
  )
})

onCluster("fieldValidation refuses, warns of or ignores unknown and repeated fields", function* () {
  const { path } = yield* configMaps
  const post = (mode: string) =>
    send("POST", `${path}?dryRun=All&fieldValidation=${mode}`, '{"metadata":{"name":"b","name":"a"},"extra":1}')
  expect((yield* post("Strict")).body.message).toContain(
    'strict decoding error: duplicate field "metadata.name", unknown field "extra"',
  )
  expect((yield* post("Warn")).warning).toBe(
    '299 - "duplicate field \\"metadata.name\\"", 299 - "unknown field \\"extra\\""',
  )
  expect(yield* post("Ignore")).toMatchObject({ code: 201, warning: undefined })
})

onCluster("a JSON patch departs from its RFC as the server's does", function* () {
  const { create, one } = yield* widgets(freeForm)
  yield* create({ spec: { list: [1, 2, 3] } })
  const { body } = yield* patch("json", one, [
    { op: "test", path: "/spec/missing", value: null },
    { op: "replace", path: "/spec/a~1b", value: 1 },
    { op: "replace", path: "/spec/list/-2", value: 9 },
    { op: "remove", path: "/spec/list/-1" },
    { op: "move", from: "/spec/list/0", path: "/spec/list/-" },
  ])
  expect(body.spec).toEqual({ "a/b": 1, list: [9, 1] })
  for (const path of ["/spec/missing", "/spec/list/2", "/spec/missing/a"]) {
    expect((yield* patch("json", one, [{ op: "remove", path }])).code).toBe(422)
  }
})

onCluster("a merge patch drops the nulls in a list, unless that replaces an object", function* () {
  const { create, one } = yield* widgets(freeForm)
  yield* create({ spec: { object: {}, number: 1 } })
  const list = [{ a: null }]
  const { body } = yield* patch("merge", one, { spec: { object: list, number: list, added: list } })
  expect(body.spec).toEqual({ object: list, number: [{}], added: [{}] })
  expect((yield* patch("strategic", one, {})).code).toBe(415)
})

onCluster("a CRD's schema reports all that is wrong", function* () {
  const { create } = yield* widgets(
    struct(
      {
        code: { ...string, pattern: "^(?i)[[:alpha:]]+$" },
        when: { ...string, format: "date-time" },
        colour: { ...string, enum: ["red"] },
        size: { ...integer, minimum: 1 },
        note: { ...string, maxLength: 2 },
        port: { "x-kubernetes-int-or-string": true },
        items: keyedList,
        id: string,
      },
      { required: ["id"] },
    ),
  )
  const spec = {
    code: "a1",
    when: "today",
    colour: "blue",
    size: 0,
    note: "abc",
    port: true,
    items: [{ name: "a" }, { name: "a" }],
  }
  expect(causes(yield* create({ spec })).toSorted((a: string, b: string) => a.localeCompare(b))).toEqual([
    "FieldValueDuplicate spec.items[1]",
    "FieldValueInvalid spec.code",
    "FieldValueInvalid spec.size",
    "FieldValueNotSupported spec.colour",
    "FieldValueRequired spec.id",
    "FieldValueTooLong spec.note",
    "FieldValueTypeInvalid spec.port",
    "FieldValueTypeInvalid spec.when",
  ])
  const { body } = yield* create({ spec: { id: "", code: "aB", note: "😀😀", size: null, unknown: 1 } })
  expect(body.spec).toEqual({ id: "", code: "aB", note: "😀😀" })
})

onCluster("each kind of 404 has its own form", function* () {
  const [maps, custom] = [yield* configMaps, yield* widgets(freeForm)]
  yield* maps.create()
  yield* custom.create()
  expect((yield* get(`${maps.path}/b`)).details).toEqual({ name: "b", kind: "configmaps" })
  expect((yield* get(`${maps.one}/status`)).details).toEqual({})
  expect((yield* get(`${custom.one}/status`)).details).toMatchObject({ name: "a", kind: "widgets" })
  expect(yield* send("GET", `${custom.path}x`)).toMatchObject({ code: 404, body: undefined })
  const nowhere = "/api/v1/namespaces/nowhere/configmaps"
  expect((yield* send("POST", nowhere, maps.object())).body.details).toEqual({ name: "nowhere", kind: "namespaces" })
  expect((yield* get(nowhere)).items).toEqual([])
})
