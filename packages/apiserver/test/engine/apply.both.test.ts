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
  owners,
  patch,
  send,
  string,
  struct,
  widgets,
} from "./http.ts"

const items = (...names: Array<string>) => ({ spec: { items: names.map((name) => ({ name })) } })

onCluster("a shared field stays until its last owner lets go", function* () {
  const { apply } = yield* configMaps
  yield* apply("alice", { data: { both: "1", a: "1" } })
  yield* apply("bob", { data: { both: "1" } })
  expect((yield* apply("alice", { data: { a: "1" } })).body.data).toEqual({ a: "1", both: "1" })
  const { body } = yield* apply("bob")
  expect([body.data, owners(body)]).toEqual([{ a: "1" }, { alice: { "f:data": { "f:a": {} } } }])
})

onCluster("conflicts name every manager and field, and force takes the fields", function* () {
  const { apply, create } = yield* configMaps
  yield* create({ data: { a: "1", b: "1" } }, "?fieldManager=alice")
  yield* apply("carol", { data: { c: "1" } })
  const data = { a: "2", b: "2", c: "2" }
  expect((yield* apply("alice", { data })).body.message).toBe(
    'Apply failed with 3 conflicts: conflicts with "alice" using v1:\n- .data.a\n- .data.b\nconflicts with "carol":\n- .data.c',
  )
  expect(owners((yield* apply("bob", { data }, "force=true")).body)).toEqual({
    alice: { "f:data": {} },
    bob: { "f:data": { "f:a": {}, "f:b": {}, "f:c": {} } },
  })
})

onCluster("the applied order of a keyed list wins around the items of others", function* () {
  const { apply } = yield* widgets(struct({ items: keyedList }))
  yield* apply("alice", items("a", "b", "c"))
  yield* apply("bob", items("x"))
  expect((yield* apply("alice", items("c", "new", "a"))).body.spec).toEqual(items("c", "x", "new", "a").spec)
})

onCluster("sets merge, while atomic lists and maps conflict as a whole", function* () {
  const list = { type: "array", items: string }
  const whole = { type: "object", additionalProperties: string, "x-kubernetes-map-type": "atomic" }
  const { apply } = yield* widgets(struct({ list, whole, set: { ...list, "x-kubernetes-list-type": "set" } }))
  yield* apply("alice", { spec: { list: ["a"], set: ["a"], whole: { a: "1" } } })
  const spec = { list: ["b"], set: ["b"], whole: { b: "1" } }
  expect(causes(yield* apply("bob", { spec }))).toEqual([
    "FieldManagerConflict .spec.list",
    "FieldManagerConflict .spec.whole",
  ])
  expect((yield* apply("bob", { spec }, "force=true")).body.spec).toEqual({ ...spec, set: ["a", "b"] })
})

onCluster("a key that is left out counts as its default", function* () {
  const { apply } = yield* deployments
  const labels = { app: "a" }
  const spec = (port: object) => ({
    selector: { matchLabels: labels },
    template: {
      metadata: { labels },
      spec: { containers: [{ name: "c", image: "i", ports: [{ containerPort: 80, ...port }] }] },
    },
  })
  yield* apply("alice", { spec: spec({ name: "web" }) })
  expect(causes(yield* apply("bob", { spec: spec({ name: "http", protocol: "TCP" }) }))).toEqual([
    'FieldManagerConflict .spec.template.spec.containers[name="c"].ports[containerPort=80,protocol="TCP"].name',
  ])
})

onCluster("an unknown field, a wrong type and a repeated key each get a 500 with no reason", function* () {
  const { apply } = yield* widgets(struct({ items: keyedList, size: integer }))
  for (const [fields, words] of [
    [{ spec: { shape: 1 } }, ".spec.shape: field not declared in schema"],
    [{ spec: { size: "1" } }, ".spec.size: expected numeric (int or float), got string"],
    [items("a", "a"), '.spec.items: duplicate entries for key [name="a"]'],
  ] as const) {
    const { code, body } = yield* apply("alice", fields)
    expect([code, body.reason, body.message]).toEqual([500, undefined, expect.stringContaining(words)])
  }
})

onCluster("status has managers of its own, and an apply to it never creates", function* () {
  const { apply } = yield* widgets(freeForm, { subresources: { status: {} } })
  const both = (n: number) => ({ spec: { n }, status: { n } })
  expect((yield* apply("operator", both(1), "/status")).code).toBe(404)
  expect((yield* apply("user", both(1))).body.status).toBeUndefined()
  const { body } = yield* apply("operator", both(2), "/status")
  expect([body.spec, body.status, body.metadata.generation]).toEqual([{ n: 1 }, { n: 2 }, 1])
  expect(owners(body)).toEqual({ user: { "f:spec": { "f:n": {} } }, operator: { "f:status": { "f:n": {} } } })
})

onCluster("scaling takes the number of replicas from its applier", function* () {
  const scale = { specReplicasPath: ".spec.size", statusReplicasPath: ".status.size" }
  const { apply, one } = yield* widgets(freeForm, { subresources: { scale } })
  yield* apply("alice", { spec: { size: 1 } })
  expect((yield* patch("merge", `${one}/scale?fieldManager=hpa`, { spec: { replicas: 3 } })).body).toMatchObject({
    kind: "Scale",
    spec: { replicas: 3 },
    status: { replicas: 0 },
  })
  expect((yield* apply("alice", { spec: { size: 1 } })).body.message).toMatch(
    /"hpa" with subresource "scale".*: .spec.size$/,
  )
})

onCluster("cleared managedFields stay clear until an apply, which meets before-first-apply", function* () {
  const { apply, create, one } = yield* configMaps
  yield* create({ data: { a: "1" } })
  yield* patch("merge", one, { metadata: { managedFields: [] } })
  expect(owners((yield* patch("merge", one, { data: { b: "1" } })).body)).toEqual({})
  expect((yield* apply("alice", { data: { b: "2" } })).body.message).toContain('"before-first-apply"')
})

onCluster("past ten updaters, the oldest become ancient-changes", function* () {
  const { create, one } = yield* configMaps
  yield* create({ data: { a: "1" } }, "?fieldManager=a")
  for (const name of "bcdefghijk") yield* patch("merge", `${one}?fieldManager=${name}`, { data: { [name]: "1" } })
  expect(owners(yield* get(one))["ancient-changes"]).toEqual({ "f:data": { ".": {}, "f:a": {}, "f:b": {} } })
})

onCluster("kubectl may take over what its client-side apply set", function* () {
  const { apply, create, object } = yield* configMaps
  const annotations = {
    "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(object({ data: { a: "1" } })),
  }
  yield* create({ metadata: { annotations }, data: { a: "1", b: "1" } })
  expect(causes(yield* apply("kubectl", { data: { a: "2", b: "2" } }))).toEqual(["FieldManagerConflict .data.b"])
  expect((yield* apply("kubectl", { data: { a: "2" } })).body.data).toEqual({ a: "2", b: "1" })
})

onCluster("an apply may be YAML, where a date stays text", function* () {
  const { one } = yield* configMaps
  const yaml = "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: a}\ndata:\n  <<: {day: 2020-01-01}\n  time: 1:30\n"
  expect((yield* patch("apply", `${one}?fieldManager=m`, yaml)).body.data).toEqual({ day: "2020-01-01", time: "1:30" })
  expect((yield* patch("apply", `${one}?fieldManager=m`, "a: [")).code).toBe(400)
})

onCluster("keys such as __proto__ are plain data in every kind of write", function* () {
  const { apply, one } = yield* widgets(freeForm)
  const spec = JSON.parse('{"__proto__":{"a":1},"constructor":{"prototype":{"b":1}}}')
  yield* apply("alice", { spec })
  yield* patch("merge", one, '{"spec":{"__proto__":{"c":1},"toString":{"d":1}}}')
  yield* patch("json", one, [{ op: "copy", from: "/spec/__proto__", path: "/spec/constructor/__proto__" }])
  const { body } = yield* send("PUT", one, yield* get(one))
  expect(JSON.stringify(body.spec)).toBe(
    '{"__proto__":{"a":1,"c":1},"constructor":{"__proto__":{"a":1,"c":1},"prototype":{"b":1}},"toString":{"d":1}}',
  )
  expect(Object.keys(Object.prototype)).toEqual([])
})

onCluster("an apply that only reorders a list gives its manager a time", function* () {
  const { apply } = yield* widgets(struct({ set: { type: "array", items: string, "x-kubernetes-list-type": "set" } }))
  yield* apply("alice", { spec: { set: ["x", "z"] } })
  const timeOf = ({ body }, name: string) => body.metadata.managedFields.find(({ manager }) => manager === name).time
  expect(timeOf(yield* apply("bob", { spec: { set: ["x", "z"] } }), "bob")).toBeUndefined()
  expect(timeOf(yield* apply("carol", { spec: { set: ["z", "x"] } }), "carol")).toEqual(expect.any(String))
})
