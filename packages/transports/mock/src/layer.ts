import { type Calls, type EncodedRequest, type KubeError, type KubeResponse, Transport } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { MockCluster } from "./MockCluster.ts"
import { makePods, type Pods } from "./pods/index.ts"
import type { PodBehaviors } from "./pods/PodBehavior.ts"
import { showTime } from "./schema/scalars.ts"
import { type Seed, seedAll } from "./seed.ts"
import { type MockRequest, type MockResponse, serve } from "./serve.ts"
import { makeServer, type Server } from "./Server.ts"

/** How a mock starts. */
export interface Options {
  /** Objects to start with, in any order, CRDs among them. They keep their status and uid; missing namespaces are made. */
  readonly objects?: ReadonlyArray<Pick<Seed, "apiVersion" | "kind"> | Seed> | undefined
  /** The transport's default namespace, which is made if need be. By default `"default"`. */
  readonly namespace?: string | undefined
  /** Deletes objects whose owners are gone, and empties deleted namespaces, as a controller manager would. */
  readonly garbageCollection?: boolean | undefined
  /** What pods give for logs, exec, attach, port-forward and proxy. The Pods themselves must also exist. */
  readonly pods?: PodBehaviors | undefined
}

const whole = ({ code, headers, body }: MockResponse): Effect.Effect<KubeResponse> =>
  typeof body === "string"
    ? Effect.succeed({ code, headers, body })
    : Effect.map(Stream.mkString(Stream.decodeText(body)), (text) => ({ code, headers, body: text }))

const answer = (server: Server, pods: Pods, request: MockRequest): Effect.Effect<MockResponse, never, Scope.Scope> =>
  pods.serve(request) ?? serve(server, request)

const callsOf = (server: Server, pods: Pods): Calls<EncodedRequest> => {
  const ask = (request: EncodedRequest): Effect.Effect<MockResponse, never, Scope.Scope> =>
    answer(server, pods, { ...request, headers: { "user-agent": "kubeverb", ...request.headers } })
  return {
    send: (request) => Effect.scoped(Effect.flatMap(ask(request), whole)),
    stream: (request) =>
      Effect.map(ask(request), ({ code, headers, body }) => ({
        code,
        headers,
        body: typeof body === "string" ? Stream.succeed(new TextEncoder().encode(body)) : body,
      })),
    connect: pods.connect,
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
      const pods = makePods(server.store, options.pods)
      yield* seedAll({ server, now, namespace }, objects as ReadonlyArray<Seed>)
      return Context.make(Transport, yield* Transport.make({ namespace, ...callsOf(server, pods) })).pipe(
        Context.add(MockCluster, {
          serve: (request) => answer(server, pods, request),
          supplyPods: (behaviors) => Effect.sync(() => pods.supply(behaviors)),
          compact: Effect.sync(() => server.store.compact()),
        }),
      )
    }),
  )
