import { expect, it } from "@effect/vitest"
import { Kind, KubeError, type KubeRequest } from "@kubeverb/core"
import { get } from "@kubeverb/crud"
import { enrichErrors } from "@kubeverb/enrich"
import { ConfigMap, Deployment } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { raw } from "@kubeverb/raw"
import { type Script, scripted } from "@kubeverb/test/scripted"
import { Effect, Fiber } from "effect"
import { TestClock } from "effect/testing"
import * as fc from "fast-check"

const answer = (code: number, body: unknown) => Effect.succeed({ code, headers: {}, body: JSON.stringify(body) })
const missing = (kind: string, name: string) => answer(404, { kind: "Status", details: { kind, name } })

const scriptedInWeb = (script: Script) => scripted(script, "web")

const noConfigMaps = ({ path }: KubeRequest) =>
  path.includes("configmaps") ? missing("configmaps", "c") : answer(200, {})
const failure = (call, layer) => Effect.flip(Effect.provide(call, layer))
const Widget = Kind.make({ apiVersion: "example.com/v1", kind: "Widget" })
const own = { _tag: "Frozen", summary: "The cluster is frozen.", remedy: "Wait." }

it.effect("sends nothing more on success, and one probe for many misses in a namespace", () =>
  Effect.gen(function* () {
    const { sent, layer } = scriptedInWeb(noConfigMaps)
    const misses = Effect.all(Array(20).fill(Effect.flip(get(ConfigMap, "c"))), { concurrency: 5 })
    const [, errors] = yield* Effect.provide(Effect.all([raw("/version"), misses]), layer.pipe(enrichErrors()))
    expect(errors.map(({ diagnosis }) => diagnosis._tag)).toEqual(Array(20).fill("ObjectMissing"))
    const probes = sent.filter(({ verb }) => verb !== "get").map(({ method, path }) => `${method} ${path}`)
    expect(probes).toEqual(["GET /version", "GET /api/v1/namespaces/web"])
  }),
)

it.effect("notices a deleted namespace within 10 seconds, and a created one at once", () => {
  let exists = true
  const { layer } = scriptedInWeb((request) =>
    exists || request.target ? noConfigMaps(request) : missing("namespaces", "web"),
  )
  const tag = Effect.map(Effect.flip(get(ConfigMap, "c")), ({ diagnosis }) => diagnosis._tag)
  return Effect.gen(function* () {
    expect(yield* tag).toBe("ObjectMissing")
    exists = false
    yield* TestClock.adjust(10_001)
    expect(yield* tag).toBe("NamespaceMissing")
    exists = true
    expect(yield* tag).toBe("ObjectMissing")
  }).pipe(Effect.provide(layer.pipe(enrichErrors())))
})

it.effect.each([
  ["fails", () => answer(500, {})],
  ["hangs", () => Effect.never],
  ["dies", () => Effect.die("bug")],
  ["meets a proxy's 404", () => answer(404, "no such page")],
] as const)("gives the original error when a probe %s", ([, probe]) =>
  Effect.gen(function* () {
    const { layer } = scriptedInWeb(({ target }) => (target ? missing(target.plural, "c") : probe()))
    for (const call of [get(ConfigMap, "c"), patchStatus(Deployment, { metadata: { name: "c" }, status: {} })]) {
      const fiber = yield* Effect.forkChild(failure(call, layer.pipe(enrichErrors())))
      yield* TestClock.adjust("5 seconds")
      const error = yield* Fiber.join(fiber)
      expect([error.diagnosis, error.message]).toEqual([undefined, (yield* failure(call, layer)).message])
    }
  }),
)

it.effect("does not call a kind unserved when its group is stale, or when nothing is served", () =>
  Effect.gen(function* () {
    const items = [{ metadata: { name: "example.com" }, versions: [{ version: "v1", freshness: "Stale" }] }]
    for (const probed of [answer(200, { items }), answer(404, "no such page")]) {
      const { layer } = scriptedInWeb(({ verb }) => (verb === "diagnose" ? probed : answer(404, "")))
      const error = yield* failure(get(Widget, "w"), layer.pipe(enrichErrors()))
      expect([error.reason._tag, error.diagnosis]).toEqual(["UnknownKind", undefined])
    }
  }),
)

it.effect("layered twice, it says and asks no more than once", () =>
  Effect.gen(function* () {
    const nothingWorks = ({ target }: KubeRequest) => (target ? missing("configmaps", "c") : answer(404, ""))
    for (const script of [noConfigMaps, nothingWorks]) {
      for (const call of [get(ConfigMap, "c"), get(Widget, "w")]) {
        const [once, twice] = [scriptedInWeb(script), scriptedInWeb(script)]
        const { message } = yield* failure(call, once.layer.pipe(enrichErrors()))
        expect((yield* failure(call, twice.layer.pipe(enrichErrors(), enrichErrors()))).message).toBe(message)
        expect(twice.sent).toEqual(once.sent)
      }
    }
  }),
)

it.effect("probes as the user whom the request impersonated", () =>
  Effect.gen(function* () {
    const { sent, layer } = scriptedInWeb(noConfigMaps)
    const headers = { "impersonate-user": "bob" }
    yield* failure(raw("/api/v1/namespaces/web/configmaps/c", { headers }), layer.pipe(enrichErrors()))
    expect(sent.map((request) => request.headers["impersonate-user"])).toEqual(["bob", "bob"])
  }),
)

it.effect("asks the user's diagnosers first, and passes over those that break", () =>
  Effect.gen(function* () {
    const { layer } = scriptedInWeb(noConfigMaps)
    const broken = [() => Effect.fail("no"), () => get(ConfigMap, "c"), () => JSON.parse("{"), () => Effect.undefined]
    const tagWith = (diagnosers) =>
      Effect.map(
        failure(get(ConfigMap, "c"), layer.pipe(enrichErrors({ diagnosers }))),
        (error) => error.diagnosis._tag,
      )
    expect(yield* tagWith(broken)).toBe("ObjectMissing")
    expect(yield* tagWith([...broken, () => Effect.as(raw("/version"), own)])).toBe("Frozen")
  }),
)

it.effect("gives the original error for a malformed diagnosis, or past its time limit", () =>
  Effect.gen(function* () {
    for (const options of [
      { diagnosers: [() => Effect.succeed({ _tag: "NoSummary" })] },
      { diagnosers: [() => Effect.never], timeout: 0 },
    ]) {
      const error = yield* failure(get(ConfigMap, "c"), scriptedInWeb(noConfigMaps).layer.pipe(enrichErrors(options)))
      expect([error.code, error.diagnosis]).toEqual([404, undefined])
    }
  }),
)

it.effect("lets a diagnoser resolve the kind whose discovery has just failed", () =>
  Effect.gen(function* () {
    const { layer } = scriptedInWeb(() => answer(503, {}))
    const diagnosers = [() => Effect.as(Effect.flip(get(Widget, "w")), own)]
    const error = yield* failure(get(Widget, "w"), layer.pipe(enrichErrors({ diagnosers })))
    expect([error.code, error.diagnosis]).toEqual([503, own])
  }),
)

it.effect("does not guess at a broken connection or at other failures of TLS", () =>
  Effect.gen(function* () {
    for (const reason of [
      { _tag: "Unreachable", mayHaveBeenSent: true, errno: "ECONNRESET" },
      { _tag: "Tls", errno: "ERR_SSL_WRONG_VERSION_NUMBER" },
    ] as const) {
      const { layer } = scriptedInWeb((request) => Effect.fail(KubeError.make(request, reason, "failed")))
      expect((yield* failure(raw("/version"), layer.pipe(enrichErrors()))).diagnosis).toBeUndefined()
    }
  }),
)

it("whatever the path and the answers, the error keeps its code, and probes are few and only read", async () => {
  const words = ["failed to create typed patch object (a): ", ".a", ": field not declared in schema", "\n", `"`, "\\"]
  const message = fc.array(fc.oneof(fc.string(), fc.constantFrom(...words))).map((parts) => parts.join(""))
  const details = fc.oneof(fc.jsonValue(), fc.constant({ kind: "a", name: "a" }))
  const status = fc.record({ kind: fc.constant("Status"), message: fc.oneof(message, fc.jsonValue()), details })
  const segments = fc.array(fc.constantFrom("namespaces", "a", "status", "watch", "%ff", "%2F"), { maxLength: 6 })
  const codes = fc.constantFrom(400, 401, 403, 404, 404, 404, 409, 422, 500)
  const property = fc.property(segments, codes, status, fc.jsonValue(), (path, code, body, items) => {
    const { sent, layer } = scriptedInWeb(({ verb }) =>
      verb === "raw" ? answer(code, body) : answer(200, { items, resources: items }),
    )
    const call = raw(`/api/v1/${path.join("/")}`, { method: "PUT" })
    return Effect.runPromise(failure(call, layer.pipe(enrichErrors()))).then((error) => {
      expect(error.code).toBe(code)
      expect(sent.length).toBeLessThanOrEqual(4)
      expect(sent.filter(({ method }) => method !== "GET")).toHaveLength(1)
    })
  })
  await fc.assert(property, { seed: 1, numRuns: 300 })
})
