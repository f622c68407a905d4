// The binding of claims to PersistentVolumes, and their release.
import type { PersistentVolume as Volume, PersistentVolumeClaim as Claim } from "@kubeverb/kinds/core/v1"
import { hasEnded } from "../builtin/pod/status.ts"
import { amount } from "../builtin/quantity.ts"
import { selects } from "../builtin/selectors.ts"
import type { Task } from "../Task.ts"
import { isDeleted } from "./ownership.ts"
import { claimNames } from "./pods.ts"
import type { Reconciler, Run } from "./Reconciler.ts"
import { get, hashOf, list } from "./resources.ts"
import { create, remove, removeFinalizer, setStatus, update } from "./writes.ts"

const requestOf = ({ spec }: Claim): string | number => spec?.resources?.requests?.["storage"] ?? 0

const capacityOf = ({ spec }: Volume): bigint => amount(spec?.capacity?.["storage"])

const referenceTo = ({
  apiVersion,
  kind,
  metadata: { namespace = "", name, uid = "" },
}: Claim): Record<string, string> => ({ apiVersion, kind, namespace, name, uid })

const isReservedFor = ({ spec }: Volume, { metadata }: Claim): boolean =>
  spec?.claimRef?.name === metadata.name &&
  spec.claimRef.namespace === metadata.namespace &&
  (spec.claimRef.uid ?? metadata.uid) === metadata.uid

const satisfies = (volume: Volume, claim: Claim): boolean =>
  !volume.spec?.claimRef &&
  !isDeleted(volume) &&
  (volume.spec?.storageClassName ?? "") === (claim.spec?.storageClassName ?? "") &&
  volume.spec?.volumeMode === claim.spec?.volumeMode &&
  capacityOf(volume) >= amount(requestOf(claim)) &&
  (claim.spec?.accessModes ?? []).every((mode) => volume.spec?.accessModes?.includes(mode)) &&
  selects(claim.spec?.selector ?? {}, volume.metadata.labels)

/** The volume that is reserved for a claim, or else the smallest free one that satisfies it. */
const volumeFor = (run: Run, claim: Claim): Volume | undefined => {
  const named = claim.spec?.volumeName
  const volumes = list(run, "persistentvolumes").filter(({ metadata }) => !named || metadata.name === named)
  return (
    volumes.find((volume) => isReservedFor(volume, claim)) ??
    volumes.filter((volume) => satisfies(volume, claim)).sort((a, b) => Number(capacityOf(a) - capacityOf(b)))[0]
  )
}

function* provision(run: Run, claim: Claim, reclaimPolicy = "Delete"): Task<void> {
  const { accessModes, storageClassName, volumeMode } = claim.spec ?? {}
  let hash = hashOf([claim.metadata.namespace, claim.metadata.name])
  while (get(run, "persistentvolumes", "", `pvc-${hash}`)) hash = hashOf(hash)
  const name = `pvc-${hash}`
  const spec = {
    accessModes,
    storageClassName,
    volumeMode,
    capacity: { storage: requestOf(claim) },
    claimRef: referenceTo(claim),
    persistentVolumeReclaimPolicy: reclaimPolicy,
    csi: { driver: "mock.kubeverb", volumeHandle: name },
  }
  yield* create(run, { apiVersion: "v1", kind: "PersistentVolume", metadata: { name }, spec })
}

function* bind(run: Run, claim: Claim, volume: Volume): Task<void> {
  const isGrowing = claim.status?.phase === "Bound" && amount(requestOf(claim)) > capacityOf(volume)
  const capacity = isGrowing ? { storage: requestOf(claim) } : volume.spec?.capacity
  yield* update(run, volume, ({ spec = {} }) => Object.assign(spec, { claimRef: referenceTo(claim), capacity }))
  yield* setStatus(run, volume, { ...volume.status, phase: "Bound" })
  yield* update(run, claim, ({ metadata, spec = {} }) => {
    spec.volumeName = volume.metadata.name
    metadata.annotations = { ...metadata.annotations, "pv.kubernetes.io/bind-completed": "yes" }
  })
  yield* setStatus(run, claim, { ...claim.status, phase: "Bound", accessModes: volume.spec?.accessModes, capacity })
}

/** Binds a claim to a volume, which it provisions if need be, and lets a deleted claim go once no pod uses it. */
export const reconcileClaim: Reconciler<Claim> = function* (run, claim) {
  const { metadata, spec = {}, status } = claim
  const users = list(run, "pods", metadata.namespace).filter((pod) => claimNames(pod).includes(metadata.name))
  if (isDeleted(claim)) {
    const isInUse = users.some((pod) => pod.spec?.nodeName && !hasEnded(pod))
    if (!isInUse) yield* removeFinalizer(run, claim, "kubernetes.io/pvc-protection")
    return
  }
  const storageClass = get(run, "storageclasses.storage.k8s.io", "", spec.storageClassName)
  if (storageClass?.volumeBindingMode === "WaitForFirstConsumer" && !spec.volumeName && users.length === 0) return
  const volume = volumeFor(run, claim)
  if (volume) return yield* bind(run, claim, volume)
  // A claim that names no class is provisioned as if the cluster had a default one.
  const hasProvisioner = storageClass
    ? storageClass.provisioner !== "kubernetes.io/no-provisioner"
    : spec.storageClassName === undefined
  if (hasProvisioner && !spec.volumeName && !spec.selector && status?.phase !== "Bound") {
    yield* provision(run, claim, storageClass?.reclaimPolicy)
  }
}

/** Marks a volume that has no claim as available or released, and deletes a released one if its policy says so. */
export const reconcileVolume: Reconciler<Volume> = function* (run, volume) {
  const { claimRef, persistentVolumeReclaimPolicy } = volume.spec ?? {}
  const claim = get(run, "persistentvolumeclaims", claimRef?.namespace, claimRef?.name)
  if (claim && claim.metadata.uid === claimRef?.uid) return
  yield* setStatus(run, volume, { ...volume.status, phase: claimRef?.uid ? "Released" : "Available" })
  if (isDeleted(volume)) yield* removeFinalizer(run, volume, "kubernetes.io/pv-protection")
  else if (claimRef?.uid && persistentVolumeReclaimPolicy === "Delete") yield* remove(run, volume)
}
