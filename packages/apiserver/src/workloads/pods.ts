import type { KubeObject } from "@kubeverb/core"
import type { Pod, PodSpec, PodTemplateSpec } from "@kubeverb/kinds/core/v1"
import { hasEnded } from "../builtin/pod/status.ts"
import { conditionOf, isTrue } from "../conditions.ts"
import * as limits from "../limits.ts"
import type { Task } from "../Task.ts"
import { controllerReference, isDeleted } from "./ownership.ts"
import type { Run } from "./Reconciler.ts"
import { create } from "./writes.ts"
// What the controllers that make pods have in common.

/** Whether a pod has neither ended nor been deleted. */
export const isActive = (pod: Pod): boolean => !hasEnded(pod) && !isDeleted(pod)

/** Whether a pod's condition `Ready` is true. */
export const isReady = ({ status }: Pod): boolean => isTrue(status?.conditions, "Ready")

/** Whether a pod has been ready for `minReadySeconds`. If that is still to come, the run is repeated then. */
export const isAvailable = (run: Run, pod: Pod, minReadySeconds = 0): boolean =>
  isReady(pod) &&
  (minReadySeconds === 0 ||
    run.hasPassed(minReadySeconds, conditionOf(pod.status?.conditions, "Ready")?.lastTransitionTime ?? undefined))

const progress = (pod: Pod): number =>
  isReady(pod) ? 3 : pod.status?.phase === "Running" ? 2 : pod.spec?.nodeName ? 1 : 0

/** The pods to delete so that `wanted` remain: the least far along, and then the newest. `pods` is oldest first. */
export const surplus = (pods: ReadonlyArray<Pod>, wanted: number): Array<Pod> =>
  pods
    .toSorted((left, right) => progress(right) - progress(left))
    .slice(Math.max(wanted, 0))
    .reverse()

/** A `maxSurge` or a `maxUnavailable` as a number of pods. */
export const podCount = (value: number | string | undefined, total: number, round: (n: number) => number): number =>
  typeof value === "string" ? round((Number.parseInt(value) * total) / 100) : (value ?? 0)

/** The names of the claims that a pod mounts. */
export const claimNames = ({ spec }: Pod): Array<string> =>
  spec?.volumes?.flatMap(({ persistentVolumeClaim }) => persistentVolumeClaim?.claimName ?? []) ?? []

/** Creates a pod from a template, with additions, and returns the reason if it is refused. */
export function* createPod(
  run: Run,
  owner: KubeObject,
  template: PodTemplateSpec | undefined,
  metadata: Partial<Pod["metadata"]> = {},
  spec: Partial<PodSpec> = {},
): Task<string | undefined> {
  if (run.store.list("pods", "").length >= limits.workloadPods) {
    run.retryWhenAdmissionChanges()
    return `the kubeverb mock makes no more pods once it holds ${limits.workloadPods}`
  }
  const { labels, annotations, finalizers = [] } = template?.metadata ?? {}
  return yield* create(run, {
    apiVersion: "v1",
    kind: "Pod",
    metadata: {
      generateName: `${owner.metadata.name}-`,
      namespace: owner.metadata.namespace ?? "",
      ownerReferences: [controllerReference(owner)],
      ...metadata,
      labels: { ...labels, ...metadata.labels },
      annotations: { ...annotations, ...metadata.annotations },
      finalizers: [...finalizers, ...(metadata.finalizers ?? [])],
    },
    spec: { ...template?.spec, ...spec },
  })
}
