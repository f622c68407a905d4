import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { badRequest } from "../Failure.ts"
import type { Call } from "../request/Call.ts"
import { integer } from "../request/options.ts"
import { behaviorOf, fetchPod } from "./lookUp.ts"
import { inputOf, runWritingHandler } from "./runHandler.ts"
import { makePipe, type MockSocket, negotiate, runSession } from "./socket.ts"

const channel = { data: 0, error: 1 }

/** A WebSocket to a Pod's `/portforward`, for one port. */
export const portForward = (call: Call): Effect.Effect<MockSocket, never, Scope.Scope> => {
  const pod = fetchPod(call, call.name)
  const protocol = negotiate(call, ["v4.channel.k8s.io"])
  const port = integer(call, "ports") ?? 0
  if (port < 1 || port > 65_535) throw badRequest(`query parameter "ports" must be a port`)
  const behavior = behaviorOf(call, pod, "portForward")
  return Effect.gen(function* () {
    const incoming = yield* makePipe
    const messages = yield* runSession(incoming, (send) =>
      Effect.gen(function* () {
        for (const each of [channel.data, channel.error]) yield* send(each)(Uint8Array.of(port & 255, port >> 8))
        yield* runWritingHandler((outputOf) =>
          behavior({ pod, port, incoming: inputOf(Stream.fromQueue(incoming)), write: outputOf(send(channel.data)) }),
        )
      }).pipe(Effect.catch((why) => send(channel.error)(`error forwarding port ${port} to pod ${call.name}: ${why}`))),
    )
    return {
      protocol,
      messages,
      endInput: Queue.end(incoming),
      receive: (on, data) => (on === channel.data ? Queue.offer(incoming, data) : Effect.void),
    }
  })
}
