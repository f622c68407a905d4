import { once } from "node:events"
import { mkdtempSync, rmSync, writeFileSync } from "node:fs"
import { createServer } from "node:http"
import { homedir, tmpdir } from "node:os"
import { join } from "node:path"
import { afterAll, afterEach, beforeAll, expect, it } from "@effect/vitest"
import * as Client from "@kubeverb/client"
import { Transport } from "@kubeverb/core"
import { raw } from "@kubeverb/raw"
import { Effect, Layer } from "effect"

const directory = mkdtempSync(join(tmpdir(), "kubeverb-client-"))
const path = join(directory, "kubeconfig")
const absent = join(directory, "absent")
// The folder holds no account, so whatever turns to the pod fails with an InClusterError.
const inCluster = { directory, host: "127.0.0.1", port: 1 }

let flaky = 0
const server = createServer((request, response) => {
  if (request.url === "/hang") return
  if (request.url === "/flaky")
    return void response.writeHead(++flaky % 3 ? 503 : 200, { warning: `299 - "old"` }).end("ok")
  const details = { kind: "nodes", name: "a" }
  response.writeHead(404).end(JSON.stringify({ kind: "Status", message: "not found", details }))
})

beforeAll(async () => {
  await once(server.listen(0, "127.0.0.1"), "listening")
  const clusters = [{ name: "c", cluster: { server: `http://127.0.0.1:${server.address().port}` } }]
  const contexts = ["one", "two"].map((name) => ({ name, context: { cluster: "c", namespace: name } }))
  writeFileSync(path, JSON.stringify({ "current-context": "one", clusters, contexts }))
})
afterEach(() => {
  delete process.env.KUBECONFIG
})
afterAll(() => {
  server.close()
  rmSync(directory, { recursive: true })
})

const namespaceOf = (options: Client.Options) =>
  Effect.provide(
    Transport.useSync(({ namespace }) => namespace),
    Client.layer(options),
  )
const failureOf = (options: Client.Options) => Effect.flip(Effect.scoped(Layer.build(Client.layer(options))))

it.live("prefers a kubeconfig, and takes its options", () =>
  Effect.gen(function* () {
    expect(yield* namespaceOf({ path, context: "two", inCluster })).toBe("two")
    expect(yield* namespaceOf({ path, namespace: "mine", inCluster })).toBe("mine")
    process.env.KUBECONFIG = path
    expect(yield* namespaceOf({ inCluster })).toBe("one")
  }),
)

it.live("turns to the pod only when there is no kubeconfig and none was asked for", () =>
  Effect.gen(function* () {
    expect(yield* failureOf({ inCluster })).toMatchObject({ _tag: "InClusterError", file: join(directory, "token") })
    expect(yield* failureOf({ inCluster, path: absent })).toMatchObject({ _tag: "KubeconfigError", file: absent })
    expect((yield* failureOf({ inCluster, context: "production" }))._tag).toBe("KubeconfigError")
    process.env.KUBECONFIG = absent
    expect(yield* failureOf({ inCluster })).toMatchObject({ _tag: "KubeconfigError", lookedFor: [absent] })
    const file = (process.env.KUBECONFIG = join(directory, "broken"))
    writeFileSync(file, "clusters: [")
    expect(yield* failureOf({ inCluster })).toMatchObject({ _tag: "KubeconfigError", file })
  }),
)

it.live("says what it looked for when there is neither", () =>
  Effect.gen(function* () {
    const { message, lookedFor } = yield* failureOf({ inCluster: { directory } })
    expect(lookedFor).toEqual([join(homedir(), ".kube", "config"), "KUBERNETES_SERVICE_HOST"])
    for (const place of lookedFor) expect(message).toContain(place)
  }),
)

it.live("retries, reports warnings, diagnoses and times out", () =>
  Effect.gen(function* () {
    const heard: Array<string> = []
    const onWarning = (text: string) => Effect.sync(() => void heard.push(text))
    const client = Effect.provide(Client.layer({ path, retry: { delay: 1 }, warnings: { onWarning } }))
    expect([yield* client(raw("/flaky")), flaky, heard]).toEqual(["ok", 3, ["old"]])
    expect((yield* Effect.flip(client(raw("/api/v1/nodes/a")))).diagnosis._tag).toBe("ObjectMissing")
    const hasty = Effect.provide(Client.layer({ path, timeout: 20, retry: { times: 0 } }))
    expect((yield* Effect.flip(hasty(raw("/hang")))).reason._tag).toBe("Timeout")
  }),
)

it.live("takes `kubeconfig` for `path`, and is also a named export", () =>
  Effect.gen(function* () {
    expect(Client.Client.layer).toBe(Client.layer)
    expect(yield* namespaceOf({ kubeconfig: path, inCluster })).toBe("one")
    expect(yield* failureOf({ kubeconfig: absent, inCluster })).toMatchObject({ file: absent })
    expect(yield* failureOf({ kubeconfig: path, path: absent, inCluster })).toMatchObject({ field: "kubeconfig" })
  }),
)

it.live.each(["path", "kubeconfig", "context", "namespace"])("does not take an empty %s for the default", (option) =>
  Effect.gen(function* () {
    process.env.KUBECONFIG = path
    expect((yield* failureOf({ [option]: "", inCluster })).message).toContain(`${option} is empty`)
  }),
)
