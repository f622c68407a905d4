import type * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"

/** The pod's end of a WebSocket, on which the first byte of each message is its channel. */
export interface MockSocket {
  readonly protocol: string
  readonly messages: Stream.Stream<Uint8Array>
  readonly receive: (channel: number | undefined, data: Uint8Array) => Effect.Effect<unknown>
}
