// Which field managers a set takes fields over from.
import * as Converge from "@kubeverb/converge/internal"
import { type AnyObject, type KubeObject, ManagedFields, type ManagedFieldsEntry } from "@kubeverb/core"
import { crdKind, groupKind, namespaceKind } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { isMember, isSetEntry } from "../inventory/membership.ts"
import { hookAnnotation } from "../read/annotations.ts"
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
    !Converge.isByHand(entry.manager)
  )
}

const isKubectlDeploy = (entry: ManagedFieldsEntry): boolean =>
  /^kubectl-(?:client-side-apply|last-applied|create|replace)$/.test(entry.manager ?? "") ||
  (entry.operation === "Apply"
    ? entry.manager === "kubectl"
    : ManagedFields.owns(entry, "metadata", "annotations", lastApplied))

/** The set as the manager of one object. It succeeds the tools that deployed the object before it joined. */
export const applierOf = ({ set, options }: Run, { policy }: Item): Converge.Applier => ({
  manager: set.manager,
  leaveFields: policy.leaveFields,
  revertEdits: options.revertEdits === true,
  succeeds: (entry, live) =>
    isMember(set, live)
      ? options.adopt === true && isHelm(live, entry)
      : isSetEntry(entry) || isKubectlDeploy(entry) || isHelm(live, entry),
})

export const isOwnEntry = ({ set }: Run, entry: ManagedFieldsEntry): boolean => Converge.isOwnEntry(set.manager, entry)

export const entriesToTakeOver = (run: Run, item: Item): Array<ManagedFieldsEntry> =>
  Converge.entriesToTakeOver(applierOf(run, item), item.live)

/** What is sent: the manifest, less the fields that it leaves to another manager, once there is one. */
export const applyBody = (run: Run, item: Item): AnyObject => {
  const { object, live } = item
  const body = Converge.leavingFields(applierOf(run, item), object, live)
  // With the uid, the apply fails if another object has replaced the one that was read.
  const uid = live?.metadata.uid
  return uid === undefined ? body : { ...body, metadata: { ...body.metadata, uid } }
}
