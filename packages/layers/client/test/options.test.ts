import { inspect } from "node:util"
import { expect, it } from "@effect/vitest"
import { Client } from "@kubeverb/client"
import { enrichErrors } from "@kubeverb/enrich"
import { load } from "@kubeverb/manifest"
import { impersonate, retry, warnings } from "@kubeverb/middleware"
import { Http } from "@kubeverb/transport-http"
import { InCluster } from "@kubeverb/transport-in-cluster"
import { Effect, Redacted } from "effect"
import { folder, send, serve } from "../../../transports/http/test/servers.ts"

const http = (more) => (options) => Http.layer({ ...options, ...more })
const under = (middleware) => (options) => middleware(Http.layer(options))

it.live.each([
  ["impersonate needs the name", http({ impersonate: { user: " " } })],
  ["impersonate needs its groups", http({ impersonate: { user: "ann", groups: "admins" } })],
  ["impersonate needs the name", http({ impersonate: null })],
  ["http2 must be one of true, false", http({ http2: "false" })],
  ["namespace must be a string", http({ namespace: 1 })],
  ["proxy is not", http({ proxy: {} })],
  ["pingInterval must be a duration", http({ pingInterval: Number.NaN })],
  ["credentials is not an object", http({ credentials: "token" })],
  ["credential is not an object", http({ credentials: Effect.void })],
  ["no password", http({ credentials: { basic: { username: "ann" } } })],
  ["not a string", http({ credentials: { token: Redacted.make(1) } })],
  ["kubeconfig must be a string", () => Client.layer({ kubeconfig: ["a"] })],
  ["directory must be a string", () => InCluster.layer({ directory: 1, host: "127.0.0.1", port: 1 })],
  ["impersonate needs", under(impersonate(undefined))],
  ["times must be", under(retry({ times: "many" }))],
  ['Did you mean "token"', http({ credentials: { tokn: Redacted.make("a") } })],
  ["an empty token", http({ credentials: { token: Redacted.make("") } })],
  ["namespace is empty", http({ namespace: "" })],
  ["timeout must be a duration", under(enrichErrors({ timeout: "soon" }))],
  ["diagnosers must be a list", under(enrichErrors({ diagnosers: () => Effect.void }))],
  ["onWarning", under(warnings({ onWarning: "log" }))],
])("a bad option is a typed error, and nothing is sent: %s", ([words, layerOf]) =>
  Effect.gen(function* () {
    const server = yield* serve()
    const { message } = yield* Effect.flip(Effect.provide(send(), layerOf(server.options)))
    expect([message, server.opened]).toEqual([expect.stringContaining(words), 0])
  }),
)

it.live("each package's error serialises with its message, and prints with its name and stack", () =>
  Effect.gen(function* () {
    const { path: directory } = yield* folder()
    const layers = [
      Http.layer({ server: "nowhere" }),
      Client.layer({ path: `${directory}/absent` }),
      InCluster.layer({ directory, host: "127.0.0.1", port: 1 }),
    ]
    const calls = [...layers.map((layer) => Effect.provide(send(), layer)), load(`${directory}/absent`)]
    for (const error of yield* Effect.forEach(calls, Effect.flip)) {
      expect(JSON.parse(JSON.stringify(error))).toMatchObject({ _tag: error._tag, message: error.message })
      expect(inspect(error)).toContain(`${error._tag}: ${error.message}\n    at `)
    }
  }),
)
