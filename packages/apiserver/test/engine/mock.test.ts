import { describe, expect, it } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Layer } from "effect"
import { TestClock } from "effect/testing"
import { configMaps, freeForm, get, integer, names, patch, send, string, struct, watch } from "./http.ts"

const onMock = (name: string, options: Mock.Options, body: () => Effect.gen.Return<void, unknown, any>) =>
  it.effect(name, () => Effect.provide(Effect.scoped(Effect.gen(body)), Mock.layer(options)) as Effect.Effect<void>)

const crdPath = "/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.example.com"
const widgetsIn = (version = "v1") => `/apis/example.com/${version}/namespaces/default/widgets`
const maps = "/api/v1/namespaces/default/configmaps"

const version = (name: string, spec: object = freeForm) => ({
  name,
  served: true,
  storage: name === "v1",
  schema: { openAPIV3Schema: struct({ spec, status: freeForm }) },
  subresources: { status: {} },
})
const crd = (versions = [version("v1")], more = {}) => ({
  apiVersion: "apiextensions.k8s.io/v1",
  kind: "CustomResourceDefinition",
  metadata: { name: "widgets.example.com" },
  spec: { group: "example.com", scope: "Namespaced", names: { kind: "Widget", plural: "widgets" }, versions, ...more },
})
const widget = (metadata = {}, fields = {}) => ({
  apiVersion: "example.com/v1",
  kind: "Widget",
  metadata: { name: "w", ...metadata },
  ...fields,
})
const map = (name: string, owners: Array<string> = [], metadata = {}) => ({
  apiVersion: "v1",
  kind: "ConfigMap",
  metadata: {
    name,
    uid: name,
    ownerReferences: owners.map((uid) => ({
      apiVersion: "v1",
      kind: "ConfigMap",
      name: uid,
      uid,
      blockOwnerDeletion: true,
    })),
    ...metadata,
  },
})
const held = { finalizers: ["example.com/hold"] }
const letGo = (path: string) => patch("merge", path, { metadata: { finalizers: null } })

describe("starting", () => {
  const objects = [
    widget({ namespace: "shop", uid: "given", resourceVersion: "900" }, { status: { ready: true } }),
    map("a"),
    crd(),
  ]
  onMock(
    "takes objects in any order, with their status and uid, and makes namespaces",
    { objects, namespace: "team" },
    function* () {
      expect(yield* get("/apis/example.com/v1/namespaces/shop/widgets/w")).toMatchObject({
        metadata: { uid: "given", generation: 1 },
        status: { ready: true },
      })
      expect((yield* Transport).namespace).toBe("team")
      expect(names(yield* get("/api/v1/namespaces/team/configmaps"))).toEqual(["a"])
    },
  )

  it.effect.each([
    [widget(), "UnknownKind", "no Widget in example.com/v1"],
    [map("Upper"), "Invalid", "metadata.name"],
    [{ ...map("a"), dta: {} }, "BadRequest", 'unknown field "dta"'],
    [{ metadata: {} }, "InvalidRequest", "apiVersion"],
    [null, "InvalidRequest", "apiVersion"],
  ])("fails with a typed error on a bad object (%#)", ([object, reason, words]) =>
    Effect.gen(function* () {
      const error = yield* Effect.flip(Layer.build(Mock.layer({ objects: [object as never] })))
      expect([error.reason._tag, error.message]).toEqual([reason, expect.stringContaining(words as string)])
    }),
  )

  onMock("shares nothing with another mock", { objects: [map("a")] }, function* () {
    expect(names(yield* Effect.provide(get(maps), Mock.layer()))).toEqual([])
    expect(names(yield* get(maps))).toEqual(["a"])
  })
})

describe("time", () => {
  onMock("comes from the Clock, and alone makes no write of an apply", {}, function* () {
    const { apply } = yield* configMaps
    yield* TestClock.adjust("90 seconds")
    const { body } = yield* apply("alice", { data: { a: "1", b: null } })
    expect(body.metadata.creationTimestamp).toBe("1970-01-01T00:01:30Z")
    yield* TestClock.adjust("1 hour")
    expect((yield* apply("alice", { data: { a: "1", b: null } })).body).toEqual(body)
  })

  onMock("brings a watch a bookmark each minute, and one as it ends", {}, function* () {
    const events = yield* watch(`${maps}?watch=1&allowWatchBookmarks=1&timeoutSeconds=90`)
    const { resourceVersion } = (yield* send("POST", "/api/v1/namespaces", { metadata: { name: "n" } })).body.metadata
    yield* TestClock.adjust("90 seconds")
    const bookmark = {
      type: "BOOKMARK",
      object: { apiVersion: "v1", kind: "ConfigMap", metadata: { resourceVersion } },
    }
    expect(yield* events).toEqual([bookmark, bookmark])
  })
})

onMock(
  "after a compaction, old watches and pages are gone and open watches go on",
  { objects: [map("a"), map("b")] },
  function* () {
    const { metadata } = yield* get(`${maps}?limit=1`)
    const from = `${maps}?watch=1&resourceVersion=${metadata.resourceVersion}`
    const open = yield* watch(from, 2)
    yield* send("DELETE", `${maps}/a`)
    yield* (yield* Mock.MockCluster).compact
    yield* send("DELETE", `${maps}/b`)
    expect(yield* open).toMatchObject([{ type: "DELETED" }, { type: "DELETED" }])
    expect(yield* yield* watch(from)).toMatchObject([{ type: "ERROR", object: { code: 410, reason: "Expired" } }])
    expect(yield* get(`${maps}?limit=1&continue=${metadata.continue}`)).toMatchObject({ code: 410, reason: "Expired" })
  },
)

describe("a CRD", () => {
  const versions = [
    version("v1", struct({ a: string, b: string })),
    version("v2", struct({ a: string })),
    version("v2beta1"),
  ]
  const objects = [widget({}, { spec: { a: "1", b: "1" } })]

  onMock("serves one object in each of its versions", { objects: [crd(versions), ...objects] }, function* () {
    expect(yield* get(`${widgetsIn("v2")}/w`)).toEqual(
      expect.objectContaining({ apiVersion: "example.com/v2", spec: { a: "1" } }),
    )
    expect((yield* get("/apis/example.com")).versions.map(({ version }) => version)).toEqual(["v2", "v1", "v2beta1"])
  })

  const conversion = {
    strategy: "Webhook",
    webhook: { conversionReviewVersions: ["v1"], clientConfig: { url: "https://localhost/" } },
  }
  onMock(
    "with a conversion webhook says that it cannot convert",
    { objects: [crd(versions, { conversion }), ...objects] },
    function* () {
      expect((yield* get(`${widgetsIn("v2")}/w`)).message).toContain("does not support conversion webhooks")
    },
  )

  onMock(
    "that changes gives old objects its defaults, and lets them stay invalid",
    { objects: [crd(), ...objects] },
    function* () {
      const schema = struct({ a: { ...string, minLength: 3 }, n: { ...integer, default: 7 } })
      yield* patch("merge", crdPath, { spec: { versions: [version("v1", schema)] } })
      expect((yield* get(`${widgetsIn()}/w`)).spec).toEqual({ a: "1", n: 7 })
      expect((yield* patch("merge", `${widgetsIn()}/w`, { spec: { n: 8 } })).code).toBe(200)
      expect((yield* patch("merge", `${widgetsIn()}/w`, { spec: { a: "2" } })).code).toBe(422)
    },
  )

  onMock("that is deleted takes its objects and its watches with it", { objects: [crd(), widget(held)] }, function* () {
    const events = yield* watch(`${widgetsIn()}?watch=1`)
    yield* send("DELETE", crdPath)
    expect((yield* send("POST", widgetsIn(), widget({ name: "late" }))).code).toBe(403)
    yield* letGo(`${widgetsIn()}/w`)
    expect((yield* events).map(({ type }) => type)).toEqual(["ADDED", "MODIFIED", "DELETED"])
    expect([(yield* send("GET", crdPath)).code, (yield* send("GET", widgetsIn())).code]).toEqual([404, 404])
  })
})

describe("garbage collection", () => {
  const objects = [
    map("grandchild", ["child"]),
    map("child", ["owner"]),
    map("shared", ["owner", "other"]),
    map("owner"),
    map("other"),
  ]
  const on = { objects }

  for (const [options, left] of [
    [{ garbageCollection: false }, 4],
    [{ controllers: false }, 4],
    [{ controllers: false, garbageCollection: true }, 2],
    [{ controllers: false, workloads: true }, 2],
  ] as const) {
    onMock(`leaves ${left} objects with ${JSON.stringify(options)}`, { objects, ...options }, function* () {
      yield* send("DELETE", `${maps}/owner`)
      expect(names(yield* get(maps))).toHaveLength(left)
    })
  }

  onMock("deletes what has no owner left", on, function* () {
    yield* send("DELETE", `${maps}/owner`)
    expect(names(yield* get(maps))).toEqual(["other", "shared"])
    expect((yield* get(`${maps}/shared`)).metadata.ownerReferences).toMatchObject([{ uid: "other" }])
  })

  onMock("orphans dependents when asked to", on, function* () {
    yield* send("DELETE", `${maps}/owner`, { propagationPolicy: "Orphan" })
    expect(names(yield* get(maps))).toEqual(["child", "grandchild", "other", "shared"])
    expect((yield* get(`${maps}/child`)).metadata.ownerReferences).toBeUndefined()
  })

  onMock("keeps an owner in the foreground until its dependents are gone", on, function* () {
    yield* patch("merge", `${maps}/grandchild`, { metadata: held })
    yield* send("DELETE", `${maps}/owner`, { propagationPolicy: "Foreground" })
    expect(names(yield* get(maps))).toEqual(["child", "grandchild", "other", "owner", "shared"])
    yield* letGo(`${maps}/grandchild`)
    expect(names(yield* get(maps))).toEqual(["other", "shared"])
  })

  onMock("ends on owners that own each other", { ...on, objects: [map("a", ["b"]), map("b", ["a"])] }, function* () {
    yield* send("DELETE", `${maps}/a`, { propagationPolicy: "Foreground" })
    expect(names(yield* get(maps))).toEqual([])
  })

  onMock(
    "empties a deleted namespace",
    { objects: [map("a"), map("b", [], held)], namespace: "n", garbageCollection: true },
    function* () {
      yield* send("DELETE", "/api/v1/namespaces/n")
      expect(names(yield* get("/api/v1/namespaces/n/configmaps"))).toEqual(["b"])
      yield* letGo("/api/v1/namespaces/n/configmaps/b")
      expect((yield* get("/api/v1/namespaces/n")).code).toBe(404)
    },
  )
})

onMock("what it cannot serve gets an error that says so", {}, function* () {
  const statuses = yield* send("GET", "/api/v1/componentstatuses")
  expect([statuses.code, statuses.body.message]).toEqual([405, expect.stringContaining("mock does not support")])
  expect((yield* send("POST", maps, "k8s\0", { "content-type": "application/vnd.kubernetes.protobuf" })).code).toBe(415)
})

describe("limits", () => {
  const objects = [crd(), widget({}, { spec: { a: "x".repeat(1000) } })]
  const one = `${widgetsIn()}/w`
  const nested = (levels: number) => `${'{"spec":'.repeat(levels)}1${"}".repeat(levels)}`

  onMock("on the size of a body and of an object", { objects }, function* () {
    expect((yield* patch("merge", one, "{}".padEnd(3 * 2 ** 20))).code).toBe(200)
    expect((yield* patch("merge", one, "{}".padEnd(3 * 2 ** 20 + 1))).code).toBe(413)
    expect((yield* patch("merge", one, { spec: { a: "x".repeat(1.5 * 2 ** 20) } })).body.message).toContain("too large")
  })

  onMock("on nesting, whether sent or patched together", { objects }, function* () {
    expect((yield* patch("merge", one, nested(256))).code).toBe(200)
    expect((yield* patch("merge", one, nested(257))).body.message).toContain("exceeded max depth")
    expect((yield* patch("apply", `${one}?fieldManager=m`, `a: ${"[".repeat(20_000)}`)).code).toBe(400)
    expect((yield* patch("json", one, [{ op: "copy", from: "/spec", path: "/spec/b" }])).code).toBe(400)
  })

  onMock("on a JSON patch, and on the aliases of YAML", { objects }, function* () {
    const test = { op: "test", path: "/kind", value: "Widget" }
    expect((yield* patch("json", one, Array(10_000).fill(test))).code).toBe(200)
    expect((yield* patch("json", one, Array(10_001).fill(test))).code).toBe(413)
    const doublings = Array.from({ length: 60 }, (_, n) => ({ op: "copy", from: "/spec", path: `/spec/${n}` }))
    expect((yield* patch("json", one, doublings)).code).toBe(422)
    const aliases = Array.from({ length: 60 }, (_, n) => `k${n + 1}: &a${n + 1} [*a${n}, *a${n}]`)
    expect((yield* patch("apply", `${one}?fieldManager=m`, ["k0: &a0 [x]", ...aliases].join("\n"))).code).toBe(400)
  })

  onMock("on history", { objects: [map("a")] }, function* () {
    const from = Number((yield* get(maps)).metadata.resourceVersion)
    for (let n = 0; n < 11_001; n++) yield* patch("merge", `${maps}/a`, { data: { n: String(n) } })
    const first = (revision: number) => Effect.flatten(watch(`${maps}?watch=1&resourceVersion=${revision}`, 1))
    expect(yield* first(from)).toMatchObject([{ type: "ERROR", object: { code: 410 } }])
    expect(yield* first(from + 1001)).toMatchObject([{ object: { data: { n: "1001" } } }])
  })

  onMock("on the events that a watch leaves unread", { objects: [map("a")] }, function* () {
    const events = yield* watch(`${maps}?watch=1&resourceVersion=${(yield* get(maps)).metadata.resourceVersion}`)
    for (let n = 0; n <= 50_000; n++) yield* patch("merge", `${maps}/a`, { data: { n: String(n) } })
    expect((yield* events).length).toBe(50_000)
  })
})

// As the real server does. A transport refuses to send this, so it goes to the server directly.
onMock("a DELETE with a body ignores dryRun in its query", {}, function* () {
  const { create, one } = yield* configMaps
  yield* create()
  const headers = { "content-type": "application/json" }
  yield* (yield* Mock.MockCluster).serve({ method: "DELETE", path: one, query: { dryRun: "All" }, headers, body: "{}" })
  expect((yield* get(one)).code).toBe(404)
})
