import { randomBytes } from "node:crypto"
import type { Transport } from "@kubeverb/core"
import type * as Mock from "@kubeverb/transport-mock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import type { Endpoint } from "../internal/kubeconfig.ts"
import { transportTo } from "../internal/transportTo.ts"
import type { MockServerError } from "./MockServerError.ts"
import type { ServeOptions } from "./serve.ts"

/** The options of `Mock.layer`, and where to serve it. `namespace` is also the kubeconfig's. */
export interface MockServerOptions extends Mock.Options, ServeOptions {}

type StartError = MockServerError | Layer.Error<ReturnType<typeof Mock.layer>>

/** Loads the mock only now, so that tests which use the rest of this package do not wait for it. */
const served = (options: MockServerOptions): Layer.Layer<MockServer | Mock.MockCluster, StartError> =>
  Layer.unwrap(
    Effect.promise(async () => {
      const [{ layer }, { serve }] = await Promise.all([import("@kubeverb/transport-mock"), import("./serve.ts")])
      const token = randomBytes(32).toString("base64url")
      const tokens = { ...options.tokens, [token]: { username: "admin", uid: "admin", groups: ["system:masters"] } }
      return Layer.provideMerge(Layer.effect(MockServer, serve(options, token)), layer({ ...options, tokens }))
    }),
  )

/** A mock cluster behind HTTPS (HTTP/2 and 1.1) on loopback, with a throwaway CA and a random bearer token. */
export class MockServer extends Context.Service<MockServer, Endpoint>()("@kubeverb/testing/MockServer") {
  /** Starts one. It stops, and its kubeconfig is removed, when the scope closes. */
  static start(options: MockServerOptions = {}): Effect.Effect<Endpoint, StartError, Scope.Scope> {
    return Effect.map(Layer.build(served(options)), Context.get(MockServer))
  }

  /** Starts one, and provides it, the mock's controls, and a `Transport` that reaches it over HTTPS. */
  static layer(options: MockServerOptions = {}): Layer.Layer<MockServer | Mock.MockCluster | Transport, StartError> {
    return Layer.provideMerge(
      Layer.unwrap(MockServer.useSync(({ kubeconfig }) => transportTo(kubeconfig))),
      served(options),
    )
  }
}
