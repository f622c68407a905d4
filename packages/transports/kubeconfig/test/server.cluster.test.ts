import { generateKeyPairSync, sign } from "node:crypto"
import { expect, layer } from "@effect/vitest"
import { ControlPlane } from "@kubeverb/testing"
import { Context, Effect, Layer, Redacted, Schedule, Stream } from "effect"
import {
  connect,
  connectProxy,
  folder,
  json,
  send,
  serve,
  socksProxy,
  strangerCa,
  stream,
} from "../../http/test/servers.ts"
import { base64, config, from, plugin } from "./configs.ts"

const base64url = (value: object) => Buffer.from(JSON.stringify(value)).toString("base64url")

class Setup extends Context.Service<Setup>()("Setup", {
  /** A server that trusts an OIDC issuer of ours, and often says GOAWAY. */
  make: Effect.gen(function* () {
    const { publicKey, privateKey } = generateKeyPairSync("rsa", { modulusLength: 2048 })
    const keys = [{ ...publicKey.export({ format: "jwk" }), alg: "RS256", use: "sig" }]
    const { options: issuer } = yield* serve((_, response) =>
      response.end(JSON.stringify({ issuer: issuer.server, jwks_uri: `${issuer.server}/keys`, keys })),
    )
    const idToken = (exp: number) => {
      const text = `${base64url({ alg: "RS256" })}.${base64url({ iss: issuer.server, aud: "test", sub: "olga", exp })}`
      return `${text}.${sign("sha256", Buffer.from(text), privateKey).toString("base64url")}`
    }
    const apiServerFlags = [
      `--oidc-issuer-url=${issuer.server}`,
      `--oidc-ca-file=${(yield* folder()).write("ca", issuer.ca)}`,
      "--oidc-client-id=test",
      "--oidc-username-prefix=-",
      "--goaway-chance=0.02",
    ]
    const plane = yield* ControlPlane.start({ apiServerFlags })
    return { ...plane, token: Redacted.value(plane.token), idToken }
  }),
}) {}

const review = { apiVersion: "authentication.k8s.io/v1", kind: "SelfSubjectReview" }
const whoAmI = (more = {}) =>
  json("/apis/authentication.k8s.io/v1/selfsubjectreviews", { method: "POST", body: review, ...more }).pipe(
    Effect.map(({ status }) => status.userInfo),
  )
const as = (user, files = {}) => Setup.use((plane) => Effect.provide(whoAmI(), from(config(plane, user), files)))
const asAdmin = (program, options = {}) =>
  Setup.use((plane) => Effect.provide(program, from(config(plane, { token: plane.token }), {}, options)))
const inline = ({ cert, key }) => ({ "client-certificate-data": base64(cert), "client-key-data": base64(key) })
const configMaps = "/api/v1/namespaces/default/configmaps"

layer(Layer.effect(Setup, Setup.make), { excludeTestServices: true, timeout: "3 minutes" })("the real server", (it) => {
  it.effect("takes a token: inline, in a file, or from a plugin", () =>
    Effect.gen(function* () {
      const { token } = yield* Setup
      for (const user of [{ token }, { tokenFile: "token" }, plugin(`answer({ token: "${token}" })`)]) {
        expect((yield* as(user, { token: `${token}\n` })).username).toBe("admin")
      }
    }),
  )

  it.effect("takes a client certificate: inline, in files, or from a plugin", () =>
    Effect.gen(function* () {
      const { cert, key } = yield* (yield* Setup).clientCertificate({ name: "ann", groups: ["ops"] })
      const status = JSON.stringify({ clientCertificateData: cert, clientKeyData: key })
      for (const user of [
        inline({ cert, key }),
        { "client-certificate": "cert", "client-key": "key" },
        plugin(`answer(${status})`),
      ]) {
        expect(yield* as(user, { cert, key })).toMatchObject({
          username: "ann",
          groups: ["ops", "system:authenticated"],
        })
      }
    }),
  )

  it.effect("takes an OIDC id-token", () =>
    Effect.gen(function* () {
      const user = { "auth-provider": { name: "oidc", config: { "id-token": (yield* Setup).idToken(9_999_999_999) } } }
      // The server fetches the issuer's keys some time after it starts.
      const known = Effect.retry(as(user), { times: 600, schedule: Schedule.spaced("100 millis") })
      expect((yield* known).username).toBe("olga")
    }),
  )

  it.effect(
    "takes a user with no credential for anonymous, and one with a password too, having dropped passwords",
    () =>
      Effect.gen(function* () {
        for (const user of [{}, { username: "admin", password: (yield* Setup).token }]) {
          expect((yield* Effect.flip(as(user))).message).toContain('User "system:anonymous"')
        }
      }),
  )

  it.effect("refuses a wrong token, an expired token and an expired certificate alike, and we tell them apart", () =>
    Effect.gen(function* () {
      const { idToken, clientCertificate } = yield* Setup
      const expires = new Date(Math.floor(Date.now() / 1000 - 600) * 1000)
      const expired = [
        { token: idToken(expires.getTime() / 1000) },
        inline(yield* clientCertificate({ name: "ann", expires })),
      ]
      expect((yield* Effect.flip(as({ token: "wrong" }))).reason).toEqual({ _tag: "Unauthorized" })
      for (const user of expired) {
        expect((yield* Effect.flip(as(user))).reason).toEqual({
          _tag: "Unauthorized",
          expiredAt: expires.toISOString(),
        })
      }
    }),
  )

  it.effect.each([true, false])("impersonates, with http2: %s", (http2) =>
    Effect.gen(function* () {
      const plane = yield* Setup
      const extra = { "example.com/scopes": ["read", "a,b"] }
      const user = { token: plane.token, as: "zoë", "as-uid": "7", "as-groups": ["a", "b, c"], "as-user-extra": extra }
      const [ours, own] = yield* Effect.provide(
        Effect.all([whoAmI(), whoAmI({ headers: { "impersonate-user": "bob" } })]),
        from(config(plane, user), {}, { http2 }),
      )
      expect(ours).toEqual({ username: "zoë", uid: "7", groups: ["a", "b, c", "system:authenticated"], extra })
      expect(own).toEqual({ username: "bob", groups: ["system:authenticated"] })
    }),
  )

  it.effect.each([
    ["http", connectProxy],
    ["socks5", socksProxy],
  ] as const)("is reached through a proxy (%#)", ([scheme, startProxy]) =>
    Effect.gen(function* () {
      const plane = yield* Setup
      const url = new URL(plane.server)
      const { host, asked } = yield* startProxy(Number(url.port), { login: "me:pw" })
      const user = inline(yield* plane.clientCertificate({ name: "ann" }))
      const content = config(plane, user, { "proxy-url": `${scheme}://me:pw@${host}` })
      expect([(yield* Effect.provide(whoAmI(), from(content))).username, asked]).toEqual(["ann", [url.host]])
    }),
  )

  it.effect("is not trusted under another authority", () =>
    Effect.gen(function* () {
      const error = yield* Effect.flip(Effect.provide(send(), from(config({ ...(yield* Setup), ca: strangerCa }))))
      expect([error.reason._tag, error.code]).toEqual(["Tls", undefined])
    }),
  )

  it.effect("creates 1,000 objects once each through its GOAWAYs, beside a watch that sees them all", () =>
    Effect.gen(function* () {
      const { body } = yield* stream(configMaps, { query: { watch: true, labelSelector: "many" } })
      const events = body.pipe(Stream.decodeText(), Stream.splitLines, Stream.take(1000), Stream.runCount)
      const create = (n) =>
        send(configMaps, { method: "POST", body: { metadata: { name: `c${n}`, labels: { many: "" } } } })
      const creates = Effect.forEach(Array(1000).keys(), create, { concurrency: 16 })
      const [count, answers] = yield* Effect.all([events, creates], { concurrency: 2 })
      expect([count, new Set(answers.map(({ code }) => code))]).toEqual([1000, new Set([201])])
    }).pipe(Effect.scoped, asAdmin),
  )

  it.effect("takes large bodies at once, answers in gzip, and refuses a body past its limit", () =>
    Effect.gen(function* () {
      const create = (name, size) =>
        send(configMaps, {
          method: "POST",
          query: { dryRun: "All" },
          body: { metadata: { name }, data: { a: "x".repeat(size) } },
        })
      const answers = yield* Effect.replicateEffect(create("big", 900_000), 16, { concurrency: 16 })
      expect(answers.map(({ headers, body }) => [headers["content-encoding"], JSON.parse(body).data.a.length])).toEqual(
        Array.from(answers, () => ["gzip", 900_000]),
      )
      for (const size of [3_200_000, 20_000_000])
        expect((yield* Effect.flip(create("huge", size))).reason._tag).toBe("TooLarge")
    }).pipe(asAdmin),
  )

  it.effect("opens a WebSocket, answers its pings, and refuses one with a Status", () =>
    Effect.gen(function* () {
      const { messages } = yield* connect("/api/v1/namespaces", {
        query: { watch: true, fieldSelector: "metadata.name=default", timeoutSeconds: 5 },
        headers: { origin: "https://localhost" },
      })
      const events = yield* Stream.runCollect(Stream.map(messages, (bytes) => JSON.parse(String(bytes))))
      expect(events).toMatchObject([{ type: "ADDED", object: { metadata: { name: "default" } } }])
      const error = yield* Effect.flip(
        connect("/api/v1/namespaces/default/pods/none/exec", { query: { stdout: true } }),
      )
      expect(error).toMatchObject({ reason: { _tag: "NotFound" }, status: { details: { name: "none" } } })
    }).pipe(Effect.scoped, (program) => asAdmin(program, { pingInterval: "2 seconds" })),
  )
})
