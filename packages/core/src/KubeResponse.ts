import type * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"
import type { KubeError } from "./KubeError.ts"

/** What the responses to all three kinds of call have. */
export interface ResponseHead {
  readonly code: number
  /** Names are in lower case. The values of a repeated header are joined with `", "`. */
  readonly headers: Readonly<Record<string, string>>
}

/** A whole response, as text. For bytes, use a stream. */
export interface KubeResponse extends ResponseHead {
  readonly body: string
}

/** A response whose body is still arriving. Run `body` once, inside the scope that opened it. */
export interface StreamResponse extends ResponseHead {
  /** Fails with `Unreachable` if the connection breaks before the server has ended it. */
  readonly body: Stream.Stream<Uint8Array, KubeError>
}

/** An open WebSocket. Offer subprotocols in the request's `sec-websocket-protocol` header. Its scope closes it. */
export interface SocketResponse extends ResponseHead {
  /** The subprotocol that the server chose. */
  readonly protocol: string
  /** One element for each message. It ends when the server closes the socket, and fails if the connection breaks. */
  readonly messages: Stream.Stream<Uint8Array, KubeError>
  /** Sends one binary message, and waits while the connection is full. */
  readonly write: (message: Uint8Array) => Effect.Effect<void, KubeError>
}
