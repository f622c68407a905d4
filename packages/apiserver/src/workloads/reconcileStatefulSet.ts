import type { StatefulSet } from "@kubeverb/kinds/apps/v1"
import type { Pod } from "@kubeverb/kinds/core/v1"
import { hasEnded } from "../builtin/pod/status.ts"
import type { Task } from "../Task.ts"
import { claim, controlledBy, isDeleted } from "./ownership.ts"
import { createPod, isAvailable, isReady } from "./pods.ts"
import type { Reconciler, Run } from "./Reconciler.ts"
import { pruneRevisions, recordRevision, revisionLabel, revisionOf, templateIn } from "./revisions.ts"
import { createClaims, setClaimOwners, volumesOf } from "./statefulSetClaims.ts"
import { remove, setStatus } from "./writes.ts"

/** The names of the revision that a set last rolled out in full, and of its template's. */
interface Revisions {
  readonly current: string
  readonly update: string
}

/** The number at the end of a pod's name, or `NaN` if it is not named after this set. */
const ordinalOf = (set: StatefulSet, { metadata }: Pod): number => {
  const [, prefix, ordinal] = /^(.*)-(0|[1-9]\d*)$/.exec(metadata.name) ?? []
  return prefix === set.metadata.name ? Number(ordinal) : Number.NaN
}

/** The first ordinal that a rolling update replaces. */
const partitionOf = ({ spec }: StatefulSet): number =>
  (spec?.ordinals?.start ?? 0) + (spec?.updateStrategy?.rollingUpdate?.partition ?? 0)

function* createReplica(run: Run, set: StatefulSet, ordinal: number, revisions: Revisions): Task<string | undefined> {
  const name = `${set.metadata.name}-${ordinal}`
  const kept = ordinal < partitionOf(set) ? templateIn(run, set, revisions.current) : undefined
  const template = kept ?? set.spec?.template
  const labels = {
    [revisionLabel]: kept ? revisions.current : revisions.update,
    "statefulset.kubernetes.io/pod-name": name,
    "apps.kubernetes.io/pod-index": `${ordinal}`,
  }
  const spec = { hostname: name, subdomain: set.spec?.serviceName ?? "", volumes: volumesOf(set, template, name) }
  return (yield* createClaims(run, set, name)) ?? (yield* createPod(run, set, template, { name, labels }, spec))
}

/** Creates missing pods upwards, then deletes surplus ones downwards, then replaces outdated ones downwards. */
function* step(run: Run, set: StatefulSet, pods: ReadonlyArray<Pod>, revisions: Revisions): Task<void> {
  const { replicas = 1, ordinals, podManagementPolicy, updateStrategy, minReadySeconds } = set.spec ?? {}
  const isOrdered = podManagementPolicy !== "Parallel"
  const isHealthy = (pod: Pod | undefined): boolean =>
    !!pod && !isDeleted(pod) && isAvailable(run, pod, minReadySeconds)
  const byOrdinal = new Map(pods.map((pod) => [ordinalOf(set, pod), pod]))
  const start = ordinals?.start ?? 0
  const end = start + replicas

  for (let ordinal = start; ordinal < end; ordinal++) {
    const pod = byOrdinal.get(ordinal)
    if (pod === undefined) {
      if (yield* createReplica(run, set, ordinal, revisions)) return
    } else if (hasEnded(pod)) yield* remove(run, pod)
    else if (pod.status?.phase === "Pending") yield* createClaims(run, set, pod.metadata.name)
    if (isOrdered && !isHealthy(pod)) return
  }
  for (const [ordinal, pod] of [...byOrdinal].sort(([left], [right]) => right - left)) {
    if (ordinal >= start && ordinal < end) continue
    yield* setClaimOwners(run, set, pod, true)
    yield* remove(run, pod)
    if (isOrdered) return
  }
  if (updateStrategy?.type === "OnDelete") return
  for (let ordinal = end - 1; ordinal >= partitionOf(set); ordinal--) {
    const pod = byOrdinal.get(ordinal)
    if (pod && revisionOf(pod) !== revisions.update) return yield* remove(run, pod)
    if (!isHealthy(pod)) return
  }
}

/** Keeps a StatefulSet's numbered pods and their claims, and reports on them. */
export const reconcileStatefulSet: Reconciler<StatefulSet> = function* (run, set) {
  const { replicas = 1, ordinals, updateStrategy, minReadySeconds } = set.spec ?? {}
  const update = `${set.metadata.name}-${yield* recordRevision(run, set, "controller.kubernetes.io/hash")}`
  let current = set.status?.currentRevision ?? update
  const found = yield* claim(run, set, "pods", (pod) => ordinalOf(set, pod) >= 0)
  if (!isDeleted(set)) {
    for (const pod of found) {
      const index = ordinalOf(set, pod) - (ordinals?.start ?? 0)
      if (index >= 0 && index < replicas) yield* setClaimOwners(run, set, pod, false)
    }
    yield* step(run, set, found, { current, update })
  }

  const pods = controlledBy(run, set, "pods")
  const countOf = (revision: string): number =>
    pods.filter((pod) => !isDeleted(pod) && revisionOf(pod) === revision).length
  const readyReplicas = pods.filter(isReady).length
  if (updateStrategy?.type !== "OnDelete" && Math.min(countOf(update), readyReplicas) >= replicas) current = update
  yield* setStatus(run, set, {
    observedGeneration: set.metadata.generation,
    replicas: pods.length,
    readyReplicas,
    availableReplicas: pods.filter((pod) => isAvailable(run, pod, minReadySeconds)).length,
    currentRevision: current,
    currentReplicas: countOf(current),
    updateRevision: update,
    updatedReplicas: countOf(update),
    collisionCount: 0,
  })
  yield* pruneRevisions(run, set, [current, update, ...pods.map(revisionOf)])
}
