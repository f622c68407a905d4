import type { KubeObject } from "@kubeverb/core"
import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { PodBehaviors } from "./pods/PodBehavior.ts"
import type { MockRequest, MockResponse } from "./request/MockRequest.ts"

/** What a test can do to a mock, beyond sending it requests through its `Transport`. */
export interface MockControls {
  /** Responds to an HTTP request as the API server would, with any code, and past all middleware. */
  readonly serve: (request: MockRequest) => Effect.Effect<MockResponse, never, Scope.Scope>
  /** Forgets all history: a watch or a paged list that resumes from before now gets a 410. Open watches go on. */
  readonly compact: Effect.Effect<void>
  /**
   * Calls a function at each change of any object, as it is stored, until the scope closes. `before` is absent for a
   * creation and `after` for a deletion. They are the mock's own objects, so do not mutate them.
   */
  readonly onChange: (
    listener: (before: KubeObject | undefined, after: KubeObject | undefined) => void,
  ) => Effect.Effect<void, never, Scope.Scope>
  /** Stops garbage collection and the emptying of namespaces until the scope closes. Then they catch up. */
  readonly holdGarbageCollection: Effect.Effect<void, never, Scope.Scope>
  /** Adds to what pods do, as the option `pods` does at the start. */
  readonly supplyPods: (behaviors: PodBehaviors) => Effect.Effect<void>
}

/** The controls of the mock, which `layer` provides beside its `Transport`. */
export class MockCluster extends Context.Service<MockCluster, MockControls>()("@kubeverb/transport-mock/MockCluster") {}
