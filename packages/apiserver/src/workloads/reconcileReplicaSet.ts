import type { ReplicaSet } from "@kubeverb/kinds/apps/v1"
import { selects } from "../builtin/selectors.ts"
import { conditionOf, withCondition } from "../conditions.ts"
import { claim, controlledBy, isDeleted } from "./ownership.ts"
import { createPod, isActive, isAvailable, isReady, surplus } from "./pods.ts"
import type { Reconciler } from "./Reconciler.ts"
import { remove, setStatus } from "./writes.ts"

/** Keeps `replicas` pods active, and counts them. */
export const reconcileReplicaSet: Reconciler<ReplicaSet> = function* (run, set) {
  const { replicas = 1, template, minReadySeconds } = set.spec ?? {}
  const found = (yield* claim(run, set, "pods")).filter(isActive)
  let refusal: string | undefined
  if (!isDeleted(set)) {
    for (let count = found.length; count < replicas && !refusal; count++) refusal = yield* createPod(run, set, template)
    for (const pod of surplus(found, replicas)) yield* remove(run, pod)
  }

  const pods = controlledBy(run, set, "pods").filter(isActive)
  const old = set.status?.conditions
  // Each refusal names another pod, so the first is kept: a new message would be a change that causes another attempt.
  const message = conditionOf(old, "ReplicaFailure")?.message ?? refusal
  const matchLabels = template?.metadata?.labels ?? {}
  yield* setStatus(run, set, {
    replicas: pods.length,
    fullyLabeledReplicas: pods.filter(({ metadata }) => selects({ matchLabels }, metadata.labels)).length,
    readyReplicas: pods.filter(isReady).length,
    availableReplicas: pods.filter((pod) => isAvailable(run, pod, minReadySeconds)).length,
    observedGeneration: set.metadata.generation,
    conditions:
      refusal && message
        ? withCondition(old, { type: "ReplicaFailure", status: "True", reason: "FailedCreate", message }, run.now)
        : old?.filter(({ type }) => type !== "ReplicaFailure"),
  })
}
