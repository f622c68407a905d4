import { existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { inspect } from "node:util"
import { expect, it } from "@effect/vitest"
import { Effect, Fiber } from "effect"
import { TestClock } from "effect/testing"
import { folder, json, send, serve, until } from "../../http/test/servers.ts"
import { base64, config, from, plugin } from "./configs.ts"

const token = Effect.map(json(), ({ headers }) => headers.authorization[0].slice("Bearer ".length))

it.effect("runs once however many requests wait, and again when its token expires", () =>
  Effect.gen(function* () {
    const runs = (yield* folder()).write("runs", "")
    const script = `
      fs.appendFileSync(process.argv[1], "x")
      const { length } = fs.readFileSync(process.argv[1])
      answer({ token: "t" + length, expirationTimestamp: new Date(length * 3600_000) })`
    const many = Effect.map(Effect.replicateEffect(token, 20, { concurrency: 20 }), (tokens) => [...new Set(tokens)])
    const got = yield* Effect.forEach(["0 minutes", "59 minutes", "1 minute"], (time) =>
      Effect.andThen(TestClock.adjust(time), many),
    ).pipe(Effect.provide(from(config((yield* serve()).options, plugin(script, { args: [runs] })))))
    expect(got).toEqual([["t1"], ["t1"], ["t2"]])
  }),
)

it.effect("gets its arguments with no shell, its variables, and the cluster if it asks", () =>
  Effect.gen(function* () {
    const { options } = yield* serve()
    const script = `
      const told = [process.argv.slice(1), process.env.MODE, JSON.parse(process.env.KUBERNETES_EXEC_INFO)]
      answer({ token: btoa(JSON.stringify(told)) })`
    const args = ["$HOME; echo `x`", ""]
    const user = plugin(script, { args, env: [{ name: "MODE", value: "a b" }], provideClusterInfo: true })
    const extensions = [{ name: "client.authentication.k8s.io/exec", extension: { audience: "x" } }]
    const told = JSON.parse(atob(yield* Effect.provide(token, from(config(options, user, { extensions })))))
    const cluster = {
      server: options.server,
      "certificate-authority-data": base64(options.ca),
      config: { audience: "x" },
    }
    const info = { apiVersion: user.exec.apiVersion, kind: "ExecCredential", spec: { interactive: false, cluster } }
    expect(told).toEqual([args, "a b", info])
  }),
)

it.effect("is found beside the kubeconfig that names it by a relative path", () =>
  Effect.gen(function* () {
    const apiVersion = "client.authentication.k8s.io/v1beta1"
    const login = `#!/bin/sh\necho '${JSON.stringify({ apiVersion, kind: "ExecCredential", status: { token: "near" } })}'`
    const content = config((yield* serve()).options, { exec: { apiVersion, command: "./login" } })
    expect(yield* Effect.provide(token, from(content, { login }))).toBe("near")
  }),
)

it.effect.each([
  [
    "exited with code 3: please log in",
    plugin(`console.log("hunter2"); console.error("please log in"); process.exitCode = 3`),
  ],
  ["was not found. brew install it", plugin("hunter2", { command: "./missing", installHint: "brew install it" })],
  ["could not be run", plugin("hunter2\0")],
  ["did not write JSON", plugin(`console.log("hunter2")`)],
  ["did not write an ExecCredential", plugin(`console.log("null")`)],
  [
    "did not respond in the apiVersion",
    plugin(`answer({ token: "hunter2" })`, { apiVersion: "client.authentication.k8s.io/v1beta1" }),
  ],
  ["neither a token nor", plugin(`answer(null)`)],
  ["only one of", plugin(`answer({ clientKeyData: "hunter2" })`)],
  ["not a time", plugin(`answer({ token: "hunter2", expirationTimestamp: "soon" })`)],
  ["line break", plugin(`answer({ token: "hunter2\\nx" })`)],
  ["more than 1 MiB", plugin(`console.log("x".repeat(1024 * 1024))`)],
])("fails the request, unsent, and quotes no secret (%#)", ([words, user]) =>
  Effect.gen(function* () {
    const server = yield* serve()
    const error = yield* Effect.flip(Effect.provide(send(), from(config(server.options, user))))
    expect([error.reason, error.message, server.opened]).toEqual([
      { _tag: "Credentials" },
      expect.stringContaining(words),
      0,
    ])
    expect(inspect(error, { depth: 10 })).not.toContain("hunter2")
  }),
)

it.live("is killed when nobody waits for it any more", () =>
  Effect.gen(function* () {
    const file = join((yield* folder()).path, "pid")
    const user = plugin(`fs.writeFileSync(process.argv[1], String(process.pid)); setInterval(() => {}, 1000)`, {
      args: [file],
    })
    const pid = () => (existsSync(file) ? Number(readFileSync(file, "utf8")) : 0)
    const isAlive = () => Effect.runSync(Effect.isSuccess(Effect.try(() => process.kill(pid(), 0))))
    yield* Effect.gen(function* () {
      const fiber = yield* Effect.forkChild(send())
      yield* until(() => pid() > 0)
      expect(isAlive()).toBe(true)
      yield* Fiber.interrupt(fiber)
      yield* until(() => !isAlive())
    }).pipe(Effect.provide(from(config((yield* serve()).options, user))))
  }),
)
