// What marks an object as a set's own. All of it is stored in clusters, so none of it can change: see docs/sync.md.
import { createHash } from "node:crypto"
import { type KubeObject, ManagedFields, type ManagedFieldsEntry } from "@kubeverb/core"

export const idLabel = "applyset.kubernetes.io/id"
export const partOfLabel = "applyset.kubernetes.io/part-of"
export const hookOfLabel = "kubeverb.dev/hook-of"
export const inventoryPrefix = "kubeverb-set-"
const managerPrefix = "kubeverb-sync/"

export interface SetIdentity {
  readonly name: string
  readonly namespace: string
  /** The name of the inventory's ConfigMap. */
  readonly inventory: string
  readonly id: string
  readonly manager: string
}

export const identify = (name: string, namespace: string): SetIdentity => {
  const inventory = inventoryPrefix + name
  const hash = createHash("sha256").update(`${inventory}.${namespace}.ConfigMap.`).digest("base64url")
  return { name, namespace, inventory, id: `applyset-${hash}-v1`, manager: managerPrefix + name }
}

export const isSetEntry = ({ manager, operation, subresource }: ManagedFieldsEntry): boolean =>
  operation === "Apply" && !subresource && manager !== undefined && manager.startsWith(managerPrefix)

/** The name of the set that applied the object's label. Controllers copy labels, so a label alone proves nothing. */
export const appliedBy = ({ metadata }: KubeObject): string | undefined =>
  metadata.managedFields
    ?.find((entry) => isSetEntry(entry) && ManagedFields.owns(entry, "metadata", "labels", partOfLabel))
    ?.manager?.slice(managerPrefix.length)

/** Sets of one name in two namespaces share a manager, and differ in the label. */
export const isMember = (set: SetIdentity, object: KubeObject): boolean =>
  object.metadata.labels?.[partOfLabel] === set.id && appliedBy(object) === set.name

/** Whether the set made the object: as a member, or as a hook. */
export const isOwn = (set: SetIdentity, object: KubeObject): boolean =>
  isMember(set, object) || object.metadata.labels?.[hookOfLabel] === set.id
