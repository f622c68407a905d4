import { Check, type Transport } from "@kubeverb/core"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type * as Scope from "effect/Scope"
import { transportTo } from "../transportTo.ts"
import { ControlPlaneError, locate } from "./programs.ts"
import { type ControlPlaneOptions, type RunningControlPlane, start } from "./start.ts"

const problemWith = Check.options<Pick<ControlPlaneOptions, "assets">>({ assets: true })

/** A real etcd and kube-apiserver on free loopback ports, with throwaway certificates. */
export class ControlPlane extends Context.Service<ControlPlane, RunningControlPlane>()(
  "@kubeverb/testing/ControlPlane",
) {
  /** Starts one. It is killed, and its files are removed, when the scope closes or this process dies. */
  static start(options?: ControlPlaneOptions): Effect.Effect<RunningControlPlane, ControlPlaneError, Scope.Scope> {
    return start(options)
  }

  /**
   * Starts one, and provides it and an administrator's `Transport` to it.
   *
   * @example
   * ```ts
   * import { list } from "kubeverb/crud"
   * import { Namespace } from "kubeverb/kinds"
   * import { ControlPlane } from "kubeverb/testing"
   * import { Effect } from "effect"
   *
   * await Effect.runPromise(list(Namespace).pipe(Effect.provide(ControlPlane.layer())))
   * ```
   */
  static layer(options?: ControlPlaneOptions): Layer.Layer<ControlPlane | Transport, ControlPlaneError> {
    const transport = Layer.unwrap(ControlPlane.useSync(({ kubeconfig }) => transportTo(kubeconfig)))
    return Layer.provideMerge(transport, Layer.effect(ControlPlane, start(options)))
  }

  /** The path of a program such as `kubectl`, found where `start` finds its own. */
  static locate(
    program: string,
    options?: Pick<ControlPlaneOptions, "assets">,
  ): Effect.Effect<string, ControlPlaneError> {
    const problem = problemWith(options)
    if (problem) return Effect.fail(new ControlPlaneError({ program, message: `ControlPlane.locate: ${problem}` }))
    return locate(program, options?.assets)
  }
}
