import { execFile } from "node:child_process"
import * as http from "node:http"
import * as net from "node:net"
import { promisify } from "node:util"
import { gzipSync } from "node:zlib"
import { describe, expect, it } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import * as Http from "@kubeverb/transport-http"
import { Effect, Fiber } from "effect"
import { echo, json, listen, relay, request, send, serve, until } from "./servers.ts"

describe.each([true, false])("with http2: %s", (http2) => {
  const on = (server, more = {}) => Effect.provide(Http.layer({ ...server.options, http2, ...more }))

  it.live("sends the method, path, query, body and default headers", () =>
    Effect.gen(function* () {
      const server = yield* serve()
      const got = yield* json("/a", { method: "POST", query: { q: "x y&z" }, body: { name: "zoë" } }).pipe(
        on(server, { server: `${server.options.server}/k8s/c1/` }),
      )
      expect(got).toMatchObject({
        httpVersion: http2 ? "2.0" : "1.1",
        method: "POST",
        url: "/k8s/c1/a?q=x+y%26z",
        body: '{"name":"zoë"}',
        headers: { accept: ["application/json, */*"], "user-agent": ["kubeverb"], "accept-encoding": ["gzip"] },
      })
      expect(got.headers.authorization).toBeUndefined()
    }),
  )

  it.live("sends UTF-8, keeps a repeated header's values apart, and lets a request replace a default", () =>
    Effect.gen(function* () {
      const groups = Array.from({ length: 40 }, (_, index) => `团队,${index}`)
      const headers = { accept: "text/plain", "impersonate-user": "zoë", "impersonate-group": groups }
      const got = yield* json("/", { headers }).pipe(on(yield* serve()))
      expect(got.headers).toMatchObject({ accept: ["text/plain"], "impersonate-user": ["zoë"] })
      expect(got.headers["impersonate-group"]).toEqual(groups)
    }),
  )

  it.live("lets a request's impersonation replace the transport's whole", () =>
    Effect.gen(function* () {
      const impersonate = { user: "ann", uid: "1", groups: ["a", "b"], extra: { "example.com/scope": ["x"] } }
      const [plain, own] = yield* Effect.all([json(), json("/", { headers: { "Impersonate-User": "bob" } })]).pipe(
        on(yield* serve(), { impersonate }),
      )
      const of = ({ headers }) => Object.entries(headers).filter(([name]) => name.startsWith("impersonate-"))
      expect(Object.fromEntries(of(plain))).toEqual({
        "impersonate-user": ["ann"],
        "impersonate-uid": ["1"],
        "impersonate-group": ["a", "b"],
        "impersonate-extra-example.com%2fscope": ["x"],
      })
      expect(of(own)).toEqual([["impersonate-user", ["bob"]]])
    }),
  )

  it.live("joins the values of a repeated header in an answer, and reads them as UTF-8", () =>
    Effect.gen(function* () {
      const values = ["one", Buffer.from("zwölf").toString("latin1")]
      const server = yield* serve((_, response) => (response.setHeader("warning", values), response.end()))
      expect((yield* send().pipe(on(server))).headers.warning).toBe("one, zwölf")
    }),
  )

  it.live("needs at most two connections for 1,000 requests in turn, and closes them with the layer", () =>
    Effect.gen(function* () {
      const server = yield* serve((_, response) => response.end("{}"))
      yield* Effect.replicateEffect(send(), 1000, { discard: true }).pipe(on(server))
      expect(server.opened).toBeLessThanOrEqual(2)
      yield* until(() => server.open.size === 0)
    }),
  )

  it.live.each([
    [20, 1_000_000],
    [200, 65_536],
  ])("carries many large bodies at once: %j", ([count, size]) =>
    Effect.gen(function* () {
      const server = yield* serve(async (request, response) => response.end(Buffer.concat(await request.toArray())), {
        maxSessionMemory: 1000,
      })
      const post = send("/", { method: "POST", body: "x".repeat(size) })
      const answers = yield* Effect.andThen(send(), Effect.replicateEffect(post, count, { concurrency: count })).pipe(
        on(server),
      )
      expect(answers.map(({ body }) => body.length)).toEqual(Array(count).fill(size))
    }),
  )

  it.live("takes an answer of the limit's size, and refuses one a byte longer, plain or in gzip", () =>
    Effect.gen(function* () {
      const server = yield* serve(({ url }, response) => {
        const [, form, size] = url.split("/")
        if (form === "gzip") response.setHeader("content-encoding", "gzip")
        const body = Buffer.alloc(Number(size), "é")
        response.end(form === "gzip" ? gzipSync(body) : body)
      })
      yield* Effect.gen(function* () {
        for (const form of ["plain", "gzip"]) {
          expect((yield* send(`/${form}/100000`)).body).toBe("é".repeat(50_000))
          const error = yield* Effect.flip(send(`/${form}/100001`))
          expect(error).toMatchObject({ reason: { _tag: "TooLarge" }, code: 200 })
          expect(error.message).toContain("maxResponseBytes (100000)")
        }
      }).pipe(on(server, { maxResponseBytes: 100_000 }))
    }),
  )

  it.live("reports broken gzip, and follows no redirect", () =>
    Effect.gen(function* () {
      const urls = []
      const server = yield* serve(({ url }, response) => {
        urls.push(url)
        if (url === "/gzip") response.writeHead(200, { "content-encoding": "gzip" }).end("plain")
        else response.writeHead(302, { location: "/elsewhere" }).end()
      })
      const errors = yield* Effect.forEach(["/gzip", "/moved"], (path) => Effect.flip(send(path))).pipe(on(server))
      expect(errors.map(({ reason }) => reason._tag)).toEqual(["Decode", "Unexpected"])
      expect(urls).toEqual(["/gzip", "/moved"])
    }),
  )

  it.live.each(["before", "during"])("says a write may have been sent if the server dies %s its answer", (when) =>
    Effect.gen(function* () {
      let arrivals = 0
      const die = () => (server.raw.close(), server.open.forEach((socket) => socket.destroy()))
      const server = yield* serve((_, response) => (arrivals++, when === "during" ? response.write("{", die) : die()))
      const error = yield* Effect.flip(send("/", { method: "POST", body: {} })).pipe(on(server))
      expect(error.reason).toMatchObject({ _tag: "Unreachable", mayHaveBeenSent: true, server: server.options.server })
      expect(error.code).toBeUndefined()
      expect(arrivals).toBe(1)
    }),
  )

  it.live("aborts interrupted requests, and never sends one that was still waiting for its connection", () =>
    Effect.gen(function* () {
      const urls = []
      let running = 0
      const server = yield* serve(({ url }, response) => {
        urls.push(url)
        if (url === "/last") return response.end()
        running++
        response.once("close", () => running--)
      })
      yield* Effect.gen(function* () {
        yield* Fiber.interrupt(yield* Effect.forkChild(send("/never"), { startImmediately: true }))
        const fiber = yield* Effect.forkChild(Effect.replicateEffect(send("/hang"), 20, { concurrency: 20 }))
        yield* until(() => running === 20)
        yield* Fiber.interrupt(fiber)
        yield* until(() => running === 0)
        yield* send("/last")
      }).pipe(on(server))
      expect(new Set(urls)).toEqual(new Set(["/hang", "/last"]))
    }),
  )

  it.live("fails what is under way when the layer closes, and all that comes later", () =>
    Effect.gen(function* () {
      let arrived = false
      const server = yield* serve(() => (arrived = true))
      const [transport, fiber] = yield* Effect.all([Transport, Effect.forkDetach(send("/", { method: "POST" }))]).pipe(
        Effect.tap(until(() => arrived)),
        on(server),
      )
      expect((yield* Effect.flip(Fiber.join(fiber))).reason).toMatchObject({ mayHaveBeenSent: true })
      const late = yield* Effect.flip(transport.send(request()))
      expect(late.reason).toMatchObject({ mayHaveBeenSent: false })
      expect(late.message).toContain("layer has been closed")
      yield* until(() => server.open.size === 0)
    }),
  )

  it.live("refuses a header that only HTTP/1.1 connections have, and goes on working", () =>
    Effect.gen(function* () {
      const server = yield* serve()
      yield* Effect.gen(function* () {
        for (const headers of [{ "keep-alive": "1" }, { te: "gzip" }]) {
          expect((yield* Effect.flip(send("/", { headers }))).reason._tag).toBe("InvalidRequest")
        }
        expect((yield* send("/", { headers: { "user-agent": ["a", "b"] } })).code).toBe(200)
      }).pipe(on(server))
    }),
  )
})

describe("a request that the server refuses unprocessed", () => {
  const post = send("/", { method: "POST", body: "once" })
  /** Lets a first request through on each session, so that the second can be refused with a GOAWAY. */
  const refusing = (refuse: (stream, count: number) => boolean) =>
    Effect.tap(
      serve(() => {}),
      (server) =>
        Effect.sync(() => {
          let count = 0
          server.raw.removeAllListeners("stream").on("stream", (stream, headers) => {
            stream.on("error", () => {})
            if (headers[":method"] === "POST" && refuse(stream, ++count)) return
            stream.respond()
            stream.end(String(count))
          })
        }),
    )

  it.live("is sent again, more than once", () =>
    Effect.gen(function* () {
      const server = yield* refusing((stream, count) => count <= 3 && (stream.close(7), true))
      expect((yield* Effect.provide(post, Http.layer(server.options))).body).toBe("4")
    }),
  )

  it.live("fails in the end, as not sent", () =>
    Effect.gen(function* () {
      const server = yield* refusing((stream) => (stream.close(7), true))
      const error = yield* Effect.flip(Effect.provide(post, Http.layer(server.options)))
      expect(error.reason).toMatchObject({ _tag: "Unreachable", mayHaveBeenSent: false })
    }),
  )

  it.live("is sent on a new connection after a GOAWAY", () =>
    Effect.gen(function* () {
      const server = yield* refusing((stream, count) => count === 1 && (stream.session.goaway(0, 1), true))
      expect((yield* Effect.provide(Effect.andThen(send(), post), Http.layer(server.options))).body).toBe("2")
      expect(server.opened).toBe(2)
    }),
  )

  it.live("counts as not sent when the server that said GOAWAY is gone", () =>
    Effect.gen(function* () {
      const server = yield* refusing((stream) => (server.raw.close(), stream.session.goaway(0, 1), true))
      const error = yield* Effect.flip(Effect.provide(Effect.andThen(send(), post), Http.layer(server.options)))
      expect(error.reason).toMatchObject({ errno: "ECONNREFUSED", mayHaveBeenSent: false })
    }),
  )
})

it.live("replaces an HTTP/2 connection that has gone silent", () =>
  Effect.gen(function* () {
    const server = yield* serve()
    const link = yield* relay(server.port)
    yield* Effect.gen(function* () {
      yield* send()
      link.silence()
      expect((yield* Effect.flip(send())).reason._tag).toBe("Unreachable")
      expect((yield* send()).code).toBe(200)
    }).pipe(Effect.provide(Http.layer({ ...server.options, server: link.server, pingInterval: "1 second" })))
  }),
)

it.live("speaks plain HTTP, and can ask for no compression", () =>
  Effect.gen(function* () {
    const { port } = yield* listen(http.createServer(echo as never))
    const got = yield* Effect.provide(json(), Http.layer({ server: `http://127.0.0.1:${port}`, compression: false }))
    expect(got.httpVersion).toBe("1.1")
    expect(got.headers["accept-encoding"]).toBeUndefined()
  }),
)

it.live("reports an answer that is not HTTP", () =>
  Effect.gen(function* () {
    const { port } = yield* listen(net.createServer((socket) => socket.once("data", () => socket.end("SSH-2.0\r\n"))))
    const error = yield* Effect.flip(Effect.provide(send(), Http.layer({ server: `http://127.0.0.1:${port}` })))
    expect(error.message).toContain("HTTP/1.1 protocol")
  }),
)

it.live("lets a finished script exit though its layer is open, and has not loaded ws", () =>
  Effect.gen(function* () {
    const server = yield* serve()
    const script = `
      import { createRequire } from "node:module"
      import { KubeRequest, Transport } from "@kubeverb/core"
      import * as ManagedRuntime from "effect/ManagedRuntime"
      import { layer } from "./src/index.ts"
      const request = KubeRequest.make({ verb: "test", path: "/" })
      for (const http2 of [true, false]) {
        await ManagedRuntime.make(layer({ ...${JSON.stringify(server.options)}, http2 })).runPromise(Transport.use((t) => t.send(request)))
      }
      const loaded = Object.keys(createRequire(import.meta.url).cache)
      console.log(loaded.some((file) => /node_modules.ws./.test(file)), loaded.some((file) => /undici/.test(file)))
      setTimeout(() => process.exit(1), 20_000).unref()`
    const flags = ["--conditions=@kubeverb/source", "--input-type=module", "-e", script]
    const cwd = new URL("..", import.meta.url)
    const { stdout } = yield* Effect.promise(() => promisify(execFile)(process.execPath, flags, { cwd }))
    expect(stdout).toBe("false true\n")
  }),
)
