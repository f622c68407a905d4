import type { PersistentVolume, PersistentVolumeSpec as Spec } from "@kubeverb/kinds/core/v1"
import { isEmpty, same } from "../../json.ts"
import { exactlyOne, immutable, needs, oneOf, present } from "../checks.ts"
import { type Errors, forbidden, invalid, notSupported, required } from "../FieldError.ts"
import { dnsSubdomain } from "../formats.ts"
import { addFinalizer } from "../metadata.ts"
import { validateNodeSelector } from "../pod/scheduling.ts"
import { amount, roundResources } from "../quantity.ts"
import type { Rules } from "../Rules.ts"
import { validateAccess } from "./claim.ts"
import { pluginWarnings, validatePluginReferences } from "./plugins.ts"
import { defaultSource, validateNoBacksteps, validateSource } from "./sources.ts"

const sources = [
  "hostPath",
  "gcePersistentDisk",
  "awsElasticBlockStore",
  "glusterfs",
  "flocker",
  "nfs",
  "rbd",
  "quobyte",
  "cephfs",
  "iscsi",
  "cinder",
  "fc",
  "flexVolume",
  "azureFile",
  "vsphereVolume",
  "photonPersistentDisk",
  "portworxVolume",
  "azureDisk",
  "scaleIO",
  "local",
  "storageos",
  "csi",
] as const

function* validateSpec(spec: Spec): Errors {
  const { capacity = {}, nodeAffinity, local } = spec
  if (isEmpty(spec.accessModes)) yield required("spec.accessModes")
  yield* validateAccess("spec", spec)
  if (isEmpty(capacity)) yield required("spec.capacity")
  if (Object.keys(capacity).join() !== "storage") yield notSupported("spec.capacity", spec.capacity, ["storage"])
  for (const [name, size] of Object.entries(capacity)) {
    if (amount(size) <= 0n) yield invalid(`spec.capacity[${name}]`, size, "must be greater than zero")
  }
  yield* oneOf("spec.persistentVolumeReclaimPolicy", spec.persistentVolumeReclaimPolicy, [
    "Delete",
    "Recycle",
    "Retain",
  ])
  if (nodeAffinity?.required) yield* validateNodeSelector("spec.nodeAffinity.required", nodeAffinity.required)
  else if (nodeAffinity) yield required("spec.nodeAffinity.required", "must specify required node constraints")
  yield* exactlyOne("spec", spec, sources, "volume type")
  yield* validateSource("spec", spec)
  yield* validatePluginReferences("spec", spec)
  if (spec.volumeAttributesClassName !== undefined) {
    yield* present("spec.volumeAttributesClassName", spec.volumeAttributesClassName, dnsSubdomain)
    if (!spec.csi) yield required("spec.csi", "has to be specified when using volumeAttributesClassName")
  }
  yield* needs("spec.csi", spec.csi, "volumeHandle")
  yield* needs("spec.local", local, "path")
  yield* validateNoBacksteps("spec.local.path", local?.path ?? "")
  if (local && !nodeAffinity) yield required("spec.nodeAffinity", "Local volume requires node affinity")
}

/** The rules of a PersistentVolume. */
export const persistentVolume: Rules<PersistentVolume> = {
  defaults(volume) {
    const spec = (volume.spec ??= {})
    spec.persistentVolumeReclaimPolicy ||= "Retain"
    spec.volumeMode ??= "Filesystem"
    roundResources(spec.capacity)
    defaultSource(spec)
    ;(volume.status ??= {}).phase ||= "Pending"
  },
  admit(volume, old) {
    if (old === undefined) addFinalizer(volume, "kubernetes.io/pv-protection")
  },
  prepare(volume, old, { now }) {
    if (old === undefined) volume.status = { phase: "Pending", lastPhaseTransitionTime: now }
  },
  *validate({ spec = {} }, old) {
    yield* validateSpec(spec)
    if (old === undefined) return
    if (sources.some((source) => !same(spec[source], old.spec?.[source]))) {
      yield forbidden("spec.persistentvolumesource", "spec.persistentvolumesource is immutable after creation")
    }
    yield* immutable("volumeMode", spec.volumeMode, old.spec?.volumeMode)
    if (old.spec?.nodeAffinity) yield* immutable("nodeAffinity", spec.nodeAffinity, old.spec.nodeAffinity)
  },
  prepareStatus({ status = {} }, old, { now }) {
    const time = status.lastPhaseTransitionTime
    const before = old.status?.lastPhaseTransitionTime
    if (status.phase !== old.status?.phase && (time ?? before) === before) status.lastPhaseTransitionTime = now
    else if (before) status.lastPhaseTransitionTime ??= before
  },
  *warnings({ spec }) {
    yield* pluginWarnings("spec", { ...spec }).filter((it) => !/flocker|quobyte/.test(it))
    if (spec?.persistentVolumeReclaimPolicy !== "Recycle") return
    yield "spec.persistentVolumeReclaimPolicy: The Recycle reclaim policy is deprecated. Instead, the recommended approach is to use dynamic provisioning."
  },
  deleteReturnsObject: true,
}
