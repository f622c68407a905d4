import { describe, expect, it } from "@effect/vitest"
import * as Http from "@kubeverb/transport-http"
import { Effect, Fiber, Stream } from "effect"
import { relay, send, serve, stream, text, until } from "./servers.ts"

describe.each([true, false])("with http2: %s", (http2) => {
  const on = (server, more = {}) => Effect.provide(Http.layer({ ...server.options, http2, ...more }))

  it.live("gives each part as it comes, past the limit on whole answers, and then frees its connection", () =>
    Effect.gen(function* () {
      let finish
      const server = yield* serve((_, response) => (response.write("first"), (finish = () => response.end("last"))))
      yield* Effect.gen(function* () {
        const { body } = yield* stream()
        expect(yield* text(Stream.tap(body, () => Effect.sync(() => (finish?.(), (finish = undefined)))))).toBe(
          "firstlast",
        )
        yield* until(() => server.open.size === 0)
      }).pipe(on(server, { maxResponseBytes: 4 }))
    }),
  )

  it.live.each([401, 403])("fails with the server's words on a %i", (code) =>
    Effect.gen(function* () {
      const status = JSON.stringify({ kind: "Status", apiVersion: "v1", status: "Failure", message: "not you", code })
      const server = yield* serve((_, response) => response.writeHead(code).end(status))
      expect(yield* Effect.flip(stream()).pipe(on(server))).toMatchObject({ code, message: "test GET /: not you" })
    }),
  )

  it.live.each(["destroy", "resetAndDestroy"])("fails, and does not end, on a %s of the connection", (how) =>
    Effect.gen(function* () {
      const server = yield* serve((_, response) => response.write("first"))
      const cut = Effect.sync(() => server.open.forEach((socket) => socket[how]()))
      const error = yield* Effect.flatMap(stream(), ({ body }) => Stream.runForEach(body, () => cut)).pipe(
        Effect.flip,
        on(server),
      )
      expect(error.reason._tag).toBe("Unreachable")
    }),
  )

  it.live("holds back the server for a slow reader, stalls nobody else, and loses nothing", () =>
    Effect.gen(function* () {
      const parts = 768
      let written = 0
      const server = yield* serve(({ url }, response) => {
        if (url !== "/flood") return response.end("quick")
        const pump = () => {
          while (written < parts)
            if (!response.write(Buffer.alloc(65_536, written++))) return response.once("drain", pump)
          response.end()
        }
        pump()
      })
      yield* Effect.gen(function* () {
        const flood = yield* stream("/flood")
        // Other calls go on, for as long as it takes the flood to stop.
        for (let calm = 0, before = -1; calm < 10; calm = written === before ? calm + 1 : 0) {
          before = written
          expect(yield* text((yield* stream()).body)).toBe("quick")
          expect((yield* send()).body).toBe("quick")
        }
        expect(written).toBeLessThan(parts / 2)
        let offset = 0
        yield* Stream.runForEach(flood.body, (chunk) =>
          Effect.sync(() => {
            expect(chunk[0]).toBe((offset >> 16) & 255)
            offset += chunk.length
          }),
        )
        expect(offset).toBe(parts * 65_536)
      }).pipe(on(server))
    }),
  )

  it.live("keeps 150 streams open beside ordinary requests, and leaves no socket when they are interrupted", () =>
    Effect.gen(function* () {
      const server = yield* serve(({ url }, response) => (url === "/watch" ? response.write("x") : response.end()))
      yield* Effect.gen(function* () {
        let reading = 0
        const watch = Effect.flatMap(stream("/watch"), ({ body }) =>
          Stream.runForEach(body, () => Effect.sync(() => reading++)),
        )
        const fiber = yield* Effect.forkChild(Effect.replicateEffect(Effect.scoped(watch), 150, { concurrency: 150 }))
        yield* until(() => reading === 150)
        expect((yield* send()).code).toBe(200)
        yield* Fiber.interrupt(fiber)
        yield* until(() => server.open.size === 1)
      }).pipe(on(server, { connectTimeout: "1 minute" }))
    }),
  )

  it.live("gives up its socket when interrupted before the answer, though its scope stays open", () =>
    Effect.gen(function* () {
      let arrived = false
      const server = yield* serve(() => (arrived = true))
      yield* Effect.gen(function* () {
        const fiber = yield* Effect.forkChild(stream())
        yield* until(() => arrived)
        yield* Fiber.interrupt(fiber)
        yield* until(() => server.open.size === 0)
        expect(server.opened).toBe(1)
      }).pipe(on(server))
    }),
  )
})

describe("over HTTP/2", () => {
  it.live.each([2, 8])("fails, and does not end, when the server resets it with code %i", (code) =>
    Effect.gen(function* () {
      // Node's server ends a stream before it resets it, so these frames are written by hand.
      const frame = (type, flags, id, ...payload) =>
        Uint8Array.of(0, 0, payload.length, type, flags, 0, 0, 0, id, ...payload)
      let reset
      const server = yield* serve()
      server.raw.removeAllListeners("secureConnection").on("secureConnection", (socket) => {
        socket.on("error", () => {}).write(frame(4, 0, 0))
        socket.on("data", (bytes) => {
          // The request's HEADERS frame gets a status of 200 and one byte.
          if (bytes.includes(frame(1, 5, 1).subarray(3)))
            socket.write(Buffer.concat([frame(1, 4, 1, 0x88), frame(0, 0, 1, 120)]))
        })
        reset = () => socket.write(frame(3, 0, 1, 0, 0, 0, code))
      })
      const error = yield* Effect.flatMap(stream(), ({ body }) =>
        Stream.runForEach(body, () => Effect.sync(reset)),
      ).pipe(Effect.flip, Effect.provide(Http.layer(server.options)))
      expect(error.reason._tag).toBe("Unreachable")
    }),
  )

  it.live("leaves a quiet stream alone, and fails it once its connection goes silent", () =>
    Effect.gen(function* () {
      let pings = 0
      const server = yield* serve(
        ({ stream }, response) => (response.write("x"), stream.session.on("ping", () => pings++)),
      )
      const link = yield* relay(server.port)
      yield* Effect.gen(function* () {
        const fiber = yield* Effect.forkChild(Stream.runDrain((yield* stream()).body))
        yield* until(() => pings >= 2 || fiber.pollUnsafe() !== undefined)
        expect(fiber.pollUnsafe()).toBeUndefined()
        link.silence()
        expect((yield* Effect.flip(Fiber.join(fiber))).reason._tag).toBe("Unreachable")
      }).pipe(Effect.provide(Http.layer({ ...server.options, server: link.server, pingInterval: "1500 millis" })))
    }),
  )

  it.live("after a GOAWAY serves new calls, lets a log run on, and moves a watch off the connection", () =>
    Effect.gen(function* () {
      let endLog
      const server = yield* serve(({ url, stream }, response) => {
        if (url === "/") return response.end("new")
        response.write("old", () => stream.session.goaway(0, stream.id))
        if (url === "/log") endLog = () => response.end("er")
      })
      yield* Effect.gen(function* () {
        const log = yield* stream("/log")
        const watch = yield* stream("/pods", { query: { watch: true } })
        expect((yield* Effect.flip(text(watch.body))).message).toContain("GOAWAY")
        expect([(yield* send()).body, yield* text((yield* stream()).body)]).toEqual(["new", "new"])
        endLog()
        expect(yield* text(log.body)).toBe("older")
      }).pipe(Effect.provide(Http.layer({ ...server.options, pingInterval: "1 second" })))
    }),
  )
})
