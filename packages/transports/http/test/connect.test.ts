import { expect, it } from "@effect/vitest"
import * as Http from "@kubeverb/transport-http"
import { Effect, Fiber, Redacted, Stream } from "effect"
import { certificateFor, connect, relay, seen, send, serve, serveSockets, text, until } from "./servers.ts"

const on = (server, more = {}) => Effect.provide(Http.layer({ ...server.options, ...more }))

it.live("uses the same path, credentials and impersonation as other calls, and agrees on a subprotocol", () =>
  Effect.gen(function* () {
    const server = yield* serveSockets(
      (socket, request) => (socket.send(JSON.stringify(seen(request))), socket.close()),
    )
    const { cert, key } = yield* certificateFor("ann")
    const credentials = { token: Redacted.make("t"), certificate: { cert, key: Redacted.make(key) } }
    yield* Effect.gen(function* () {
      const headers = { "sec-websocket-protocol": ["v5", "v4"] }
      const socket = yield* connect("/exec", { query: { command: ["a", "b c"] }, headers })
      expect(socket).toMatchObject({ code: 101, protocol: "v5" })
      expect(JSON.parse(yield* text(socket.messages))).toMatchObject({
        url: "/k8s/exec?command=a&command=b+c",
        subject: "ann",
        headers: { authorization: ["Bearer t"], "impersonate-user": ["zoë"], "impersonate-group": ["a", "b"] },
      })
    }).pipe(
      on(server, {
        server: `${server.options.server}/k8s`,
        credentials,
        impersonate: { user: "zoë", groups: ["a", "b"] },
      }),
    )
  }),
)

it.live("keeps messages apart and in order, and closes politely with its scope", () =>
  Effect.gen(function* () {
    let closure
    const server = yield* serveSockets((socket) =>
      socket.on("message", (message) => socket.send(message)).on("close", (code) => (closure = code)),
    )
    const sent = [[1], [], [2, 3]]
    const got = yield* Effect.gen(function* () {
      const socket = yield* connect()
      for (const bytes of sent) yield* socket.write(Uint8Array.from(bytes))
      return yield* Stream.runCollect(Stream.take(socket.messages, 3))
    }).pipe(Effect.scoped, on(server))
    expect(got.map((bytes) => [...bytes])).toEqual(sent)
    yield* until(() => closure !== undefined)
    expect(closure).toBe(1000)
  }),
)

it.live("reports a refused handshake in the server's words, and keeps no socket", () =>
  Effect.gen(function* () {
    const status = JSON.stringify({
      kind: "Status",
      apiVersion: "v1",
      status: "Failure",
      message: "no exec",
      code: 403,
    })
    const server = yield* serve((_, response) => response.writeHead(403).end(status))
    yield* Effect.gen(function* () {
      const error = yield* Effect.flip(connect())
      expect(error).toMatchObject({ reason: { _tag: "Forbidden" }, code: 403, message: "test GET /: no exec" })
      yield* until(() => server.open.size === 0)
    }).pipe(on(server))
  }),
)

it.live("refuses a subprotocol that cannot be offered", () =>
  Effect.gen(function* () {
    const error = yield* Effect.flip(connect("/", { headers: { "sec-websocket-protocol": "a/b" } })).pipe(
      on(yield* serve()),
    )
    expect(error.reason._tag).toBe("InvalidRequest")
  }),
)

it.live("gives what came before a break, then fails, and fails a later write", () =>
  Effect.gen(function* () {
    const server = yield* serveSockets((socket) => socket.send("last", () => socket.terminate()))
    yield* Effect.gen(function* () {
      const socket = yield* connect()
      const got = []
      const error = yield* Effect.flip(
        Stream.runForEach(socket.messages, (bytes) => Effect.sync(() => got.push(String(bytes)))),
      )
      expect([got, error.reason._tag]).toEqual([["last"], "Unreachable"])
      expect((yield* Effect.flip(socket.write(Uint8Array.of(1)))).reason._tag).toBe("Unreachable")
    }).pipe(on(server))
  }),
)

it.live("refuses a message just past the limit", () =>
  Effect.gen(function* () {
    const server = yield* serveSockets((socket) => socket.send(Buffer.alloc(101)))
    const error = yield* Effect.flip(Effect.flatMap(connect(), ({ messages }) => text(messages))).pipe(
      on(server, { maxResponseBytes: 100 }),
    )
    expect(error.reason._tag).toBe("TooLarge")
  }),
)

it.live("holds back a writer while its messages come back unread, and is not taken for dead meanwhile", () =>
  Effect.gen(function* () {
    const parts = 1024
    const server = yield* serveSockets((socket) =>
      socket.on("message", (message) => (socket.pause(), socket.send(message, () => socket.resume()))),
    )
    yield* Effect.gen(function* () {
      const socket = yield* connect()
      let written = 0
      const write = Effect.map(socket.write(new Uint8Array(65_536)), () => written++)
      yield* Effect.forkChild(Effect.replicateEffect(write, parts))
      for (let calm = 0, before = -1; calm < 100; calm = written === before ? calm + 1 : 0) {
        before = written
        yield* send()
      }
      expect(written).toBeLessThan(parts / 2)
      expect(yield* Stream.runCount(Stream.take(socket.messages, parts))).toBe(parts)
    }).pipe(Effect.scoped, on(server, { pingInterval: "50 millis", http2: false }))
  }),
)

it.live("leaves a quiet socket alone, and fails it once its connection goes silent", () =>
  Effect.gen(function* () {
    let pings = 0
    const server = yield* serveSockets((socket) => socket.on("ping", () => pings++))
    const link = yield* relay(server.port)
    yield* Effect.gen(function* () {
      const fiber = yield* Effect.forkChild(Stream.runDrain((yield* connect()).messages))
      yield* until(() => pings >= 2 || fiber.pollUnsafe() !== undefined)
      expect(fiber.pollUnsafe()).toBeUndefined()
      link.silence()
      expect((yield* Effect.flip(Fiber.join(fiber))).message).toContain("stopped responding to pings")
    }).pipe(on(server, { server: link.server, pingInterval: "1500 millis" }))
  }),
)

it.live("leaves no socket, at whatever stage it is interrupted", () =>
  Effect.gen(function* () {
    let accepted = 0
    const server = yield* serveSockets(() => accepted++)
    yield* Effect.gen(function* () {
      for (let turns = 0; accepted < 5; turns++) {
        const fiber = yield* Effect.forkChild(Effect.scoped(Effect.andThen(connect(), Effect.never)))
        yield* Effect.replicateEffect(Effect.yieldNow, turns)
        yield* Fiber.interrupt(fiber)
      }
      yield* until(() => server.open.size === 0)
      expect(server.opened).toBeGreaterThan(accepted)
    }).pipe(on(server))
  }),
)
