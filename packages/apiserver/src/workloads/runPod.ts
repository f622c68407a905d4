import type { Pod } from "@kubeverb/kinds/core/v1"
import * as Result from "effect/Result"
import { hasEnded } from "../builtin/pod/status.ts"
import { isPodOutcome, podOutcomes } from "../options.ts"
import type { PodOutcome } from "../pods/PodBehavior.ts"
import { controllerOf, isDeleted } from "./ownership.ts"
import { type Containers, isCrashLooping, podStatus } from "./podStatus.ts"
import type { Reconciler, Run } from "./Reconciler.ts"
import { get } from "./resources.ts"
import { remove, setStatus } from "./writes.ts"

/** What the test has chosen for a pod, or what went wrong in the test's own function. */
const outcomeOf = ({ server }: Run, pod: Pod): Result.Result<PodOutcome, string> => {
  const { namespace, name } = pod.metadata
  for (const key of [`${namespace}/${name}`, name, "*"]) {
    const supplied = server.podBehaviors.get(key)?.outcome
    try {
      const outcome = typeof supplied === "function" ? supplied(structuredClone(pod)) : supplied
      if (outcome === undefined) continue
      return isPodOutcome(outcome)
        ? Result.succeed(outcome)
        : Result.fail(`it must be one of ${podOutcomes.join(", ")}`)
    } catch (thrown) {
      return Result.fail(String(thrown))
    }
  }
  return Result.succeed(controllerOf(pod)?.kind === "Job" ? "Succeeded" : "Ready")
}

const containersOf = (run: Run, pod: Pod): Containers => {
  const hasStarted = pod.status?.phase === "Running"
  const creating = { state: "waiting", reason: "ContainerCreating" } as const
  if (!hasStarted && !run.hasWaited(run.timing.podStartup, "startup")) return creating
  const chosen = outcomeOf(run, pod)
  if (Result.isFailure(chosen)) {
    return { state: "waiting", reason: "CreateContainerError", message: `the pod's outcome failed: ${chosen.failure}` }
  }
  const outcome = chosen.success
  if (outcome === "Pending" && !hasStarted) return creating
  if (outcome !== "Succeeded" && outcome !== "Failed") return { state: "running", isReady: outcome === "Ready" }

  const policy = pod.spec?.restartPolicy
  const restarts = policy === "Always" || (policy === "OnFailure" && outcome === "Failed")
  const hasExited = isCrashLooping(pod) || run.hasWaited(run.timing.podRunTime, "run")
  if (hasExited) return { state: restarts ? "crashLooping" : "exited", exitCode: outcome === "Failed" ? 1 : 0 }
  // A pod that is about to crash never turns ready, so that a rollout does not move on because of it.
  return { state: "running", isReady: !restarts }
}

/** Stands in for the kubelet: starts a scheduled pod, takes it to its outcome, and stops it when it is deleted. */
export const runPod: Reconciler<Pod> = function* (run, pod) {
  const { metadata, spec, status } = pod
  if (!spec?.nodeName) return
  if (!isDeleted(pod)) {
    if (hasEnded(pod) || !get(run, "nodes", "", spec.nodeName)) return
    yield* setStatus(run, pod, podStatus(pod, containersOf(run, pod), run.now), "kubelet")
    return
  }
  if (!hasEnded(pod)) {
    const grace = (metadata.deletionGracePeriodSeconds ?? 0) * 1000
    if (!run.hasWaited(Math.min(run.timing.podShutdown, grace), "shutdown")) return
    const exitCode = status?.phase === "Running" && spec.restartPolicy === "Always" ? 0 : 143
    yield* setStatus(run, pod, podStatus(pod, { state: "exited", exitCode }, run.now), "kubelet")
  }
  if (metadata.deletionGracePeriodSeconds) yield* remove(run, pod, { gracePeriodSeconds: 0 })
}
