import "@kubeverb/testing/vitest"
import { once } from "node:events"
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs"
import * as http2 from "node:http2"
import * as https from "node:https"
import { homedir } from "node:os"
import { dirname, join } from "node:path"
import { describe, expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { KubeRequest, Transport, Verb } from "@kubeverb/core"
import { create, get, list, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { raw } from "@kubeverb/raw"
import { type Endpoint, MockServer } from "@kubeverb/testing"
import * as Http from "@kubeverb/transport-http"
import { MockCluster } from "@kubeverb/transport-mock"
import { Effect, Exit, Redacted, Scope, Stream } from "effect"
import * as fc from "fast-check"

const settings = { metadata: { name: "settings" }, data: { mode: "fäst ✓" } }
const configMaps = "/api/v1/namespaces/default/configmaps"
const watching = (query = {}) =>
  Verb.stream(KubeRequest.make({ verb: "watch", path: configMaps, query: { watch: true, ...query } }))
const events = ({ body }: { body: Stream.Stream<Uint8Array, unknown> }, count: number) =>
  body.pipe(
    Stream.decodeText(),
    Stream.splitLines,
    Stream.take(count),
    Stream.map((line) => JSON.parse(line)),
    Stream.runCollect,
  )

const transport = ({ server, ca, token }: Endpoint, options: Partial<Http.Options> = {}) =>
  Http.layer({ server, ca, credentials: { token }, ...options })

describe.each([true, false])("through transport-http, with http2: %s", (http2) => {
  const served = (name: string, body: () => Generator<any, void, any>) =>
    it.live(
      name,
      () =>
        Effect.flatMap(MockServer.start(), (server) =>
          Effect.provide(Effect.gen(body), transport(server, { http2 })),
        ) as any,
    )

  served("writes, reads and watches", function* () {
    const watch = yield* watching()
    yield* apply(ConfigMap, settings)
    expect(yield* list(ConfigMap)).toHaveObject("settings", settings)
    yield* remove(ConfigMap, "settings")
    expect(yield* Effect.exit(get(ConfigMap, "settings"))).toFailWith("NotFound")
    expect(yield* events(watch, 2)).toMatchObject([{ type: "ADDED", object: settings }, { type: "DELETED" }])
  })

  served("takes a body of 3 MiB, and refuses one byte more", function* () {
    const post = (size: number) =>
      raw(configMaps, {
        method: "POST",
        headers: { "content-type": "application/json" },
        body: Buffer.from(JSON.stringify(settings).padEnd(size)).subarray(0, size),
      })
    for (const size of [3 * 1024 * 1024 + 1, 20 * 1024 * 1024]) {
      expect(yield* Effect.exit(post(size))).toFailWith("TooLarge", { code: 413 })
    }
    expect(yield* post(3 * 1024 * 1024)).toMatchObject(settings)
  })

  served("sends several large answers at once", function* () {
    const data = { large: "x".repeat(1_000_000) }
    for (const name of ["a", "b", "c", "d"]) yield* create(ConfigMap, { metadata: { name }, data })
    const lists = yield* Effect.all(Array(8).fill(list(ConfigMap)), { concurrency: "unbounded" })
    expect(lists.map((items: any) => items.length)).toEqual(Array(8).fill(4))
  })

  served("refuses a WebSocket with a Status", function* () {
    const error = yield* Effect.flip(
      Verb.connect(KubeRequest.make({ verb: "exec", path: "/api/v1/namespaces/default/pods/x/exec" })),
    )
    expect(error.status).toMatchObject({ kind: "Status", status: "Failure" })
  })

  it.live("stops while a watch is open", () =>
    Effect.gen(function* () {
      const scope = yield* Scope.make()
      const server = yield* Scope.provide(MockServer.start(), scope)
      yield* Effect.gen(function* () {
        const { body } = yield* watching()
        yield* Scope.close(scope, Exit.void)
        yield* Effect.ignore(Stream.runDrain(body))
        expect(yield* Effect.exit(list(ConfigMap))).toFailWith("Unreachable")
      }).pipe(Effect.provide(transport(server, { http2 })))
    }),
  )
})

it.live("takes no token and no CA but its own", () =>
  Effect.gen(function* () {
    const [server, other] = [yield* MockServer.start(), yield* MockServer.start()]
    const attempt = (layer: ReturnType<typeof transport>) => Effect.exit(Effect.provide(list(ConfigMap), layer))
    expect(yield* attempt(transport({ ...server, token: other.token }))).toFailWith("Unauthorized")
    expect(yield* attempt(transport(server, { credentials: undefined }))).toFailWith("Unauthorized")
    expect(yield* attempt(transport({ ...server, ca: other.ca }))).toFailWith("Tls")
  }),
)

it.live("its layer takes the mock's options and gives the mock's controls", () =>
  Effect.gen(function* () {
    expect((yield* Transport).namespace).toBe("shop")
    const { resourceVersion } = (yield* get(ConfigMap, "settings")).metadata
    yield* remove(ConfigMap, "settings")
    yield* (yield* MockCluster).compact
    expect(yield* events(yield* watching({ resourceVersion }), 1)).toMatchObject([
      { type: "ERROR", object: { code: 410 } },
    ])
  }).pipe(
    Effect.provide(
      MockServer.layer({ namespace: "shop", objects: [{ apiVersion: "v1", kind: "ConfigMap", ...settings }] }),
    ),
  ),
)

it.live("stores nothing of a request that its sender gave up on", () =>
  Effect.gen(function* () {
    const { server, ca, token } = yield* MockServer
    yield* Effect.promise(async () => {
      const session = http2.connect(server, { ca })
      const headers = {
        ":path": configMaps,
        authorization: `Bearer ${Redacted.value(token)}`,
        "content-type": "application/json",
      }
      const controller = new AbortController()
      const request = session
        .request({ ...headers, ":method": "POST" }, { signal: controller.signal })
        .on("error", () => {})
      await new Promise((resolve) => request.write(JSON.stringify(settings), resolve))
      await once(session.request(headers).resume(), "close")
      controller.abort()
      await once(session.request(headers).resume(), "close")
      session.destroy()
    })
    expect(yield* list(ConfigMap)).toEqual([])
  }).pipe(Effect.provide(MockServer.layer())),
)

it.live("answers any request line and body with something other than a server error", () =>
  Effect.gen(function* () {
    const { server, ca, token } = yield* MockServer.start()
    const agent = new https.Agent({ ca, keepAlive: true })
    const pieces = fc.constantFrom(
      "/",
      "?",
      "&",
      "=",
      "%",
      "%ff",
      "..",
      "#",
      "x",
      "__proto__",
      "limit",
      "labelSelector",
      "dryRun",
    )
    const paths = fc.tuple(fc.constantFrom("/", "/apis/", configMaps, `${configMaps}?`), fc.string({ unit: pieces }))
    const methods = fc.constantFrom("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS", "TRACE")
    const property = fc.property(methods, paths, fc.uint8Array(), async (method, path, body) => {
      const headers = {
        authorization: `Bearer ${Redacted.value(token)}`,
        "content-type": "application/json",
        "content-length": body.length,
      }
      const [response] = await once(
        https.request(server, { agent, method, path: path.join(""), headers }).end(body),
        "response",
      )
      await response.toArray()
      expect(response.statusCode).toBeLessThan(500)
    })
    yield* Effect.promise(() => fc.assert(property, { seed: 1, numRuns: 300 }))
  }),
)

it.live("says so when its port is taken, or is no port", () =>
  Effect.gen(function* () {
    const port = Number(new URL((yield* MockServer.start()).server).port)
    expect((yield* Effect.flip(MockServer.start({ port }))).message).toMatch(/^cannot serve the mock: .*already in use/)
    expect((yield* Effect.flip(MockServer.start({ port: 65_536 })))._tag).toBe("MockServerError")
  }),
)

describe("its kubeconfig", () => {
  const newPath = () => join(mkdtempSync(join(homedir(), "case-")), "kubeconfig")

  it.live("is private, and goes when the mock stops", () =>
    Effect.gen(function* () {
      const kubeconfig = join(newPath(), "in a new folder")
      const mode = yield* Effect.scoped(Effect.map(MockServer.start({ kubeconfig }), () => statSync(kubeconfig).mode))
      expect(mode & 0o777).toBe(0o600)
      expect(readdirSync(dirname(kubeconfig))).toEqual([])
    }),
  )

  it.live("replaces another mock's, which then leaves it alone", () =>
    Effect.gen(function* () {
      const kubeconfig = newPath()
      const first = yield* Scope.make()
      yield* Scope.provide(MockServer.start({ kubeconfig, namespace: "shop" }), first)
      const { server } = yield* MockServer.start({ kubeconfig })
      yield* Scope.close(first, Exit.void)
      expect(readFileSync(kubeconfig, "utf8")).toContain(server)
    }),
  )

  it.live("replaces nothing else", () =>
    Effect.gen(function* () {
      const mocks = (yield* MockServer.start()).kubeconfig
      const extended = readFileSync(mocks, "utf8").replace('"users": [', '"users": [{ "name": "mine" },')
      const refuses = Effect.fnUntraced(function* (make: (path: string) => void) {
        const kubeconfig = newPath()
        make(kubeconfig)
        const error = yield* Effect.flip(Effect.scoped(MockServer.start({ kubeconfig })))
        expect(error.message).toContain(`"${kubeconfig}": it exists, and the mock did not write it`)
        expect(existsSync(kubeconfig)).toBe(true)
        return kubeconfig
      })
      for (const text of ["kind: Config\n", "", extended]) {
        expect(readFileSync(yield* refuses((path) => writeFileSync(path, text)), "utf8")).toBe(text)
      }
      yield* refuses((path) => mkdirSync(path))
      yield* refuses((path) => symlinkSync(mocks, path))
    }),
  )
})
