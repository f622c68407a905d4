import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { tmpdir } from "node:os"
import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { Crd } from "@kubeverb/crd"
import { ConfigMap } from "@kubeverb/kinds"
import { Admission, Certificate, Conversion, Webhook } from "@kubeverb/webhook"
import { Deferred, Effect, Exit, Fiber, JsonPatch, Logger, Metric, Queue, Schema, Scope, Stream } from "effect"
import * as fc from "fast-check"
import { newCertificate, post, reviewOf } from "./support.ts"

const start = Effect.fnUntraced(function* (webhook) {
  const { ca, pair } = yield* newCertificate
  const { port } = yield* Webhook.serve(
    { name: "set", webhooks: [webhook] },
    { certificate: Stream.succeed(pair), port: 0, host: "127.0.0.1" },
  )
  return (body, path = "/a.b.c", method?) => post(port, path, ca, body, method)
})
const named = { name: "a.b.c" }
const patchIn = ({ body }) => Buffer.from(JSON.parse(body).response.patch ?? "W10=", "base64").toString()

it.live("refuses what is not a review, and counts each answer", () =>
  Effect.gen(function* () {
    const send = yield* start(Admission.validate(ConfigMap, () => {}, named))
    const bodies = [
      "",
      "null",
      "{}",
      "{",
      reviewOf().replace("/v1", "/v1beta1"),
      reviewOf().replace('"object"', '"other"'),
      " ".repeat(7 * 2 ** 20 + 1),
      reviewOf(),
    ]
    const answers = yield* Effect.all([
      ...bodies.map((body) => send(body)),
      send("", "/other"),
      send("", "/a.b.c", "GET"),
    ])
    expect(answers.map(({ code }) => code)).toEqual([400, 400, 400, 400, 400, 400, 413, 200, 404, 405])
    expect(JSON.parse((yield* send(reviewOf().replace('"ConfigMap"', '"Secret"'))).body).response.allowed).toBe(false)
    const counts = (yield* Metric.snapshot).filter(({ id }) => id === "controller_runtime_webhook_requests_total")
    expect(Object.fromEntries(counts.map(({ attributes, state }) => [attributes.code, state.count]))).toEqual({
      200: 2,
      400: 6,
      405: 1,
      413: 1,
      500: 0,
    })
  }).pipe(Effect.provideService(Metric.MetricRegistry, new Map()), Effect.provide(Logger.layer([]))),
)

it.live("a review that is too large is a logged denial, and one under way is counted", () => {
  const logs = []
  const inFlight = Effect.map(Metric.snapshot, (all) => all.find(({ id }) => id.endsWith("in_flight")).state.value)
  return Effect.gen(function* () {
    const send = yield* start(
      Admission.validate(ConfigMap, () => Effect.flatMap(inFlight, (n) => Admission.deny(`${n} under way`)), named),
    )
    expect((yield* send(reviewOf())).body).toContain("1 under way")
    const { code, body } = yield* send(reviewOf(`"a":"${"x".repeat(7 * 2 ** 20)}"`))
    expect([code, JSON.parse(body).response]).toMatchObject([200, { uid: "u", allowed: false }])
    expect(logs).toEqual([expect.stringContaining("larger than")])
  }).pipe(
    Effect.provideService(Metric.MetricRegistry, new Map()),
    Effect.provide(Logger.layer([Logger.make(({ message }) => logs.push(String(message)))])),
  )
})

it.live("the patch touches only what changed, and keeps the digits of a large integer that moved", () =>
  Effect.gen(function* () {
    const change = ({ object }) => (object.list.unshift(0), { ...object, moved: object.from, from: undefined })
    const send = yield* start(Admission.mutate(ConfigMap, change, named))
    const answer = yield* send(
      reviewOf('"big":9007199254740993,"list":[9007199254740995,{}],"from":9223372036854775807,"__proto__":{"a":1}'),
    )
    expect(patchIn(answer)).toBe(
      '[{"op":"add","path":"/list/0","value":0},{"op":"remove","path":"/from"},{"op":"add","path":"/moved","value":9223372036854775807}]',
    )
  }),
)

it.live("the patch turns any value into any other", () =>
  Effect.gen(function* () {
    const send = yield* start(Admission.mutate(ConfigMap, ({ object }) => ({ ...object, from: object.to }), named))
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.constantFrom(1, "a", null),
        fc.array(tie("value"), { maxLength: 4 }),
        fc.dictionary(fc.constantFrom("a", "~/", "", "toString"), tie("value")),
      ),
    }))
    const pairs = JSON.parse(
      JSON.stringify(yield* Effect.promise(() => fc.sample(fc.tuple(value, value), { numRuns: 2000 }))),
    )
    const [from, to] = [0, 1].map((side) => Object.fromEntries(pairs.map((pair, index) => [index, pair[side]])))
    const answer = yield* send(reviewOf(JSON.stringify({ from, to }).slice(1, -1)))
    expect(JsonPatch.apply(JSON.parse(patchIn(answer)), { from }).from).toEqual(to)
  }),
)

it.live("a conversion keeps the digits of large integers", () =>
  Effect.gen(function* () {
    const names = {
      group: "example.com",
      kind: "W",
      plural: "ws",
      scope: "Cluster",
      spec: Schema.Record(Schema.String, Schema.Int),
    }
    const converters = { toStorage: ({ spec }) => ({ spec: { b: spec.a } }), fromStorage: (object) => object }
    const send = yield* start(
      Conversion.make(
        Crd.addVersion(Crd.make({ ...names, version: "v2" }), Crd.make({ ...names, version: "v1" }), converters),
      ),
    )
    const objects = '[{"apiVersion":"example.com/v1","kind":"W","metadata":{"name":"w"},"spec":{"a":9007199254740993}}]'
    const review = `{"apiVersion":"apiextensions.k8s.io/v1","kind":"ConversionReview","request":{"uid":"u","desiredAPIVersion":"example.com/v2","objects":${objects}}}`
    expect((yield* send(review, "/ws.example.com")).body).toContain('"spec":{"b":9007199254740993}')
    expect((yield* send(reviewOf(), "/ws.example.com")).code).toBe(400)
  }),
)

it.live("a request that is under way when the scope closes gets its answer", () =>
  Effect.gen(function* () {
    const [scope, arrived, released] = [yield* Scope.make(), yield* Deferred.make(), yield* Deferred.make()]
    const wait = ({ object }) =>
      object.slow ? Effect.andThen(Deferred.succeed(arrived, 0), Deferred.await(released)) : undefined
    const send = yield* Scope.provide(start(Admission.validate(ConfigMap, wait, named)), scope)
    const slow = yield* Effect.forkChild(send(reviewOf('"slow":true')))
    yield* Deferred.await(arrived)
    const closing = yield* Effect.forkChild(Scope.close(scope, Exit.void))
    yield* Effect.flip(Effect.forever(send(reviewOf())))
    yield* Deferred.succeed(released, undefined)
    expect(JSON.parse((yield* Fiber.join(slow)).body).response).toEqual({ uid: "u", allowed: true })
    yield* Fiber.join(closing)
  }),
)

it.live("certificate files are reloaded, and a half-written pair is passed over", () =>
  Effect.gen(function* () {
    const folder = mkdtempSync(join(tmpdir(), "kubeverb-certs-"))
    yield* Effect.addFinalizer(() => Effect.sync(() => rmSync(folder, { recursive: true })))
    const [certFile, keyFile] = [join(folder, "tls.crt"), join(folder, "tls.key")]
    const [old, renewed, warnings] = [yield* newCertificate, yield* newCertificate, yield* Queue.unbounded()]
    const certificate = Certificate.fromFiles({ certFile, keyFile, checkInterval: "5 millis" })
    const serve = Webhook.serve({ name: "set", webhooks: [] }, { certificate, port: 0, host: "127.0.0.1" })
    expect((yield* Effect.flip(serve)).reason._tag).toBe("NoCertificate")

    writeFileSync(certFile, old.pair.cert.replaceAll("\n", "\r\n"))
    writeFileSync(keyFile, old.pair.key)
    const { port } = yield* Effect.provide(
      serve,
      Logger.layer([Logger.make(({ message }) => Queue.offerUnsafe(warnings, message))]),
    )
    writeFileSync(certFile, renewed.pair.cert)
    expect(String(yield* Queue.take(warnings))).toContain("the key is not that of the certificate")
    expect((yield* post(port, "/", old.ca, "")).code).toBe(404)
    writeFileSync(keyFile, renewed.pair.key)
    expect((yield* Effect.eventually(post(port, "/", renewed.ca, ""))).code).toBe(404)
  }),
)

it.each([
  [{ label: "a" }, '"label" is not one of the options'],
  [{ name: "short" }, "three or more parts"],
  [{ timeout: "1 minute" }, "timeout"],
  [{ operations: ["create"] }, "operations"],
  [{ labels: "a in" }, "validate.configmap.set"],
  [{ reinvocationPolicy: "IfNeeded" }, "is not one of the options"],
])("refuses the option %j", (options, message) => {
  const set = { name: "set", webhooks: [Admission.validate(ConfigMap, () => {}, options)] }
  expect(() => Webhook.configurations(set, { url: "https://127.0.0.1" })).toThrow(message)
})
