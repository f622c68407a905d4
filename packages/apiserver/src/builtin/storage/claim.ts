import type { PersistentVolumeClaim as Claim, PersistentVolumeClaimSpec as Spec } from "@kubeverb/kinds/core/v1"
import type { StorageClass } from "@kubeverb/kinds/storage/v1"
import { isEmpty, same } from "../../json.ts"
import { formatted, needs, oneOf } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain, qualifiedName } from "../formats.ts"
import { addFinalizer, newestDefault } from "../metadata.ts"
import { claimOutOfRange } from "../pod/ranges.ts"
import { validateAmount } from "../pod/resources.ts"
import { amount, fractionalBytes, roundResources } from "../quantity.ts"
import type { Cluster, Refusal, Rules } from "../Rules.ts"
import { validateSelector } from "../selectors.ts"

const betaClassKey = "volume.beta.kubernetes.io/storage-class"
const defaultClassKeys = [
  "storageclass.kubernetes.io/is-default-class",
  "storageclass.beta.kubernetes.io/is-default-class",
]

/** The defaults of a claim's spec, in a template as in a claim. */
export const defaultClaimSpec = (spec: Spec = {}): void => {
  spec.volumeMode ??= "Filesystem"
  roundResources(spec.resources?.limits)
  roundResources(spec.resources?.requests)
}

/** The defaults of a claim, or of a StatefulSet's template of one. */
export const defaultClaim = (claim: Pick<Claim, "spec" | "status">): void => {
  defaultClaimSpec(claim.spec)
  ;(claim.status ??= {}).phase ||= "Pending"
}

/** Checks the modes and the class that a claim and a PersistentVolume have in common. */
export function* validateAccess(
  field: string,
  spec: Pick<Spec, "accessModes" | "storageClassName" | "volumeMode">,
): Errors {
  const { accessModes = [] } = spec
  const others = ["ReadOnlyMany", "ReadWriteMany", "ReadWriteOnce"]
  for (const mode of accessModes) yield* oneOf(`${field}.accessModes`, mode, [...others, "ReadWriteOncePod"])
  if (accessModes.includes("ReadWriteOncePod") && accessModes.some((mode) => others.includes(mode))) {
    yield forbidden(`${field}.accessModes`, "may not use ReadWriteOncePod with other access modes")
  }
  yield* formatted(`${field}.storageClassName`, spec.storageClassName || undefined, dnsSubdomain)
  yield* oneOf(`${field}.volumeMode`, spec.volumeMode, ["Block", "Filesystem"])
}

/** Checks a claim's spec, in a template as in a claim. */
export function* validateClaimSpec(field: string, spec: Spec = {}): Errors {
  if (isEmpty(spec.accessModes)) yield required(`${field}.accessModes`, "at least 1 access mode is required")
  yield* validateSelector(`${field}.selector`, spec.selector)
  yield* validateAccess(field, spec)
  yield* formatted(`${field}.volumeAttributesClassName`, spec.volumeAttributesClassName || undefined, dnsSubdomain)
  yield* formatted(`${field}.dataSourceRef.namespace`, spec.dataSourceRef?.namespace || undefined, dnsLabel)
  const storage = spec.resources?.requests?.["storage"]
  if (storage === undefined) yield required(`${field}.resources[storage]`)
  else if (amount(storage) <= 0n) yield invalid(`${field}.resources[storage]`, storage, "must be greater than zero")
  for (const key of ["dataSource", "dataSourceRef"] as const) {
    const source = spec[key]
    yield* needs(`${field}.${key}`, source, "name", "kind")
    if (source && !source.apiGroup && source.kind !== "PersistentVolumeClaim") {
      const detail = "must be 'PersistentVolumeClaim' when referencing the default apiGroup"
      yield invalid(`${field}.${key}`, source.kind, detail)
    }
    yield* formatted(`${field}.${key}.apiGroup`, source?.apiGroup || undefined, dnsSubdomain)
  }
}

/** What the server finds unwise in a claim's spec, in a template as in a claim. */
export function* claimWarnings(path: string, spec: Spec | undefined): Iterable<string> {
  for (const list of ["requests", "limits"] as const)
    yield* fractionalBytes(`${path}.resources.${list}`, spec?.resources?.[list], "storage")
}

function* validateStatus({ status = {} }: Claim): Errors {
  for (const [name, size] of Object.entries(status.capacity ?? {}))
    yield* validateAmount(`status.capacity[${name}]`, name, size)
  for (const list of ["allocatedResources", "allocatedResourceStatuses"] as const) {
    for (const name of Object.keys(status[list] ?? {})) {
      const errors = [...formatted(`status.${list}`, name, qualifiedName)]
      yield* errors.length > 0 || name.includes("/") ? errors : oneOf(`status.${list}`, name, ["storage"])
    }
  }
}

const requested = (claim: Claim): bigint => amount(claim.spec?.resources?.requests?.["storage"])

function* validateChange(claim: Claim, old: Claim): Errors {
  const after = structuredClone(claim.spec ?? {})
  const before = structuredClone(old.spec ?? {})
  const annotated = claim.metadata.annotations?.[betaClassKey]
  const wasAnnotated = old.metadata.annotations?.[betaClassKey]
  // A claim with no class may be given one, and the annotation's class may move to the field.
  const takesClass =
    before.storageClassName === undefined && (wasAnnotated ?? after.storageClassName) === after.storageClassName
  const hasMoved = takesClass && annotated === undefined
  if (!hasMoved && (annotated ?? "") !== (wasAnnotated ?? "")) {
    yield invalid(`metadata.annotations.${betaClassKey}`, annotated ?? "", "field is immutable")
  }
  for (const spec of [after, before]) {
    if (!old.spec?.volumeName) delete spec.volumeName
    if (takesClass) delete spec.storageClassName
    if (old.status?.phase !== "Bound") continue
    delete spec.resources?.requests?.["storage"]
    delete spec.volumeAttributesClassName
  }
  if (!same(after, before)) {
    const exceptions = "resources.requests and volumeAttributesClassName for bound claims"
    yield forbidden("spec", `spec is immutable after creation except ${exceptions}`)
  }
  if (requested(claim) < requested(old) && requested(claim) <= amount(old.status?.capacity?.["storage"])) {
    yield forbidden("spec.resources.requests.storage", "field can not be less than status.capacity")
  }
  if (after.volumeMode !== before.volumeMode) yield invalid("volumeMode", after.volumeMode, "field is immutable")
}

const storageClasses = (cluster: Cluster): Array<StorageClass> =>
  cluster.list<StorageClass>("storageclasses.storage.k8s.io")

const admitGrowth = (old: Claim, cluster: Cluster): Refusal | undefined => {
  const storageClass = storageClasses(cluster).find(({ metadata }) => metadata.name === old.spec?.storageClassName)
  const message =
    "only dynamically provisioned pvc can be resized and the storageclass that provisions the pvc must support resize"
  return storageClass?.allowVolumeExpansion ? undefined : { reason: "Forbidden", message }
}

/** The rules of a PersistentVolumeClaim. */
export const persistentVolumeClaim: Rules<Claim> = {
  defaults: defaultClaim,
  admit(claim, old, cluster) {
    const message = claimOutOfRange(claim, cluster)
    if (message) return { reason: "Forbidden", message }
    if (old)
      return old.status?.phase === "Bound" && requested(claim) > requested(old) ? admitGrowth(old, cluster) : undefined
    addFinalizer(claim, "kubernetes.io/pvc-protection")
    const hasClass = (claim.spec?.storageClassName ?? claim.metadata.annotations?.[betaClassKey]) !== undefined
    const name = hasClass ? undefined : newestDefault(storageClasses(cluster), ...defaultClassKeys)
    if (name !== undefined) (claim.spec ??= {}).storageClassName = name
  },
  prepare(claim, old) {
    if (old === undefined) claim.status = { phase: "Pending" }
    const { spec = {} } = claim
    // A source in another namespace is behind a feature gate that is off.
    if (spec.dataSourceRef?.namespace) delete spec.dataSourceRef
    delete spec.dataSourceRef?.namespace
    const { apiGroup = "", kind } = spec.dataSource ?? {}
    const isKnown = ["/PersistentVolumeClaim", "snapshot.storage.k8s.io/VolumeSnapshot"].includes(`${apiGroup}/${kind}`)
    if (!isKnown && !spec.dataSourceRef && !old?.spec?.dataSource) delete spec.dataSource
    const source = spec.dataSource ?? spec.dataSourceRef
    if (source === undefined) return
    spec.dataSource ??= { ...source }
    spec.dataSourceRef ??= { ...source }
  },
  // Its phase is a default, which the server has cleared by the time that it stores a new claim.
  isStoredBare: (_, isNew) => isNew,
  *validate(claim, old) {
    yield* validateClaimSpec("spec", claim.spec)
    if (!same(claim.spec?.dataSource, claim.spec?.dataSourceRef))
      yield invalid("spec", claim.spec?.dataSource, "must match dataSourceRef")
    if (old) yield* validateChange(claim, old)
  },
  *warnings({ metadata, spec }) {
    if (metadata.annotations?.[betaClassKey] !== undefined) {
      yield `metadata.annotations[${betaClassKey}]: deprecated since v1.8; use "storageClassName" attribute instead`
    }
    yield* claimWarnings("spec", spec)
  },
  validateStatus,
  keepsEmpty: [["spec", "resources", "requests"]],
  deleteReturnsObject: true,
}
