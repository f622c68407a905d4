// Which field managers a set takes fields over from, and which it leaves fields to.
import { type AnyObject, type KubeObject, ManagedFields, type ManagedFieldsEntry } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import { crdKind, groupKind, namespaceKind } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { isMember, isSetEntry } from "../inventory/membership.ts"
import { hookAnnotation, keepAnnotationPaths } from "../read/annotations.ts"
import type { Item } from "../read/Item.ts"

const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"
const releaseName = "meta.helm.sh/release-name"

/** Helm is known by its annotations, which it puts on all but the CRDs and the Namespace that it creates for a chart. */
const isHelm = (live: KubeObject, entry: ManagedFieldsEntry): boolean => {
  const { annotations = {} } = live.metadata
  if (entry.manager === "helm") {
    return (
      releaseName in annotations || hookAnnotation in annotations || [crdKind, namespaceKind].includes(groupKind(live))
    )
  }
  // Other programs embed Helm under names of their own.
  return (
    ManagedFields.owns(entry, "metadata", "annotations", releaseName) &&
    !/controller|operator/.test(entry.manager ?? "") &&
    !isByHand(entry.manager)
  )
}

const isKubectlDeploy = (entry: ManagedFieldsEntry): boolean =>
  /^kubectl-(?:client-side-apply|last-applied|create|replace)$/.test(entry.manager ?? "") ||
  (entry.operation === "Apply"
    ? entry.manager === "kubectl"
    : ManagedFields.owns(entry, "metadata", "annotations", lastApplied))

/** The tools that people edit with. Undoing the annotation of `kubectl rollout restart` would restart the pods again. */
export const isByHand = (manager: string | undefined): boolean =>
  /^(?:kubectl(?!-rollout$)(?:-.*)?|k9s|dashboard|headlamp|Mozilla)$/.test(manager ?? "")

export const isOwnEntry = ({ set }: Run, entry: ManagedFieldsEntry): boolean =>
  isSetEntry(entry) && entry.manager === set.manager

/** The fields of a manager's entry that this run takes over, and those that stay that manager's. */
export const divide = (
  run: Run,
  { live, policy }: Item,
  entry: ManagedFieldsEntry,
): { taken: ManagedFields.FieldSet; left: ManagedFields.FieldSet } => {
  const fields = ManagedFields.fieldsOf(entry)
  if (live === undefined || entry.subresource || isOwnEntry(run, entry)) return { taken: {}, left: fields }
  const deployedIt = isMember(run.set, live)
    ? run.options.adopt && isHelm(live, entry)
    : isSetEntry(entry) || isKubectlDeploy(entry) || isHelm(live, entry)
  if (!deployedIt && !(run.options.revertEdits && isByHand(entry.manager))) return { taken: {}, left: fields }
  const { named, rest } = FieldSet.partition(fields, [
    ...policy.leaveFields,
    ...(deployedIt ? [] : keepAnnotationPaths),
  ])
  return { taken: rest, left: named }
}

/** The entries that this run takes fields from: those of the tools that deployed the object before, and of reverted edits. */
export const entriesToTakeOver = (run: Run, item: Item): Array<ManagedFieldsEntry> =>
  (item.live?.metadata.managedFields ?? []).filter((entry) => !FieldSet.isEmpty(divide(run, item, entry).taken))

/** What is sent: the manifest, less the fields that it leaves to another manager, once there is one. */
export const applyBody = (run: Run, item: Item): AnyObject => {
  const { object, live, policy } = item
  const others =
    policy.leaveFields.length === 0
      ? []
      : (live?.metadata.managedFields ?? []).filter((entry) => !isOwnEntry(run, entry))
  const left = others
    .map((entry) => FieldSet.partition(divide(run, item, entry).left, policy.leaveFields).named)
    .filter((set) => !FieldSet.isEmpty(set))
  const body = left.length === 0 ? object : (FieldSet.omit(object, FieldSet.union(left)) as AnyObject)
  // With the uid, the apply fails if another object has replaced the one that was read.
  const uid = live?.metadata.uid
  return uid === undefined ? body : { ...body, metadata: { ...body.metadata, uid } }
}
