import type { DeploymentCondition, DeploymentStatus } from "@kubeverb/kinds/apps/v1"
import { conditionOf, statusOf, withCondition } from "../conditions.ts"
import type { Run } from "./Reconciler.ts"
import { availableIn, type Rollout, sizeOf, total } from "./Rollout.ts"

const complete = "NewReplicaSetAvailable"

/** The `progressDeadlineSeconds` that means no deadline. */
const never = 2 ** 31 - 1

/** Whether all of a Deployment's pods are up to date and available, and no other is left. */
export const isComplete = ({ replicas, current, old }: Rollout, status: DeploymentStatus): boolean =>
  current !== undefined &&
  total(old, sizeOf) === 0 &&
  [status.replicas, status.updatedReplicas, status.availableReplicas].every((count) => count === replicas)

const oldPods = ({ replicas = 0, updatedReplicas = 0 }: DeploymentStatus): number => replicas - updatedReplicas

const hasProgressed = (before: DeploymentStatus, after: DeploymentStatus): boolean =>
  oldPods(after) < oldPods(before) ||
  (["updatedReplicas", "readyReplicas", "availableReplicas"] as const).some(
    (key) => (after[key] ?? 0) > (before[key] ?? 0),
  )

/** The condition `Progressing`, if it is to be written anew. */
const progress = (
  run: Run,
  rollout: Rollout,
  status: DeploymentStatus,
  isCreated: boolean,
  refusal: string | undefined,
): DeploymentCondition | undefined => {
  const { metadata, spec, status: before = {} } = rollout.deployment
  const old = conditionOf(before.conditions, "Progressing")
  const name = JSON.stringify(rollout.current?.metadata.name ?? metadata.name)
  const subject = `${rollout.current ? "ReplicaSet" : "Deployment"} ${name}`
  const next = (status: string, reason: string, message: string): DeploymentCondition => ({
    type: "Progressing",
    status,
    reason,
    message,
  })
  const once = (condition: DeploymentCondition): DeploymentCondition | undefined =>
    condition.reason === old?.reason && condition.message === old?.message ? undefined : condition

  const hasTimedOut = old?.reason === "ProgressDeadlineExceeded"
  if (spec?.paused) return hasTimedOut ? undefined : once(next("Unknown", "DeploymentPaused", "Deployment is paused"))
  if (old?.reason === "DeploymentPaused") return next("Unknown", "DeploymentResumed", "Deployment is resumed")
  if (refusal) return once(next("False", "ReplicaSetCreateError", `Failed to create new replica set: ${refusal}`))
  if (isCreated) return next("True", "NewReplicaSetCreated", `Created new replica set ${name}`)
  if (isComplete(rollout, status)) return once(next("True", complete, `${subject} has successfully progressed.`))
  // Scaling a Deployment that has rolled out, or losing one of its pods, starts no new rollout.
  if (old?.reason === complete && oldPods(status) === 0) return undefined
  if (!old || old.reason === complete || hasProgressed(before, status)) {
    return next("True", "ReplicaSetUpdated", `${subject} is progressing.`)
  }
  if (hasTimedOut || !run.hasPassed(spec?.progressDeadlineSeconds ?? 600, old.lastUpdateTime ?? undefined))
    return undefined
  return next("False", "ProgressDeadlineExceeded", `${subject} has timed out progressing.`)
}

/** A Deployment's status after one step of its rollout, which began at `before`. */
export const deploymentStatus = (
  run: Run,
  rollout: Rollout,
  before: Rollout,
  refusal: string | undefined,
): DeploymentStatus => {
  const { deployment, all, current } = rollout
  const availableReplicas = total(all, availableIn)
  const status = {
    observedGeneration: deployment.metadata.generation ?? 0,
    replicas: total(all, (set) => set.status?.replicas),
    updatedReplicas: current?.status?.replicas ?? 0,
    readyReplicas: total(all, (set) => set.status?.readyReplicas),
    availableReplicas,
    unavailableReplicas: Math.max(0, total(all, sizeOf) - availableReplicas),
  }

  let conditions = deployment.status?.conditions ?? []
  const write = (condition: DeploymentCondition): void => {
    conditions = withCondition(conditions, { ...condition, lastUpdateTime: run.now }, run.now)
  }
  const drop = (type: string): void => void (conditions = conditions.filter((each) => each.type !== type))

  const isAvailable = availableReplicas >= rollout.replicas - rollout.maxUnavailable
  if (conditionOf(conditions, "Available")?.status !== statusOf(isAvailable)) {
    write({
      type: "Available",
      status: statusOf(isAvailable),
      reason: isAvailable ? "MinimumReplicasAvailable" : "MinimumReplicasUnavailable",
      message: `Deployment ${isAvailable ? "has" : "does not have"} minimum availability.`,
    })
  }
  if (deployment.spec?.progressDeadlineSeconds === never) drop("Progressing")
  else {
    const progressing = progress(run, rollout, status, current !== undefined && !before.current, refusal)
    if (progressing) write(progressing)
  }
  const [failure] = all.flatMap((set) => conditionOf(set.status?.conditions, "ReplicaFailure") ?? [])
  if (failure === undefined) drop("ReplicaFailure")
  else if (!conditionOf(conditions, "ReplicaFailure")) write(failure)
  return { ...status, conditions }
}
