import type { Kind, KubeError, Transport } from "@kubeverb/core"
import { refuse } from "@kubeverb/core/internal"
import { Pod } from "@kubeverb/kinds"
import { exec, type ExecOptions, type ExecResult, type HasPods, podsOf } from "@kubeverb/pod"
import { execOptionsProblem } from "@kubeverb/pod/internal"
import * as Effect from "effect/Effect"
import { WorkloadError } from "./WorkloadError.ts"

/** A pod that is being deleted stays ready for a while, and would take the command down with it. */
const isReady = ({ metadata, status }: Pod): boolean =>
  metadata.deletionTimestamp === undefined &&
  (status?.conditions ?? []).some((condition) => condition.type === "Ready" && condition.status === "True")

/** During a rollout, the older pods are the ones about to go. */
const newestFirst = (left: Pod, right: Pod): number =>
  Date.parse(right.metadata.creationTimestamp ?? "") - Date.parse(left.metadata.creationTimestamp ?? "")

/** Runs a command in the newest ready pod of a workload, as `exec` does, and also returns that pod's name. */
export const terminal = <T extends HasPods, E = never, R = never>(
  kind: Kind<T>,
  name: string,
  command: ReadonlyArray<string>,
  options: ExecOptions<E, R> = {},
): Effect.Effect<ExecResult & { readonly pod: string }, KubeError | WorkloadError | E, Transport | R> =>
  Effect.gen(function* () {
    const problem = execOptionsProblem(options)
    if (problem !== undefined) return yield* refuse("terminal", kind, problem)
    const pods = yield* podsOf(kind, name, { namespace: options.namespace })
    const pod = pods.filter(isReady).toSorted(newestFirst)[0]?.metadata.name
    if (pod === undefined) {
      const why = pods.length === 0 ? "it has no pods" : `0 of ${pods.length} pods are ready`
      const message = `terminal ${kind.kind} ${name}: ${why}`
      return yield* new WorkloadError({ reason: { _tag: "NoReadyPod" }, message })
    }
    return { ...(yield* exec(Pod, pod, command, options)), pod }
  })
