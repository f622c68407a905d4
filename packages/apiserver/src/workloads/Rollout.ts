import type { Deployment, ReplicaSet } from "@kubeverb/kinds/apps/v1"
import type { PodTemplateSpec } from "@kubeverb/kinds/core/v1"
import { same } from "../json.ts"
import { controlledBy } from "./ownership.ts"
import { podCount } from "./pods.ts"
import type { Run } from "./Reconciler.ts"

/** The label that tells the pods of a Deployment's ReplicaSets apart. */
export const hashLabel = "pod-template-hash"

/** A Deployment, its ReplicaSets, and the bounds of its strategy in pods. */
export interface Rollout {
  readonly deployment: Deployment
  readonly replicas: number
  readonly maxSurge: number
  readonly maxUnavailable: number
  /** Oldest first. */
  readonly all: ReadonlyArray<ReplicaSet>
  /** The ReplicaSet of the Deployment's template. */
  readonly current: ReplicaSet | undefined
  readonly old: ReadonlyArray<ReplicaSet>
}

/** The template with this value of `hashLabel`. */
export const withHash = (template: PodTemplateSpec | undefined, hash: string): PodTemplateSpec => ({
  ...template,
  metadata: { ...template?.metadata, labels: { ...template?.metadata?.labels, [hashLabel]: hash } },
})

/** The state of a Deployment's rollout, as it is stored now. */
export const rolloutOf = (run: Run, deployment: Deployment): Rollout => {
  const { replicas = 1, strategy, template } = deployment.spec ?? {}
  const all = controlledBy(run, deployment, "replicasets.apps")
  const current = all.find(({ spec }) => same(withHash(spec?.template, ""), withHash(template, "")))
  const maxSurge = podCount(strategy?.rollingUpdate?.maxSurge, replicas, Math.ceil)
  // If both round down to zero, the rollout could never take a step.
  const least = strategy?.rollingUpdate && maxSurge === 0 ? 1 : 0
  const maxUnavailable = Math.min(
    replicas,
    podCount(strategy?.rollingUpdate?.maxUnavailable, replicas, Math.floor) || least,
  )
  return { deployment, replicas, maxSurge, maxUnavailable, all, current, old: all.filter((set) => set !== current) }
}

/** A ReplicaSet's `spec.replicas`. */
export const sizeOf = (set: ReplicaSet | undefined): number => set?.spec?.replicas ?? 0

/** A ReplicaSet's `status.availableReplicas`. */
export const availableIn = (set: ReplicaSet | undefined): number => set?.status?.availableReplicas ?? 0

/** The sum of a count over ReplicaSets. */
export const total = (sets: ReadonlyArray<ReplicaSet>, count: (set: ReplicaSet) => number | undefined): number =>
  sets.reduce((sum, set) => sum + (count(set) ?? 0), 0)
