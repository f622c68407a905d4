import type { PersistentVolume, PersistentVolumeClaim } from "@kubeverb/kinds/core/v1"
import type { StorageClass } from "@kubeverb/kinds/storage/v1"
import { age, type Columns, text, wide } from "./cells.ts"

type Storage = PersistentVolume | PersistentVolumeClaim

const modes = { ReadWriteOnce: "RWO", ReadOnlyMany: "ROX", ReadWriteMany: "RWX", ReadWriteOncePod: "RWOP" }

const showModes = (given: ReadonlyArray<string> = []): string =>
  Object.entries(modes)
    .flatMap(([mode, short]) => (given.includes(mode) ? short : []))
    .join(",")

const phase = text("Status", ({ metadata, status }: Storage) =>
  metadata.deletionTimestamp ? "Terminating" : status?.phase,
)
const storageClassName = text("StorageClass", ({ spec }: Storage) => spec?.storageClassName ?? "")
const attributesClass = text(
  "VolumeAttributesClass",
  ({ spec }: Storage) => spec?.volumeAttributesClassName ?? "<unset>",
)
const volumeMode = wide(text("VolumeMode", ({ spec }: Storage) => spec?.volumeMode))

/** The columns of these kinds. */
export const storageColumns: Readonly<Record<string, Columns>> = {
  PersistentVolume: [
    text("Capacity", ({ spec }) => String(spec?.capacity?.["storage"] ?? 0)),
    text("Access Modes", ({ spec }) => showModes(spec?.accessModes)),
    text("Reclaim Policy", ({ spec }) => spec?.persistentVolumeReclaimPolicy),
    phase,
    text("Claim", ({ spec }) => (spec?.claimRef ? `${spec.claimRef.namespace}/${spec.claimRef.name}` : "")),
    storageClassName,
    attributesClass,
    text("Reason", ({ status }) => status?.reason ?? ""),
    age,
    volumeMode,
  ] satisfies Columns<PersistentVolume>,
  PersistentVolumeClaim: [
    phase,
    text("Volume", ({ spec }) => spec?.volumeName ?? ""),
    text("Capacity", ({ spec, status }) => (spec?.volumeName ? String(status?.capacity?.["storage"] ?? 0) : "")),
    text("Access Modes", ({ spec, status }) => (spec?.volumeName ? showModes(status?.accessModes) : "")),
    storageClassName,
    attributesClass,
    age,
    volumeMode,
  ] satisfies Columns<PersistentVolumeClaim>,
  StorageClass: [
    text("Provisioner", ({ provisioner }) => provisioner),
    text("ReclaimPolicy", ({ reclaimPolicy }) => reclaimPolicy),
    text("VolumeBindingMode", ({ volumeBindingMode }) => volumeBindingMode),
    { name: "AllowVolumeExpansion", type: "string", cell: ({ allowVolumeExpansion = false }) => allowVolumeExpansion },
    age,
  ] satisfies Columns<StorageClass>,
}
