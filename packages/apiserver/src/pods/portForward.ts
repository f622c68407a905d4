import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"
import { badRequest } from "../Failure.ts"
import type { Call } from "../request/Call.ts"
import { integer } from "../request/options.ts"
import { behaviorOf, fetchPod } from "./lookUp.ts"
import { inputOf, runWritingHandler } from "./runHandler.ts"
import { isSpdy, makePipe, negotiate, portForwardProtocol, runSession, type Upgrade } from "./socket.ts"

export const channel = { data: 0, error: 1 } as const

/** A Pod's `/portforward`. A WebSocket is for the one port in its query, which each channel first repeats. */
export const portForward = (call: Call): Upgrade => {
  const pod = fetchPod(call, call.name)
  const isWebSocket = !isSpdy(call.request)
  const protocol = negotiate(call, [isWebSocket ? "v4.channel.k8s.io" : portForwardProtocol])
  const inQuery = integer(call, "ports") ?? 0
  if (isWebSocket && (inQuery < 1 || inQuery > 65_535)) throw badRequest(`query parameter "ports" must be a port`)
  const behavior = behaviorOf(call, pod, "portForward")
  const open: Upgrade["open"] = Effect.fnUntraced(function* (port = inQuery) {
    const incoming = yield* makePipe
    const messages = yield* runSession(incoming, (send) =>
      Effect.gen(function* () {
        if (isWebSocket)
          for (const each of [channel.data, channel.error]) yield* send(each)(Uint8Array.of(port & 255, port >> 8))
        yield* runWritingHandler((outputOf) =>
          behavior({ pod, port, incoming: inputOf(Stream.fromQueue(incoming)), write: outputOf(send(channel.data)) }),
        )
      }).pipe(Effect.catch((why) => send(channel.error)(`error forwarding port ${port} to pod ${call.name}: ${why}`))),
    )
    return {
      messages,
      endInput: Queue.end(incoming),
      receive: (on, data) => (on === channel.data ? Queue.offer(incoming, data) : Effect.void),
    }
  })
  return { protocol, open }
}
