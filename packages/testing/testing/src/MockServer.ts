import { MockCluster } from "@kubeverb/apiserver"
import type { Endpoint, MockServerError, MockServerOptions } from "@kubeverb/apiserver/https"
import type { KubeError, Transport } from "@kubeverb/core"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { serveMock } from "./serveMock.ts"
import { transportTo } from "./transportTo.ts"

/** A mock cluster behind HTTPS (HTTP/2 and 1.1) on loopback, with a throwaway CA and a random bearer token. */
export class MockServer extends Context.Service<MockServer, Endpoint>()("@kubeverb/testing/MockServer") {
  /**
   * Starts one. It stops, and its kubeconfig is removed, when the scope closes.
   *
   * @example
   * ```ts
   * import { MockServer } from "kubeverb/testing"
   * import { Effect } from "effect"
   *
   * const kubectlFlag = Effect.map(MockServer.start(), ({ kubeconfig }) => `--kubeconfig=${kubeconfig}`)
   * ```
   */
  static start(options: MockServerOptions = {}): Effect.Effect<Endpoint, MockServerError | KubeError, Scope.Scope> {
    return Effect.map(serveMock(options), ({ endpoint }) => endpoint)
  }

  /** Starts one, and provides it, the mock's controls, and a `Transport` that reaches it over HTTPS. */
  static layer(
    options: MockServerOptions = {},
  ): Layer.Layer<MockServer | MockCluster | Transport, MockServerError | KubeError> {
    return Layer.unwrap(
      Effect.map(serveMock(options), ({ endpoint, controls }) =>
        Layer.mergeAll(
          Layer.succeed(MockServer, endpoint),
          Layer.succeed(MockCluster, controls),
          transportTo(endpoint.kubeconfig),
        ),
      ),
    )
  }
}
