import * as Context from "effect/Context"
import type * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { ControlPlaneError } from "./ControlPlaneError.ts"
import { locate } from "./programs.ts"
import { type ControlPlaneOptions, type RunningControlPlane, start } from "./start.ts"

/** A real etcd and kube-apiserver on free loopback ports, with throwaway certificates. */
export class ControlPlane extends Context.Service<ControlPlane, RunningControlPlane>()(
  "@kubeverb/testing/ControlPlane",
) {
  /** Starts one. It is killed, and its files are removed, when the scope closes or this process dies. */
  static start(options?: ControlPlaneOptions): Effect.Effect<RunningControlPlane, ControlPlaneError, Scope.Scope> {
    return start(options)
  }

  /** The path of a program such as `kubectl`, found where `start` finds its own. */
  static locate(
    program: string,
    options?: Pick<ControlPlaneOptions, "assets">,
  ): Effect.Effect<string, ControlPlaneError> {
    return locate(program, options?.assets)
  }
}
