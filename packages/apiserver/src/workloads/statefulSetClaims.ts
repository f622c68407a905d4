// The claims that a StatefulSet makes for each of its pods, from its `volumeClaimTemplates`.
import type { StatefulSet } from "@kubeverb/kinds/apps/v1"
import type { Pod, PodTemplateSpec, Volume } from "@kubeverb/kinds/core/v1"
import type { Task } from "../Task.ts"
import { controllerReference } from "./ownership.ts"
import type { Run } from "./Reconciler.ts"
import { get } from "./resources.ts"
import { create, type Manifest, update } from "./writes.ts"

const volumeNames = ({ spec }: StatefulSet): Array<string> =>
  spec?.volumeClaimTemplates?.map(({ metadata }) => metadata?.name ?? "") ?? []

/** A pod's volumes: one for each claim, and those of the template that have another name. */
export const volumesOf = (set: StatefulSet, template: PodTemplateSpec | undefined, pod: string): Array<Volume> => [
  ...volumeNames(set).map((name) => ({ name, persistentVolumeClaim: { claimName: `${name}-${pod}` } })),
  ...(template?.spec?.volumes?.filter(({ name }) => !volumeNames(set).includes(name)) ?? []),
]

/** Creates those of a pod's claims that are missing, and returns the reason if one is refused. */
export function* createClaims(run: Run, set: StatefulSet, pod: string): Task<string | undefined> {
  const { namespace = "" } = set.metadata
  for (const { metadata, spec } of set.spec?.volumeClaimTemplates ?? []) {
    const name = `${metadata?.name}-${pod}`
    if (get(run, "persistentvolumeclaims", namespace, name)) continue
    const labels = { ...metadata?.labels, ...set.spec?.selector.matchLabels }
    const refusal = yield* create(run, {
      apiVersion: "v1",
      kind: "PersistentVolumeClaim",
      metadata: { ...(metadata as Manifest["metadata"]), name, namespace, labels },
      spec,
    })
    if (refusal) return refusal
  }
  return undefined
}

/** Gives a pod's claims the owner that `persistentVolumeClaimRetentionPolicy` says they are deleted with, if any. */
export function* setClaimOwners(run: Run, set: StatefulSet, pod: Pod, isScaledAway: boolean): Task<void> {
  const { whenDeleted, whenScaled } = set.spec?.persistentVolumeClaimRetentionPolicy ?? {}
  const owner = isScaledAway && whenScaled === "Delete" ? pod : whenDeleted === "Delete" ? set : undefined
  for (const volume of volumeNames(set)) {
    const claim = get(run, "persistentvolumeclaims", set.metadata.namespace, `${volume}-${pod.metadata.name}`)
    if (claim === undefined) continue
    const all = claim.metadata.ownerReferences ?? []
    const others = all.filter(({ uid }) => uid !== set.metadata.uid && uid !== pod.metadata.uid)
    if (others.some(({ controller }) => controller) || (!owner && others.length === all.length)) continue
    yield* update(run, claim, ({ metadata }) => {
      metadata.ownerReferences = owner ? [...others, controllerReference(owner)] : others
    })
  }
}
