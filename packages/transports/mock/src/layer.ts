import { type Calls, type EncodedRequest, KubeError, type KubeResponse, Transport } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { notMocked } from "./Failure.ts"
import { MockCluster } from "./MockCluster.ts"
import { showTime } from "./schema/scalars.ts"
import { type Seed, seedAll } from "./seed.ts"
import { type MockResponse, serve } from "./serve.ts"
import { makeServer, type Server } from "./Server.ts"

/** How a mock starts. */
export interface Options {
  /** Objects to start with, in any order, CRDs among them. They keep their status and uid; missing namespaces are made. */
  readonly objects?: ReadonlyArray<Pick<Seed, "apiVersion" | "kind"> | Seed> | undefined
  /** The transport's default namespace, which is made if need be. By default `"default"`. */
  readonly namespace?: string | undefined
  /** Deletes objects whose owners are gone, and empties deleted namespaces, as a controller manager would. */
  readonly garbageCollection?: boolean | undefined
}

const whole = ({ code, headers, body }: MockResponse): Effect.Effect<KubeResponse> =>
  typeof body === "string"
    ? Effect.succeed({ code, headers, body })
    : Effect.map(Stream.mkString(Stream.decodeText(body)), (text) => ({ code, headers, body: text }))

const callsOf = (server: Server): Calls<EncodedRequest> => {
  const ask = (request: EncodedRequest): Effect.Effect<MockResponse, never, Scope.Scope> =>
    serve(server, { ...request, headers: { "user-agent": "kubeverb", ...request.headers } })
  return {
    send: (request) => Effect.scoped(Effect.flatMap(ask(request), whole)),
    stream: (request) =>
      Effect.map(ask(request), ({ code, headers, body }) => ({
        code,
        headers,
        body: typeof body === "string" ? Stream.succeed(new TextEncoder().encode(body)) : body,
      })),
    connect: (request) => {
      const { status } = notMocked("WebSockets")
      return Effect.fail(
        KubeError.fromResponse(request, { code: status.code, headers: {}, body: JSON.stringify(status) }),
      )
    },
  }
}

/**
 * A Kubernetes API server in memory, as a `Transport`, together with its controls. Each call gives a cluster of its
 * own. It fails if the server refuses one of the `objects`.
 */
export const layer = (options: Options = {}): Layer.Layer<Transport | MockCluster, KubeError> =>
  Layer.effectContext(
    Effect.gen(function* () {
      const { objects = [], namespace = "default", garbageCollection = false } = options
      const now = showTime(yield* Clock.currentTimeMillis)
      const server = makeServer(now, garbageCollection)
      yield* seedAll({ server, now, namespace }, objects as ReadonlyArray<Seed>)
      return Context.make(Transport, yield* Transport.make({ namespace, ...callsOf(server) })).pipe(
        Context.add(MockCluster, {
          serve: (request) => serve(server, request),
          compact: Effect.sync(() => server.store.compact()),
        }),
      )
    }),
  )
