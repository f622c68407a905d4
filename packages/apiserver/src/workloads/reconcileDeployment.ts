import type { Deployment, ReplicaSet } from "@kubeverb/kinds/apps/v1"
import { hasEnded } from "../builtin/pod/status.ts"
import type { Task } from "../Task.ts"
import { deploymentStatus, isComplete } from "./deploymentStatus.ts"
import { claim, controlledBy, controllerReference, isDeleted } from "./ownership.ts"
import type { Reconciler, Run } from "./Reconciler.ts"
import { get, hashOf } from "./resources.ts"
import { availableIn, hashLabel, type Rollout, rolloutOf, sizeOf, total, withHash } from "./Rollout.ts"
import { create, remove, update } from "./writes.ts"

const revisionKey = "deployment.kubernetes.io/revision"
const desiredKey = "deployment.kubernetes.io/desired-replicas"

const revisionOf = (set: ReplicaSet | undefined): number => Number(set?.metadata.annotations?.[revisionKey]) || 0

const sizeAnnotations = ({ replicas, maxSurge }: Rollout): Record<string, string> => ({
  [desiredKey]: `${replicas}`,
  "deployment.kubernetes.io/max-replicas": `${replicas + maxSurge}`,
})

/** The annotations of the current ReplicaSet: the Deployment's own, and a revision after all the others. */
const currentAnnotations = ({ deployment, current, old }: Rollout): Record<string, string> => {
  const inherited = Object.entries(deployment.metadata.annotations ?? {}).filter(
    ([key]) => !key.startsWith("deployment.kubernetes.io/") && !key.endsWith("/last-applied-configuration"),
  )
  const revision = Math.max(1, revisionOf(current), ...old.map((set) => revisionOf(set) + 1))
  return { ...Object.fromEntries(inherited), [revisionKey]: `${revision}` }
}

const scale = (run: Run, rollout: Rollout, set: ReplicaSet, replicas: number): Task<unknown> =>
  update(run, set, ({ metadata, spec }) => {
    metadata.annotations = { ...metadata.annotations, ...sizeAnnotations(rollout) }
    if (spec) spec.replicas = replicas
  })

/** The size that the current ReplicaSet may have now. */
const allowedSize = ({ replicas, maxSurge, all, current }: Rollout): number =>
  Math.min(replicas, sizeOf(current) + Math.max(0, replicas + maxSurge - total(all, sizeOf)))

const createCurrent = (run: Run, rollout: Rollout): Task<string | undefined> => {
  const { metadata, spec } = rollout.deployment
  const nameFor = (hash: string): string => `${metadata.name.slice(0, 242)}-${hash}`
  let hash = hashOf(spec?.template)
  while (get(run, "replicasets.apps", metadata.namespace, nameFor(hash))) hash = hashOf(hash)
  const template = withHash(spec?.template, hash)
  return create(run, {
    apiVersion: "apps/v1",
    kind: "ReplicaSet",
    metadata: {
      name: nameFor(hash),
      namespace: metadata.namespace ?? "",
      labels: template.metadata?.labels ?? {},
      annotations: { ...currentAnnotations(rollout), ...sizeAnnotations(rollout) },
      ownerReferences: [controllerReference(rollout.deployment)],
    },
    spec: {
      replicas: allowedSize(rollout),
      minReadySeconds: spec?.minReadySeconds,
      selector: { ...spec?.selector, matchLabels: { ...spec?.selector.matchLabels, [hashLabel]: hash } },
      template,
    },
  })
}

/** Takes from the old ReplicaSets first pods that are not available, then as many others as `maxUnavailable` allows. */
function* scaleDownOld(run: Run, rollout: Rollout): Task<void> {
  const { replicas, maxUnavailable, all, current, old } = rollout
  const minAvailable = replicas - maxUnavailable
  let budget = total(old, sizeOf) + availableIn(current) - minAvailable
  if (budget <= 0) return
  let spare = Math.max(0, total(all, availableIn) - minAvailable)
  for (const set of old) {
    const unavailable = Math.min(budget, Math.max(0, sizeOf(set) - availableIn(set)))
    const available = Math.min(spare, sizeOf(set) - unavailable)
    budget -= unavailable
    spare -= available
    if (unavailable + available > 0) yield* scale(run, rollout, set, sizeOf(set) - unavailable - available)
  }
}

/** Takes the next step of a rollout, and returns the reason if the new ReplicaSet is refused. */
function* step(run: Run, rollout: Rollout): Task<string | undefined | void> {
  const { deployment, replicas, all, current, old } = rollout
  const { paused, strategy, minReadySeconds = 0 } = deployment.spec ?? {}
  const active = all.filter((set) => sizeOf(set) > 0)
  const only = active.length > 1 ? undefined : (active[0] ?? (paused ? (current ?? all.at(-1)) : undefined))
  if (only && only.metadata.annotations?.[desiredKey] !== `${replicas}`) {
    yield* scale(run, rollout, only, replicas)
    return
  }
  if (paused) return
  if (strategy?.type === "Recreate") {
    for (const set of old) if (sizeOf(set) > 0) yield* scale(run, rollout, set, 0)
    if (old.some((set) => sizeOf(set) > 0 || !controlledBy(run, set, "pods").every(hasEnded))) return
  }
  if (current === undefined) return yield* createCurrent(run, rollout)
  yield* update(run, current, ({ metadata, spec }) => {
    metadata.annotations = { ...metadata.annotations, ...currentAnnotations(rollout) }
    if (spec) spec.minReadySeconds = minReadySeconds
  })
  if (allowedSize(rollout) === sizeOf(current)) yield* scaleDownOld(run, rollout)
  else yield* scale(run, rollout, current, allowedSize(rollout))
}

/** Rolls a Deployment's template out through ReplicaSets, and reports how far that is. */
export const reconcileDeployment: Reconciler<Deployment> = function* (run, deployment) {
  yield* claim(run, deployment, "replicasets.apps")
  const before = rolloutOf(run, deployment)
  // A step that is computed from a stale status could take away too many pods.
  const isObserved = before.all.every(({ metadata, status }) => status?.observedGeneration === metadata.generation)
  const refusal = isObserved && !isDeleted(deployment) ? yield* step(run, before) : undefined

  const rollout = rolloutOf(run, deployment)
  const status = deploymentStatus(run, rollout, before, refusal || undefined)
  const revision = rollout.current?.metadata.annotations?.[revisionKey]
  const report = (object: Deployment): void => {
    object.status = status
    if (revision) (object.metadata.annotations ??= {})[revisionKey] = revision
  }
  yield* update(run, deployment, report, "status")

  if (!isComplete(rollout, status)) return
  const newestFirst = rollout.old.toSorted((left, right) => revisionOf(right) - revisionOf(left))
  for (const set of newestFirst.slice(deployment.spec?.revisionHistoryLimit ?? 10)) yield* remove(run, set)
}
