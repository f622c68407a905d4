import type * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { badRequest } from "../Failure.ts"
import type { Call } from "../request/Call.ts"
import { type MockRequest, valuesOf } from "../request/MockRequest.ts"

/** The pod's end of a connection, on which the first byte of each message is its channel. */
export interface MockSocket {
  readonly messages: Stream.Stream<Uint8Array>
  readonly receive: (channel: number | undefined, data: Uint8Array) => Effect.Effect<unknown>
  /** Tells the pod that the client will send no more. */
  readonly endInput: Effect.Effect<unknown>
}

/** An exec, an attach or a port-forward that the server has accepted. */
export interface Upgrade {
  readonly protocol: string
  /** Starts the pod's side. Over SPDY a port-forward carries many connections, each of which names its `port`. */
  readonly open: (port?: number) => Effect.Effect<MockSocket, never, Scope.Scope>
}

/** The protocol of a port-forward over SPDY. */
export const portForwardProtocol = "portforward.k8s.io"

export const isSpdy = ({ headers }: Pick<MockRequest, "headers">): boolean =>
  valuesOf(headers, "upgrade").some((name) => name.toUpperCase() === "SPDY/3.1")

/** Sends on one channel. */
export type Write = (data: string | Uint8Array) => Effect.Effect<void>

/** The `Write` of each channel. */
export type Send = (channel: number) => Write

/** One direction. It holds a few messages, so that a fast writer waits for a slow reader. */
export const makePipe: Effect.Effect<Queue.Queue<Uint8Array, Cause.Done>> = Queue.bounded(16)

/** The first protocol that the client offers and the pod speaks. */
export const negotiate = ({ request }: Call, spoken: ReadonlyArray<string>): string => {
  const header = isSpdy(request) ? "x-stream-protocol-version" : "sec-websocket-protocol"
  const offered = valuesOf(request.headers, header).flatMap((list) => list.split(/\s*,\s*/))
  const protocol = offered.find((each) => spoken.includes(each))
  if (protocol !== undefined) return protocol
  throw badRequest(`the kubeverb mock speaks here only the protocol ${spoken.join(" or ")}`)
}

/** Runs the pod's side until it ends or the scope closes, and returns what it sends. Then `input` takes no more. */
export const runSession = Effect.fnUntraced(function* (
  input: Queue.Queue<Uint8Array, Cause.Done>,
  side: (send: Send) => Effect.Effect<void>,
): Effect.fn.Return<Stream.Stream<Uint8Array>, never, Scope.Scope> {
  const output = yield* makePipe
  const send: Send = (channel) => (data) =>
    Effect.asVoid(Queue.offer(output, Buffer.concat([Uint8Array.of(channel), Buffer.from(data)])))
  const close = Effect.andThen(Queue.shutdown(input), Queue.end(output))
  yield* Effect.forkScoped(Effect.ensuring(side(send), close), { startImmediately: true })
  return Stream.fromQueue(output)
})
