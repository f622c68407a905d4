import * as http from "node:http"
import * as net from "node:net"
import tls from "node:tls"
import { inspect } from "node:util"
import { describe, expect, it } from "@effect/vitest"
import * as Http from "@kubeverb/transport-http"
import { Effect, Layer, Redacted } from "effect"
import * as fc from "fast-check"
import { proxyVariable } from "../src/network/environment.ts"
import {
  certificateFor,
  connect,
  connectProxy,
  environment,
  json,
  listen,
  send,
  serve,
  serveSockets,
  socksProxy,
  strangerCa,
  stream,
  text,
  until,
} from "./servers.ts"

describe.each([
  ["send", send],
  ["stream", stream],
  ["connect", connect],
])("%s", (_, call) => {
  const failure = (options) => Effect.flip(Effect.provide(call(), Http.layer(options)))

  it.live("is Unreachable, and not sent, where nothing listens", () =>
    Effect.gen(function* () {
      const { options } = yield* Effect.scoped(serve())
      const { reason, code } = yield* failure(options)
      expect(reason).toEqual({
        _tag: "Unreachable",
        mayHaveBeenSent: false,
        errno: "ECONNREFUSED",
        server: options.server,
      })
      expect(code).toBeUndefined()
    }),
  )

  it.live("gives up on a server that never answers the handshake", () =>
    Effect.gen(function* () {
      const server = yield* listen(net.createServer((socket) => socket.resume()))
      const { reason } = yield* failure({ server: `https://127.0.0.1:${server.port}`, connectTimeout: "50 millis" })
      expect(reason).toMatchObject({ _tag: "Unreachable", mayHaveBeenSent: false, errno: "ETIMEDOUT" })
      yield* until(() => server.open.size === 0)
    }),
  )

  it.live("is Tls for another authority, another name, or a server without TLS", () =>
    Effect.gen(function* () {
      const { options } = yield* serve()
      const plain = yield* listen(http.createServer())
      const errors = yield* Effect.forEach(
        [
          { ca: strangerCa },
          { ca: undefined },
          { tlsServerName: "other.invalid" },
          { server: `https://127.0.0.1:${plain.port}` },
        ],
        (change) => failure({ ...options, ...change }),
      )
      expect(errors.map(({ reason }) => reason._tag)).toEqual(["Tls", "Tls", "Tls", "Tls"])
      expect(errors[0].reason.errno).toMatch(/SIGNATURE|SELF_SIGNED/)
      expect(errors[2].reason).toEqual({ _tag: "Tls", errno: "ERR_TLS_CERT_ALTNAME_INVALID", server: options.server })
    }),
  )

  it.live("is Tls where the server demands a client certificate", () =>
    Effect.gen(function* () {
      const { options } = yield* serve(undefined, { rejectUnauthorized: true })
      expect((yield* failure(options)).reason._tag).toBe("Tls")
    }),
  )
})

it.live("checks the certificate against tlsServerName, or not at all when told", () =>
  Effect.gen(function* () {
    const { options } = yield* serve(({ socket }, response) => response.end(String(socket["servername"])))
    const named = yield* Effect.provide(send(), Http.layer({ ...options, tlsServerName: "kube.invalid" }))
    const trusting = yield* Effect.provide(send(), Http.layer({ server: options.server, insecureSkipTlsVerify: true }))
    expect([named.body, trusting.body]).toEqual(["kube.invalid", "false"])
  }),
)

// Only the proxy is told the server's name, and it connects to loopback without looking that up.
describe.each([
  ["http", connectProxy],
  ["socks5", socksProxy],
])("through a %s proxy", (scheme, startProxy) => {
  const server = "https://kube.invalid:6443"

  it.live("carries all three calls, with a client certificate and a login", () =>
    Effect.gen(function* () {
      const target = yield* serveSockets((socket) => (socket.send("hello"), socket.close()))
      const { host, asked } = yield* startProxy(target.port, { login: "me:p@ss" })
      const { cert, key } = yield* certificateFor("ann")
      const credentials = { certificate: { cert, key: Redacted.make(key) } }
      yield* Effect.gen(function* () {
        const got = yield* json()
        expect(got).toMatchObject({ subject: "ann", httpVersion: "2.0" })
        expect(got.headers["proxy-authorization"]).toBeUndefined()
        expect(JSON.parse(yield* text((yield* stream()).body)).subject).toBe("ann")
        expect(yield* text((yield* connect()).messages)).toBe("hello")
      }).pipe(
        Effect.provide(Http.layer({ ...target.options, server, credentials, proxy: `${scheme}://me:p%40ss@${host}` })),
      )
      expect(asked).toEqual(Array(3).fill("kube.invalid:6443"))
      yield* until(() => target.open.size === 0)
    }),
  )

  it.live("names a proxy that refuses, and not its password", () =>
    Effect.gen(function* () {
      const { host } = yield* startProxy((yield* serve()).port, { login: "me:right" })
      const proxy = Redacted.make(`${scheme}://me:hunter2@${host}`)
      const error = yield* Effect.flip(Effect.provide(send(), Http.layer({ server, proxy })))
      expect(error.reason).toMatchObject({ _tag: "Unreachable", mayHaveBeenSent: false })
      expect(error.message).toContain(`through the proxy ${scheme}://${host}`)
      expect(error.message).toMatch(/407|Authentication failed/)
      expect(inspect(error, { depth: 10 }) + inspect(error.cause, { depth: 10 })).not.toContain("hunter2")
    }),
  )

  it.live("fails when the proxy hangs up", () =>
    Effect.gen(function* () {
      const { port } = yield* listen(net.createServer((socket) => socket.resume().end()))
      const error = yield* Effect.flip(
        Effect.provide(send(), Http.layer({ server, proxy: `${scheme}://127.0.0.1:${port}` })),
      )
      expect(error.reason).toMatchObject({ _tag: "Unreachable", mayHaveBeenSent: false })
    }),
  )
})

it.live("checks an HTTPS proxy against Node's authorities, and not the cluster's", () =>
  Effect.gen(function* () {
    const target = yield* serve()
    const { host, asked } = yield* connectProxy(target.port, { tls: true })
    const call = Effect.provide(send(), Http.layer({ ...target.options, proxy: `https://${host}` }))
    expect((yield* Effect.flip(call)).reason._tag).toBe("Tls")
    expect(asked).toEqual([])
    yield* Effect.acquireRelease(
      Effect.sync(() => tls.getCACertificates()),
      (before) => Effect.sync(() => tls.setDefaultCACertificates(before)),
    )
    tls.setDefaultCACertificates([target.options.ca])
    expect((yield* call).code).toBe(200)
    expect(asked).toHaveLength(1)
  }),
)

it.live("follows HTTPS_PROXY, except to loopback", () =>
  Effect.gen(function* () {
    const { port, options } = yield* serve()
    const { host, asked } = yield* connectProxy(port)
    yield* environment({ HTTPS_PROXY: host })
    yield* Effect.provide(send(), Http.layer(options))
    yield* Effect.provide(send(), Http.layer({ ...options, server: "https://kube.invalid" }))
    expect(asked).toEqual(["kube.invalid:443"])
  }),
)

// Through the layer, an exempt host would really be dialled.
it.each([
  ["api.example.com", "example.com", true],
  ["example.com", "other, EXAMPLE.com ", true],
  ["badexample.com", "example.com", false],
  ["example.com", ".example.com", false],
  ["api.example.com", "*.example.com", true],
  ["example.com", "example.com:443", true],
  ["example.com", "example.com:80", false],
  ["example.com", "*", true],
  ["example.com", ",,", false],
  ["10.96.0.1", "10.96.0.0/12", true],
  ["10.96.0.1", "10.0.0.0/16,10.0.0.0/99,0.1", false],
  ["10.96.0.1", "10.96.0.1:443", true],
  ["fd00::1", "fd00::/8", true],
  ["fd00::1", "[fd00:0::1]:443", true],
  ["fd00::1", "0.0.0.0/0", false],
  ["localhost", "", true],
])("exempts %s under NO_PROXY=%s: %s", (host, no_proxy, exempt) => {
  expect(proxyVariable({ host, port: 443, tls: true }, { https_proxy: "p", no_proxy }) === undefined).toBe(exempt)
})

it("reads any NO_PROXY", async () => {
  const entry = fc.string({ unit: fc.constantFrom(..."0123fx.:/[]%*, ".split(""), "10.0.0.0", "::", "/8") })
  const hosts = fc.constantFrom("10.0.0.1", "fd00::1", "a.b")
  const property = fc.property(hosts, entry, (host, NO_PROXY) => {
    expect([undefined, "p"]).toContain(
      proxyVariable({ host, port: 1, tls: false }, { HTTP_PROXY: "p", NO_PROXY })?.value,
    )
  })
  await fc.assert(property, { seed: 1, numRuns: 1000 })
})

it.effect.each([
  ["server", { server: "127.0.0.1:6443" }],
  ["server", { server: "https://me:hunter2@127.0.0.1" }],
  ["proxy", { proxy: "ftp://me:hunter2@127.0.0.1" }],
  ["proxy", { proxy: "http://me:hunter2%@127.0.0.1" }],
  ["ca", { ca: "/etc/ca.crt" }],
  ["maxResponseBytes", { maxResponseBytes: Infinity }],
  ["pingInterval", { pingInterval: 0 }],
  ["connectTimeout", { connectTimeout: "soon" }],
  ["impersonate", { impersonate: { user: "a\r\nb" } }],
  ["impersonate", { impersonate: { user: "", groups: ["a"] } }],
  ["credentials", { credentials: { token: "hunter2" } }],
  ["credentials", { credentials: { token: Redacted.make("hunter2\nb") } }],
  ["credentials", { credentials: { certificate: { cert: "x", key: Redacted.make("hunter2") } } }],
])("refuses a bad option, and quotes no secret: %j", ([field, options]) =>
  Effect.gen(function* () {
    const error = yield* Effect.flip(Layer.build(Http.layer({ server: "https://127.0.0.1", ...options })))
    expect(error).toMatchObject({ _tag: "HttpOptionsError", field })
    expect(error.message).toContain(field)
    expect(inspect(error)).not.toContain("hunter2")
  }),
)
