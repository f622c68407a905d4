import { type Kind, KubeError, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import { OptionRules, refuse } from "@kubeverb/core/internal"
import { Pod } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Semaphore from "effect/Semaphore"
import * as Stream from "effect/Stream"
import { type Frame, openChannels, decodeError, v4 } from "./internal/Channels.ts"
import { portProblem } from "./internal/checks.ts"
import { findBackend } from "./internal/findBackend.ts"
import type { HasPods } from "./podsOf.ts"

/** One TCP connection to a port of a pod. The protocol cannot close one direction alone. */
export interface Tunnel {
  /** What the pod sends. Run it once. It ends when the pod closes, and fails if nothing listens on the port. */
  readonly incoming: Stream.Stream<Uint8Array, KubeError>
  /** Sends to the pod, and waits while the connection is full. */
  readonly write: (data: string | Uint8Array) => Effect.Effect<void, KubeError>
}

const channel = { data: 0, error: 1 }

/** The kubelet starts each channel with the number of the port, in two bytes. */
const withoutPorts = (frames: Stream.Stream<Frame, KubeError>): Stream.Stream<Frame, KubeError> =>
  Stream.suspend(() => {
    const toSkip = [2, 2]
    return frames.pipe(
      Stream.map(({ channel, data }) => {
        const skip = toSkip[channel] ?? 0
        if (skip > 0) toSkip[channel] = Math.max(0, skip - data.length)
        return { channel, data: data.subarray(skip) }
      }),
      Stream.filter(({ data }) => data.length > 0),
    )
  })

const dataOf = (request: KubeRequest, frame: Frame): Effect.Effect<Uint8Array, KubeError> => {
  if (frame.channel === channel.data) return Effect.succeed(frame.data)
  return Effect.fail(
    frame.channel === channel.error
      ? KubeError.make(request, { _tag: "ServerError" }, new TextDecoder().decode(frame.data))
      : decodeError(request, `a message came on the unknown channel ${frame.channel}`),
  )
}

/** The request that opens a tunnel to a pod, or to one of the pods that a workload or a Service has now. */
export const forwardRequest = Effect.fnUntraced(function* (
  kind: Kind,
  name: string,
  port: number,
  { namespace }: Verb.Options,
): Effect.fn.Return<KubeRequest, KubeError, Transport> {
  const named = yield* Effect.flatMap(
    Verb.request("portForward", kind, { name, namespace }),
    Verb.refuseIf(portProblem(port)),
  )
  const backend = kind.kind === "Pod" ? { name, port } : yield* findBackend(named, kind as Kind<HasPods>, port)
  const request = yield* Verb.request("portForward", Pod, { name: backend.name, namespace, subresource: "portforward" })
  return KubeRequest.setQuery({ ports: backend.port })(request)
})

/**
 * Opens one connection to a TCP port of a pod, which lasts as long as the scope. For a workload or a Service it picks a
 * running pod, and a ready one if it can. A Service's port stands for its `targetPort`.
 */
export const portForward = Effect.fnUntraced(function* <T extends Pod | HasPods>(
  kind: Kind<NoInfer<T>>,
  name: string,
  port: number,
  options: Verb.Options = {},
): Effect.fn.Return<Tunnel, KubeError, Transport | Scope.Scope> {
  const problem = OptionRules.placeProblem(options)
  if (problem !== undefined) return yield* refuse("portForward", kind, problem)
  const request = yield* forwardRequest(kind, name, port, options)
  const { frames, send } = yield* openChannels(request, [v4])
  // A long write goes in several messages, and another must not come between them.
  const writing = yield* Semaphore.make(1)
  return {
    incoming: Stream.mapEffect(withoutPorts(frames), (frame) => dataOf(request, frame)),
    write: (data) => writing.withPermit(send(channel.data, data)),
  }
})
