import { join } from "node:path"
import { expect, it } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import * as InCluster from "@kubeverb/transport-in-cluster"
import { Effect, Layer } from "effect"
import { TestClock } from "effect/testing"
import { authority, connectProxy, environment, folder, json, serve } from "../../http/test/servers.ts"

const account = { token: "one\n", "ca.crt": authority.cert, namespace: "web\n" }
const without = (name: string) => Object.fromEntries(Object.entries(account).filter(([file]) => file !== name))
const namespace = Transport.useSync((transport) => transport.namespace)

it.effect("finds the server in the environment, and follows the token as it rotates", () =>
  Effect.gen(function* () {
    const { port } = yield* serve()
    const { path, write } = yield* folder(account)
    yield* environment({ KUBERNETES_SERVICE_HOST: "127.0.0.1", KUBERNETES_SERVICE_PORT: String(port) })
    yield* Effect.gen(function* () {
      expect(yield* json()).toMatchObject({ httpVersion: "1.1", headers: { authorization: ["Bearer one"] } })
      write("token", "two")
      yield* TestClock.adjust("1 minute")
      expect((yield* json()).headers.authorization).toEqual(["Bearer two"])
    }).pipe(Effect.provide(InCluster.layer({ directory: path, http2: false })))
  }),
)

it.effect("takes the namespace from the options, then the file", () =>
  Effect.gen(function* () {
    const of = (files, more = {}) =>
      Effect.flatMap(folder(files), ({ path }) =>
        Effect.provide(namespace, InCluster.layer({ directory: path, host: "127.0.0.1", ...more })),
      )
    const got = yield* Effect.all([of(account, { namespace: "mine" }), of(account), of(without("namespace"))])
    expect(got).toEqual(["mine", "web", "default"])
  }),
)

// The proxy stands in for IPv6 on loopback, which not every machine has: it connects over IPv4 whatever it is asked.
it.effect("takes an IPv6 host, and checks the certificate against it", () =>
  Effect.gen(function* () {
    const { host, asked } = yield* connectProxy((yield* serve()).port)
    yield* environment({ HTTPS_PROXY: host })
    const call = (address) =>
      Effect.flatMap(folder(account), ({ path }) =>
        Effect.provide(json(), InCluster.layer({ directory: path, host: address })),
      )
    expect((yield* call("2001:db8::1")).headers[":authority"]).toEqual(["[2001:db8::1]"])
    expect((yield* Effect.flip(call("2001:db8::2"))).reason.errno).toBe("ERR_TLS_CERT_ALTNAME_INVALID")
    expect(asked).toEqual(["[2001:db8::1]:443", "[2001:db8::2]:443"])
  }),
)

it.effect("says what it looked for outside a pod", () =>
  Effect.gen(function* () {
    const error = yield* Effect.flip(Layer.build(InCluster.layer({ directory: (yield* folder()).path })))
    expect(error).toMatchObject({ _tag: "InClusterError", lookedFor: ["KUBERNETES_SERVICE_HOST"] })
  }),
)

it.effect.each([
  ["token", without("token"), {}],
  ["token", { ...account, token: "\n" }, {}],
  ["ca.crt", without("ca.crt"), {}],
  ["ca.crt", { ...account, "ca.crt": "" }, {}],
  ["host", account, { host: "https://127.0.0.1" }],
  ["port", account, { port: 65_536 }],
  ["maxResponseBytes", account, { maxResponseBytes: 0 }],
])("names what is wrong in a pod (%#)", ([name, files, options]) =>
  Effect.gen(function* () {
    const { path } = yield* folder(files)
    const error = yield* Effect.flip(Layer.build(InCluster.layer({ directory: path, host: "127.0.0.1", ...options })))
    expect(error.file ?? error.field).toBe(name in account ? join(path, name) : name)
    expect([error.message, error.lookedFor]).toEqual([expect.stringContaining(name), undefined])
  }),
)
