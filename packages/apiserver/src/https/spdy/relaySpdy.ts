import type { Duplex } from "node:stream"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { channel as forwardChannel } from "../../pods/portForward.ts"
import { channel as processChannel } from "../../pods/process.ts"
import { type MockSocket, portForwardProtocol, type Upgrade } from "../../pods/socket.ts"
import { linger } from "../linger.ts"
import { acceptFrame, dataFrames, endFrame, type Frame, readFrames } from "./frames.ts"

/** The channel of each `streamtype`. A WebSocket numbers its messages, where SPDY opens a stream for each channel. */
type Channels = Readonly<Record<string, number | undefined>>
const processChannels: Channels = { ...processChannel, error: processChannel.status }

/** A process, or one forwarded connection. A client opens its streams one by one. */
interface Session {
  readonly pod: MockSocket
  readonly scope: Scope.Closeable
  /** The stream of each channel, once it is open. */
  readonly streamOf: (channel: number | undefined) => Deferred.Deferred<number>
  readonly streams: Array<number>
  hasEnded: boolean
}

/** Carries an exec, an attach or the connections of a port-forward over SPDY, until the client hangs up. */
export const relaySpdy = Effect.fnUntraced(function* (
  socket: Duplex,
  { protocol, open }: Upgrade,
): Effect.fn.Return<void, never, Scope.Scope> {
  const connection = yield* Effect.scope
  const channels: Channels = protocol === portForwardProtocol ? forwardChannel : processChannels
  const sessions = new Map<string | undefined, Session>()
  const streams = new Map<number, { request: string | undefined; session: Session; channel: number | undefined }>()
  let isFirstStream = true

  // Once the client has gone, `write` calls back on the next tick, in which a pod that writes on would starve timers.
  const write = (bytes: string | Uint8Array): Effect.Effect<void> =>
    Effect.callback<void>((resume) => void socket.write(bytes, () => setImmediate(resume, Effect.void)))

  const toClient = Effect.fnUntraced(function* (session: Session) {
    yield* Stream.runForEach(session.pod.messages, (message) =>
      Effect.flatMap(Deferred.await(session.streamOf(message[0])), (id) => write(dataFrames(id, message.subarray(1)))),
    )
    session.hasEnded = true
    yield* write(Buffer.concat(session.streams.map(endFrame)))
  })

  const startSession = Effect.fnUntraced(function* (port: number) {
    const scope = yield* Scope.fork(connection)
    const opened: Array<Deferred.Deferred<number>> = []
    const session: Session = {
      pod: yield* Scope.provide(open(port), scope),
      scope,
      streamOf: (channel = 0) => (opened[channel] ??= Deferred.makeUnsafe()),
      streams: [],
      hasEnded: false,
    }
    yield* Effect.forkIn(toClient(session), scope)
    return session
  })

  const onOpen = Effect.fnUntraced(function* (id: number, headers: ReadonlyMap<string, string>) {
    yield* write(acceptFrame(id, isFirstStream))
    isFirstStream = false
    const request = headers.get("requestid")
    const session = sessions.get(request) ?? (yield* startSession(Number(headers.get("port"))))
    const channel = channels[headers.get("streamtype") ?? ""]
    sessions.set(request, session)
    streams.set(id, { request, session, channel })
    if (session.hasEnded) return yield* write(endFrame(id))
    session.streams.push(id)
    if (channel !== undefined) yield* Deferred.succeed(session.streamOf(channel), id)
  })

  const onFrame = Effect.fnUntraced(function* (frame: Frame) {
    if (frame.type === "ping") return yield* write(frame.reply)
    if (frame.type === "open") return yield* onOpen(frame.id, frame.headers)
    const stream = streams.get(frame.id)
    if (stream === undefined) return
    const { request, session, channel } = stream
    // Channel 0 is a process's stdin, and a connection's data.
    if (frame.type === "data" && frame.data.length > 0) yield* session.pod.receive(channel, frame.data)
    if (channel === 0 && (frame.type === "reset" || frame.isLast)) yield* session.pod.endInput
    if (frame.type !== "reset" || request === undefined || channel !== 0) return
    sessions.delete(request)
    for (const id of [frame.id, ...session.streams]) streams.delete(id)
    const close = Effect.suspend(() =>
      session.hasEnded ? Effect.void : write(Buffer.concat(session.streams.map(endFrame))),
    )
    yield* linger.pipe(
      Effect.andThen(Scope.close(session.scope, Exit.void)),
      Effect.andThen(close),
      Effect.forkIn(connection),
    )
  })

  const head = ["Connection: Upgrade", "Upgrade: SPDY/3.1", `X-Stream-Protocol-Version: ${protocol}`]
  yield* write(["HTTP/1.1 101 Switching Protocols", ...head, "\r\n"].join("\r\n"))
  yield* Effect.ignore(Stream.runForEach(Stream.fromAsyncIterable(readFrames(socket), String), onFrame))
  const running = [...sessions.values()].filter(({ hasEnded }) => !hasEnded)
  for (const { pod } of running) yield* pod.endInput
  if (running.length > 0) yield* linger
})
