import { KubeError, KubeRequest, type SocketResponse, type Transport, Verb } from "@kubeverb/core"
import { concatBytes } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"

/** In both protocols the first byte of a message is its channel. Version 5 adds a way to close one. */
export const v4 = "v4.channel.k8s.io"
export const v5 = "v5.channel.k8s.io"

export interface Frame {
  readonly channel: number
  readonly data: Uint8Array
}

/** One WebSocket as numbered channels. */
export interface Channels extends Pick<SocketResponse, "protocol"> {
  /** Without the empty ones, which the kubelet sends to say that it is ready. */
  readonly frames: Stream.Stream<Frame, KubeError>
  readonly send: (channel: number, data: string | Uint8Array) => Effect.Effect<void, KubeError>
}

/** The server holds each message whole, and drops the connection over a very long one. */
const maxFrameBytes = 64 * 1024

function* framesOf(channel: number, data: string | Uint8Array): Iterable<Uint8Array> {
  const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data
  for (let start = 0; start < bytes.length; start += maxFrameBytes) {
    yield concatBytes([Uint8Array.of(channel), bytes.subarray(start, start + maxFrameBytes)])
  }
}

export const decodeError = (request: KubeRequest, problem: string): KubeError =>
  KubeError.make(request, { _tag: "Decode" }, problem)

/** Opens the socket with the first of `protocols` that the server speaks. */
export const openChannels = Effect.fnUntraced(function* (
  request: KubeRequest,
  protocols: ReadonlyArray<string>,
): Effect.fn.Return<Channels, KubeError, Transport | Scope.Scope> {
  const offer = KubeRequest.setHeaders({ "sec-websocket-protocol": protocols.join(", ") })
  const { protocol, messages, write } = yield* Verb.connect(offer(request))
  if (!protocols.includes(protocol)) {
    return yield* decodeError(
      request,
      `the server chose the protocol ${JSON.stringify(protocol)}, which was not offered`,
    )
  }
  return {
    protocol,
    frames: messages.pipe(
      Stream.filter((message) => message.length > 1),
      Stream.map((message) => ({ channel: message[0] ?? 0, data: message.subarray(1) })),
    ),
    send: (channel, data) => Effect.suspend(() => Effect.forEach(framesOf(channel, data), write, { discard: true })),
  }
})
