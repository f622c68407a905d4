import { MockCluster, type MockControls, type MockResponse, type Options } from "@kubeverb/apiserver"
import { type ApiServer, start } from "@kubeverb/apiserver/internal"
import { type Calls, type EncodedRequest, KubeError, type KubeResponse, Transport } from "@kubeverb/core"
import type { InMemoryTransport } from "@kubeverb/core/internal"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Stream from "effect/Stream"

export { MockCluster, type MockControls, type Options }

const buffered = ({ code, headers, body }: MockResponse): Effect.Effect<KubeResponse> =>
  typeof body === "string"
    ? Effect.succeed({ code, headers, body })
    : Effect.map(Stream.mkString(Stream.decodeText(body)), (text) => ({ code, headers, body: text }))

const callsOf = ({ serve: respond, upgrade }: ApiServer): Calls<EncodedRequest> => {
  const serve = (request: EncodedRequest): ReturnType<MockControls["serve"]> =>
    respond({ ...request, headers: { "user-agent": "kubeverb", ...request.headers } })
  return {
    send: (request) => Effect.scoped(Effect.flatMap(serve(request), buffered)),
    stream: (request) =>
      Effect.map(serve(request), ({ code, headers, body }) => ({
        code,
        headers,
        body: typeof body === "string" ? Stream.succeed(new TextEncoder().encode(body)) : body,
      })),
    connect: (request) =>
      Effect.gen(function* () {
        const { protocol, open } = yield* Effect.mapError(upgrade(request), (response) =>
          KubeError.fromResponse(request, response),
        )
        const { messages, receive } = yield* open()
        return {
          code: 101,
          headers: { "sec-websocket-protocol": protocol },
          protocol,
          messages,
          write: (message) => Effect.asVoid(receive(message[0], message.subarray(1))),
        }
      }),
  }
}

/**
 * A Kubernetes API server in memory, as a `Transport`, together with its controls. Each call makes a cluster of its
 * own, which draws on the `Random` that the layer is built with. It fails if the server refuses one of the `objects`.
 *
 * @example
 * ```ts
 * import { list } from "kubeverb/crud"
 * import { Namespace } from "kubeverb/kinds"
 * import { Mock } from "kubeverb/transport-mock"
 * import { Effect } from "effect"
 *
 * await Effect.runPromise(list(Namespace).pipe(Effect.provide(Mock.layer({ namespace: "shop" }))))
 * ```
 */
export const layer = (options: Options = {}): Layer.Layer<Transport | MockCluster, KubeError> =>
  Layer.effectContext(
    Effect.gen(function* () {
      const server = yield* start(options)
      const { namespace, controls, supplyWebhooks } = server
      const transport = yield* Transport.make({ namespace, ...callsOf(server) })
      const inMemory: InMemoryTransport = { ...transport, supplyWebhooks }
      return Context.make(Transport, inMemory).pipe(Context.add(MockCluster, controls))
    }),
  )
