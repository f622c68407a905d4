import { expect, it } from "@effect/vitest"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Random } from "effect"
import { TestClock } from "effect/testing"
import { get, send, watch } from "./http.ts"

const core = "/api/v1/namespaces/default"
const rbac = "rbac.authorization.k8s.io/v1"
const whoAmI = (token: string) =>
  send("POST", "/apis/authentication.k8s.io/v1/selfsubjectreviews", {}, { authorization: `Bearer ${token}` })

it.effect("a seed decides every uid, generated name, address and token, and without one they differ", () =>
  Effect.gen(function* () {
    const service = { metadata: { generateName: "a-" }, spec: { type: "NodePort", ports: [{ port: 80 }] } }
    const run = Effect.all([
      get(core),
      send("POST", `${core}/services`, service),
      send("POST", `${core}/serviceaccounts`, { metadata: { name: "a" } }),
      send("POST", `${core}/serviceaccounts/a/token`, {}),
    ]).pipe(Effect.provide(Mock.layer()))
    const first = yield* Random.withSeed(run, 1)
    expect(first[1].body.metadata.uid).toMatch(/^[\da-f]{8}-[\da-f]{4}-4[\da-f]{3}-[89ab][\da-f]{3}-[\da-f]{12}$/)
    expect(yield* Random.withSeed(run, 1)).toEqual(first)
    expect(yield* Random.withSeed(run, 2)).not.toEqual(first)
    expect(yield* run).not.toEqual(yield* run)
  }),
)

it.effect("a clock of its own gives the timestamps, ends watches and expires tokens", () =>
  Effect.gen(function* () {
    const clock = yield* TestClock.make()
    yield* clock.setTime(Date.parse("2030-01-01T00:00:00Z"))
    yield* Effect.gen(function* () {
      const account = yield* send("POST", `${core}/serviceaccounts`, { metadata: { name: "a" } })
      expect(account.body.metadata.creationTimestamp).toBe("2030-01-01T00:00:00Z")
      const { token } = (yield* send("POST", `${core}/serviceaccounts/a/token`, {})).body.status
      const events = yield* watch(`${core}/secrets?watch=1&timeoutSeconds=5`)
      expect((yield* whoAmI(token)).code).toBe(201)
      yield* clock.adjust("2 hours")
      expect(yield* events).toEqual([])
      expect((yield* whoAmI(token)).code).toBe(401)
    }).pipe(Effect.provide(Mock.layer({ clock })))
  }),
)

it.effect("each of its tokens is a user's", () =>
  Effect.gen(function* () {
    expect((yield* whoAmI("t")).body.status.userInfo).toEqual({
      username: "ann",
      groups: ["g", "system:authenticated"],
    })
    expect((yield* send("GET", `${core}/pods`, undefined, { authorization: "Bearer t" })).code).toBe(403)
    expect((yield* whoAmI("constructor")).code).toBe(401)
  }).pipe(Effect.provide(Mock.layer({ tokens: { t: { username: "ann", groups: ["g"] } } }))),
)

it.effect("an aggregated role has the rules of the roles that it selects, at any depth", () => {
  const labels = { "rbac.authorization.k8s.io/aggregate-to-view": "true" }
  const objects = [
    {
      apiVersion: rbac,
      kind: "ClusterRole",
      metadata: { name: "more", labels },
      rules: [{ apiGroups: ["a.example"], resources: ["things"], verbs: ["list"] }],
    },
    ...["view", "admin"].map((name) => ({
      apiVersion: rbac,
      kind: "RoleBinding",
      metadata: { name },
      roleRef: { kind: "ClusterRole", name },
      subjects: [{ kind: "User", name }],
    })),
  ]
  const paths = [`${core}/pods`, `${core}/secrets`, "/apis/a.example/v1/namespaces/default/things"]
  const codesOf = (user: string) =>
    Effect.forEach(paths, (path) =>
      Effect.map(send("GET", path, undefined, { "impersonate-user": user }), ({ code }) => code),
    )
  return Effect.gen(function* () {
    expect(yield* codesOf("view")).toEqual([200, 403, 404])
    expect(yield* codesOf("admin")).toEqual([200, 200, 404])
  }).pipe(Effect.provide(Mock.layer({ objects })))
})

it.effect("an object that it starts with replaces the server's own, and passes over validating admission", () => {
  const labels = { "pod-security.kubernetes.io/enforce": "restricted" }
  const objects = [
    { apiVersion: "v1", kind: "Namespace", metadata: { name: "default", labels } },
    { apiVersion: rbac, kind: "ClusterRole", metadata: { name: "view" } },
    { apiVersion: "v1", kind: "Pod", metadata: { name: "a" }, spec: { containers: [{ name: "a", image: "a" }] } },
  ]
  return Effect.gen(function* () {
    expect(yield* get(`/apis/${rbac}/clusterroles/view`)).not.toHaveProperty("aggregationRule")
    expect((yield* get(`${core}/pods`)).items).toHaveLength(1)
    expect((yield* send("POST", `${core}/pods`, { ...objects[2], metadata: { name: "b" } })).code).toBe(403)
  }).pipe(Effect.provide(Mock.layer({ objects })))
})

it.effect.each([
  { tokens: { t: "ann" } },
  { tokens: { "": { username: "ann" } } },
  { clock: Date.now },
  { objects: {} },
  { controllers: "false" },
  { workloads: { podStartUp: 1 } },
  { pods: { a: { log: "" } } },
  { pods: { a: { exec: "ls" } } },
  { tokens: { t: { username: "ann", group: ["g"] } } },
])("a bad option fails the layer: %j", (options) =>
  Effect.map(Effect.flip(Effect.provide(Effect.void, Mock.layer(options as never))), (error) => {
    expect([error.reason._tag, error.message]).toEqual([
      "InvalidRequest",
      expect.stringContaining(Object.keys(options)[0]!),
    ])
  }),
)
