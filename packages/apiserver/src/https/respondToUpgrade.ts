import { on } from "node:events"
import { type IncomingMessage, STATUS_CODES } from "node:http"
import type { Duplex } from "node:stream"
import type { KubeResponse } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { WebSocket } from "ws"
import { isSpdy, type MockSocket } from "../pods/socket.ts"
import type { ApiServer } from "../start.ts"
import { linger } from "./linger.ts"
import { receive } from "./receive.ts"
import { relaySpdy } from "./spdy/relaySpdy.ts"

const refuse = (socket: Duplex, { code, body }: KubeResponse): void => {
  const head = [
    `HTTP/1.1 ${code} ${STATUS_CODES[code]}`,
    "connection: close",
    "content-type: application/json",
    `content-length: ${Buffer.byteLength(body)}`,
  ]
  socket.resume().end(`${head.join("\r\n")}\r\n\r\n${body}`)
}

/** Carries messages both ways, each no faster than its reader, until either side ends. */
const relay = (client: WebSocket, pod: MockSocket): Effect.Effect<void> => {
  const sent = on(client, "message", { close: ["close"], highWaterMark: 16 }) as AsyncIterable<[Buffer]>
  const toPod = Stream.fromAsyncIterable(sent, String).pipe(
    Stream.runForEach(([message]) => pod.receive(message[0], message.subarray(1))),
    Effect.ignore,
    Effect.andThen(pod.endInput),
    Effect.andThen(linger),
  )
  const toClient = Stream.runForEach(pod.messages, (message) =>
    // Once the client has gone, `send` calls back on the next tick, in which a pod that writes on would starve timers.
    Effect.callback<void>((resume) => client.send(message, () => setImmediate(resume, Effect.void))),
  )
  return Effect.raceFirst(toPod, toClient).pipe(
    Effect.ensuring(
      Effect.sync(() => {
        client.resume()
        client.close(1000)
      }),
    ),
  )
}

/** Responds to a request for a WebSocket or for SPDY: an exec, an attach or a port-forward. */
export const respondToUpgrade = (
  mock: ApiServer,
  request: IncomingMessage,
  socket: Duplex,
  head: Buffer,
): Effect.Effect<void> =>
  Effect.gen(function* () {
    socket.on("error", () => socket.destroy())
    const received = receive(request)
    const upgrade = yield* mock.upgrade(received)
    if (isSpdy(received)) {
      socket.unshift(head)
      return yield* relaySpdy(socket, upgrade)
    }
    const { WebSocketServer } = yield* Effect.promise(() => import("ws"))
    const pod = yield* upgrade.open()
    const handshake = new WebSocketServer({ noServer: true, handleProtocols: () => upgrade.protocol })
    // ws refuses a malformed handshake by itself, and then never calls back.
    const relayed = yield* Effect.callback<Effect.Effect<void>>((resume) => {
      if (socket.destroyed) return resume(Effect.interrupt)
      socket.once("close", () => resume(Effect.interrupt))
      handshake.handleUpgrade(request, socket, head, (client) =>
        resume(
          Effect.succeed(
            relay(
              client.on("error", () => client.terminate()),
              pod,
            ),
          ),
        ),
      )
    })
    yield* relayed
  }).pipe(
    Effect.scoped,
    Effect.catch((response) => Effect.sync(() => refuse(socket, response))),
    Effect.tapDefect((defect) => Effect.logError("The mock failed to serve an upgraded connection:", defect)),
    Effect.catchCause(() => Effect.sync(() => void socket.destroy())),
  )
