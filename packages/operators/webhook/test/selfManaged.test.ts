import { X509Certificate } from "node:crypto"
import { readFileSync } from "node:fs"
import { expect, it } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { get, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Secret, ValidatingWebhookConfiguration as Configuration } from "@kubeverb/kinds"
import { Fault } from "@kubeverb/testing"
import * as Mock from "@kubeverb/transport-mock"
import { Admission, Certificate, Webhook } from "@kubeverb/webhook"
import { Effect, Option, Stream } from "effect"
import { TestClock } from "effect/testing"

const set = { name: "set", webhooks: [Admission.validate(ConfigMap, () => {})] }
const [configuration] = Webhook.configurations(set, { service: { name: "set", namespace: "default" } }).admission
const first = (options?) => Effect.map(Stream.runHead(Certificate.selfManaged(set, options)), Option.getOrThrow)
const decode = (base64) => Buffer.from(base64, "base64").toString()
const stored = Effect.map(get(Secret, "set-webhooks"), ({ data }) => data)
const published = Effect.map(get(Configuration, "set"), ({ webhooks }) => webhooks[0].clientConfig.caBundle)
const onMock = (name, body, objects = []) =>
  it.effect(name, () => Effect.provide(Effect.gen(body), Mock.layer({ objects: [configuration, ...objects] })))

onMock("replicas that start at once share one certificate, and publish its CA", function* () {
  const pairs = yield* Effect.all([first(), first(), first()], { concurrency: 3 })
  const data = yield* stored
  expect(pairs).toEqual(pairs.map(() => ({ cert: decode(data["tls.crt"]), key: decode(data["tls.key"]) })))
  expect(new X509Certificate(pairs[0].cert).subjectAltName).toBe("DNS:set.default.svc")
  expect(yield* published).toBe(data["ca.crt"])
})

onMock("a deleted Secret is put back as it was, and a new configuration gets the CA", function* () {
  yield* first()
  const before = yield* stored
  yield* Effect.forkChild(Stream.runDrain(Certificate.selfManaged(set)))
  yield* TestClock.adjust("1 second")
  yield* Effect.all([remove(Secret, "set-webhooks"), remove(Configuration, "set"), applyManifest(configuration)])
  yield* TestClock.adjust("10 seconds")
  expect([yield* stored, yield* published]).toEqual([before, before["ca.crt"]])
})

onMock("a certificate that has expired, is spoilt or is for other hosts is replaced at once", function* () {
  const certs = [(yield* first()).cert]
  yield* TestClock.adjust("366 days")
  certs.push((yield* first()).cert)
  expect(decode(yield* published).match(/BEGIN/g)).toHaveLength(1)
  yield* patch(Secret, "set-webhooks", Patch.merge({ stringData: { "tls.key": "spoilt" } }))
  certs.push((yield* first()).cert, (yield* first({ hosts: ["127.0.0.1"] })).cert)
  expect(new Set(certs).size).toBe(4)
})

onMock("says which permission is missing", function* () {
  const error = yield* Effect.flip(
    first().pipe(Middleware.around(Fault.fail({ code: 403 }, { when: { kind: Secret } }))),
  )
  expect([error.reason._tag, error.message]).toEqual(["MissingPermission", expect.stringContaining("set-webhooks")])
})

// Stored halfway through a rotation, at the test clock's day 300. Its keys were made for this test alone.
const fixture = JSON.parse(readFileSync(new URL("fixtures/format-1.json", import.meta.url), "utf8"))

onMock(
  "a Secret of format 1 is served, and its rotation is finished only after the new CA has been published",
  function* () {
    yield* TestClock.adjust("300 days")
    const served = []
    const record = ({ cert }) => Effect.sync(() => served.push(Buffer.from(cert).toString("base64")))
    yield* Effect.forkChild(Stream.runForEach(Certificate.selfManaged(set), record))
    yield* TestClock.adjust("35 seconds")
    expect([served, yield* published]).toEqual([[fixture.data["tls.crt"]], fixture.data["ca.crt"]])
    yield* TestClock.adjust("10 seconds")
    expect(served).toEqual([fixture.data["tls.crt"], fixture.data["next.crt"]])
    expect(yield* stored).toEqual({
      "ca.crt": fixture.data["ca.crt"],
      "tls.crt": fixture.data["next.crt"],
      "tls.key": fixture.data["next.key"],
    })
  },
  [fixture],
)
