import { inspect } from "node:util"
import { it } from "@effect/vitest"
import {
  Check,
  Impersonation,
  KubeError,
  KubeRequest,
  LargeIntegers,
  ManagedFields,
  ObjectRef,
  Quantity,
  RequestInfo,
  retryOnConflict,
  Selector,
  Verb,
} from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import { json, scripted } from "@kubeverb/test/scripted"
import { Clock, Effect, Fiber, Result } from "effect"
import { TestClock } from "effect/testing"
import { describe, expect } from "vitest"

const value = Result.getOrThrow
const problem = (result) => result.failure

describe("RequestInfo", () => {
  it.each([
    ["GET /api/v1/namespaces/web/pods/shop/log", ["get", "v1", "web", "pods", "shop", "log"]],
    ["GET /apis/apps/v1/deployments", ["list", "apps/v1", undefined, "deployments", undefined, undefined]],
    ["GET /api/v1/watch/namespaces/web/pods", ["watch", "v1", "web", "pods", undefined, undefined]],
    ["DELETE /api/v1/namespaces/web/pods", ["deletecollection", "v1", "web", "pods", undefined, undefined]],
    ["PUT /api/v1/namespaces/web/finalize", ["update", "v1", undefined, "namespaces", "web", "finalize"]],
    ["POST /api/v1/namespaces/web/pods/shop%2F%65xec", ["create", "v1", "web", "pods", "shop", "exec"]],
  ])("reads %s", (line, expected) => {
    const [method, path] = line.split(" ")
    const { verb, apiVersion, namespace, plural, name, subresource } = RequestInfo.fromRequest({ method, path })!
    expect([verb, apiVersion, namespace, plural, name, subresource]).toEqual(expected)
  })

  it("tells a watch by its query, and gives nothing for a path with no resource", () => {
    const verb = (watch) => RequestInfo.fromRequest({ path: "/api/v1/pods", query: { watch } })?.verb
    expect(["true", "1", "false", "0"].map(verb)).toEqual(["watch", "watch", "list", "list"])
    for (const path of ["/version", "/apis/apps/v1", "/api/v1/%zz"])
      expect(RequestInfo.fromRequest({ path })).toBeUndefined()
  })
})

it("ObjectRef names an object with or without a namespace", () => {
  const ref = ObjectRef.to({ apiVersion: "apps/v1", kind: "Deployment" }, { name: "shop", namespace: "web" })
  expect([ObjectRef.key(ref), ObjectRef.groupKind(ref), ObjectRef.describe(ref)]).toEqual([
    "web/shop",
    "Deployment.apps",
    "Deployment web/shop",
  ])
  expect(ObjectRef.to({ apiVersion: "v1", kind: "Node" }, { name: "a", namespace: "" })).toStrictEqual({
    apiVersion: "v1",
    kind: "Node",
    name: "a",
  })
})

describe("Selector.matcher", () => {
  const pod = { metadata: { name: "a,b", labels: { app: "web", shard: "3" } }, spec: { hostNetwork: true } }
  it.each([
    [{}, true],
    [{ labels: { app: "web", tier: { not: "db" } } }, true],
    [{ labels: "app in (db, web), !canary, shard>2" }, true],
    [{ labels: "shard<3" }, false],
    [{ labels: "constructor" }, false],
    [{ labels: { app: { notIn: ["web"] } } }, false],
    [{ fields: { "metadata.name": "a,b", "spec.hostNetwork": "true", "spec.nodeName": "" } }, true],
    [{ fields: "spec.nodeName!=" }, false],
  ])("%j is %s", (selectors, expected) => expect(value(Selector.matcher(selectors))(pod)).toBe(expected))

  it("refuses what the server would", () => {
    for (const selectors of [
      { labels: "app in web" },
      { labels: "a=-b" },
      { labels: "a>b" },
      { fields: "a" },
      { fields: "a=b=c" },
    ]) {
      expect(Result.isFailure(Selector.matcher(selectors))).toBe(true)
    }
  })
})

it("Quantity is exact", () => {
  const parse = (text) => value(Quantity.parse(text))
  const compare = (left, right) => Quantity.compare(parse(left), parse(right))
  expect([compare("1Gi", "1024Mi"), compare("1G", "1Gi"), compare("9007199254740993", "9007199254740992")]).toEqual([
    0, -1, 1,
  ])
  expect(["0.5", "1024Mi", "1e3", "0.1n"].map((text) => value(Quantity.canonical(text)))).toEqual([
    "500m",
    "1Gi",
    "1e3",
    "1n",
  ])
  expect(Quantity.print(Quantity.sum(["100m", "0.2", "700m"].map(parse)))).toBe("1")
  expect(Quantity.toNumber(parse("1.5Ki"))).toBe(1536)
  expect(problem(Quantity.parse("1GB"))).toMatch(/"1GB" is not a quantity/)
})

it("Check names the option, and takes no NaN", () => {
  expect([value(Check.duration("a", "2 seconds")), value(Check.duration("a", 0, { min: 0 }))]).toEqual([2000, 0])
  for (const bad of [0, -1, Number.NaN, "soon", null, {}, "2 days"]) {
    expect(problem(Check.duration("timeout", bad, { max: "1 day" }))).toMatch(
      /^timeout must be a duration above zero and at most 1d/,
    )
  }
  for (const bad of [0, 1.5, Number.NaN, Infinity, "1"])
    expect(problem(Check.integer("size", bad))).toMatch(/^size must be a whole number/)
  expect(Check.firstProblem(Check.integer("a", 1), Check.oneOf("b", "z", ["x", "y"]))).toBe(
    `b must be one of "x", "y", but is "z"`,
  )
})

it("ManagedFields reads FieldsV1", () => {
  const entry = { fieldsV1: { "f:spec": { "f:ports": { 'k:{"port":80}': { ".": {}, "f:name": {} } } } } }
  expect(ManagedFields.paths(ManagedFields.fieldsOf(entry))).toEqual([
    ".spec.ports[port=80]",
    ".spec.ports[port=80].name",
  ])
  expect([ManagedFields.owns(entry, "spec", "ports"), ManagedFields.owns(entry, "status")]).toEqual([true, false])
  expect([{ port: 80, name: "a" }, { port: 81 }].map((item) => FieldSet.selectsItem('k:{"port":80}', item))).toEqual([
    true,
    false,
  ])
  expect(FieldSet.union([{ "f:a": {} }, { "f:a": { "f:b": {} } }])).toEqual({ "f:a": { ".": {}, "f:b": {} } })
})

it("Impersonation refuses an identity that HTTP would change", () => {
  expect(value(Impersonation.toHeaders({ user: "a", extra: { "x.io/Y": ["1"] } }))).toEqual({
    "impersonate-user": "a",
    "impersonate-extra-x.io%2f%59": ["1"],
  })
  for (const bad of [{ user: " " }, { user: "a\nb" }, { user: "a", groups: "g" }, undefined]) {
    expect(Result.isFailure(Impersonation.toHeaders(bad as never))).toBe(true)
  }
})

it("LargeIntegers gives back the digits of what was left alone, wherever it went", () => {
  const text = `{"a":9007199254740993,"b":9007199254740992,"list":[{"n":-9223372036854775807}],"s":":9007199254740993"}`
  expect(JSON.stringify(LargeIntegers.parseExactly(text))).toBe(text)
  const read = JSON.parse(text)
  expect(
    JSON.stringify(LargeIntegers.restore({ a: read.a, b: read.b, list: [{ n: 1 }, ...read.list], c: 2 ** 60 }, text)),
  ).toBe(
    `{"a":9007199254740993,"b":9007199254740992,"list":[{"n":1},{"n":-9223372036854775807}],"c":1152921504606847000}`,
  )
})

it("LargeIntegers refuses to guess between two integers that round alike", () => {
  const text = `{"list":[1700000000000000001,1700000000000000002]}`
  const { list } = JSON.parse(text)
  expect(JSON.stringify(LargeIntegers.restore({ list, more: 1 }, text))).toContain(text.slice(1, -1))
  for (const moved of [list.slice(0, 1), [1, ...list]])
    expect(() => LargeIntegers.restore({ list: moved }, text)).toThrow(RangeError)
})

describe("KubeError", () => {
  const notFound = (path, details) =>
    KubeError.fromResponse({ verb: "x", path }, json({ kind: "Status", details }, 404))
  const missing = (error) =>
    [KubeError.isObjectMissing, KubeError.isNamespaceMissing, KubeError.isRouteMissing].map((is) => is(error))

  it("tells the three kinds of 404 apart", () => {
    expect(missing(notFound("/api/v1/namespaces/web/pods/a", { kind: "pods", name: "a" }))).toEqual([
      true,
      false,
      false,
    ])
    expect(missing(notFound("/api/v1/namespaces/web", { kind: "namespaces", name: "web" }))).toEqual([
      true,
      false,
      false,
    ])
    expect(missing(notFound("/api/v1/namespaces/web/pods", { kind: "namespaces", name: "web" }))).toEqual([
      false,
      true,
      false,
    ])
    expect(missing(notFound("/api/v1/pots", {}))).toEqual([false, false, true])
    expect(missing(new Error("NotFound"))).toEqual([false, false, false])
  })

  it("reads Retry-After as seconds or as a date", () => {
    const asking = (headers) => KubeError.fromResponse({ verb: "x" }, { code: 429, headers, body: "" }).retryAfter(1000)
    expect([{ "retry-after": "3" }, { "retry-after": new Date(6000).toUTCString() }, {}].map(asking)).toEqual([
      3000,
      5000,
      undefined,
    ])
  })

  it("serialises with a circular cause, and prints as an Error", () => {
    const cert: Record<string, unknown> = {}
    const cause = Object.assign(new Error("bad name"), { code: "ERR_TLS", cert: Object.assign(cert, { issuer: cert }) })
    const error = KubeError.make({ verb: "get" }, { _tag: "Tls" }, "no trust", { cause })
    expect(JSON.parse(JSON.stringify(error))).toMatchObject({
      _tag: "KubeError",
      message: "get: no trust",
      cause: { message: "bad name", code: "ERR_TLS" },
    })
    expect(inspect(error)).toMatch(/^KubeError: get: no trust\n +at /)
  })
})

it.effect("retryOnConflict backs off from the time that a try takes, with jitter", () =>
  Effect.gen(function* () {
    const starts: Array<number> = []
    const conflict = KubeError.make({ verb: "x" }, { _tag: "Conflict" }, "changed")
    const attempt = Effect.flatMap(
      Clock.currentTimeMillis,
      (now) => (starts.push(now), Effect.delay(Effect.fail(conflict), 10)),
    )
    const fiber = yield* Effect.forkChild(Effect.flip(retryOnConflict(attempt, { times: 40 })))
    yield* TestClock.adjust("1 minute")
    expect(yield* Fiber.join(fiber)).toBe(conflict)
    const pauses = starts.slice(1).map((start, index) => start - starts[index]! - 10)
    expect([pauses.length, pauses[0]! <= 21, Math.max(...pauses) <= 251, Math.max(...pauses) > 100]).toEqual([
      40,
      true,
      true,
      true,
    ])
    expect(new Set(pauses).size).toBeGreaterThan(20)
  }),
)

it.effect.each([-1, Number.NaN, "5", null])("retryOnConflict refuses to try %s times", (times) =>
  Effect.map(Effect.flip(retryOnConflict(Effect.die("it ran"), { times })), ({ reason, message }) =>
    expect([reason._tag, message]).toEqual(["InvalidRequest", expect.stringContaining("times must be a whole number")]),
  ),
)

it.effect("of two resources with one kind, discovery takes the one that can be read", () => {
  const resource = (name, verbs) => ({ name, kind: "Template", namespaced: true, verbs })
  const { layer } = scripted(() =>
    json({ resources: [resource("processedtemplates", ["create"]), resource("templates", ["create", "get"])] }),
  )
  return Verb.collection("create", { apiVersion: "openshift.io/v1", kind: "Template" }).pipe(
    Effect.map((request) => expect(KubeRequest.url(request)).toBe("/apis/openshift.io/v1/namespaces/home/templates")),
    Effect.provide(layer),
  )
})
