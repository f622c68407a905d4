import { subscribe, unsubscribe } from "node:diagnostics_channel"
import type { ClientHttp2Stream } from "node:http2"
import type { Socket } from "node:net"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"

const channel = "http2.client.stream.close"
const noError = 0
const cancel = 8

/**
 * Corrects two things about the end of an HTTP/2 stream, on the sockets that are given to the function it returns:
 *
 * - Node reports a stream that the server has cancelled as one that has ended, so half a response would pass for the whole.
 * - A stream that is complete may still hold a flow-control window of data for a slow reader. undici would discard that
 *   when the server closes the idle connection, so it is handed over at once.
 */
export const watchStreamClosures: Effect.Effect<(socket: Socket) => Socket, never, Scope.Scope> = Effect.suspend(() => {
  const ours = Symbol("kubeverb")
  const onClose = (message: unknown): void => {
    const { stream } = message as { readonly stream: ClientHttp2Stream }
    const isCancelled = stream.rstCode === cancel
    if ((!isCancelled && stream.readableLength === 0) || stream.destroyed) return
    // `session.socket` is a Proxy of the real socket, so ours are recognised by a property and not by identity.
    if (!Reflect.get(stream.session?.socket ?? {}, ours)) return
    if (isCancelled) stream.on("error", () => {}).destroy(new Error("the response was cut off"))
    // Even on a paused stream, `read` emits all that is buffered as "data".
    else if (stream.rstCode === noError && stream.isPaused()) while (stream.read() !== null);
  }
  subscribe(channel, onClose)
  return Effect.as(
    Effect.addFinalizer(() => Effect.sync(() => unsubscribe(channel, onClose))),
    (socket: Socket) => Object.assign(socket, { [ours]: true }),
  )
})
