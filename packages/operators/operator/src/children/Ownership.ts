import type { AllowDelete } from "@kubeverb/converge/internal"
import {
  type Kind,
  type KubeObject,
  ManagedFields,
  type ManagedFieldsEntry,
  type TransportService,
} from "@kubeverb/core"
import type { Caches } from "../cache/Caches.ts"
import type { Watch } from "../cache/Watch.ts"

/** What the children of all objects of one controller have in common. */
export interface Ownership {
  readonly kind: Kind
  readonly fieldManager: string
  /** The field managers of the operator's other controllers. */
  readonly siblings: ReadonlyArray<string>
  readonly allowDelete: AllowDelete
  /** The transport below the cache. */
  readonly server: TransportService
  readonly caches: Caches
  /** The watches of the kinds in `owns`. */
  readonly watches: ReadonlyArray<Watch>
}

/** Whether an entry's manager wrote a child's reference to this owner. */
export const wroteReference = (entry: ManagedFieldsEntry, owner: KubeObject): boolean => {
  const references = ManagedFields.fieldsOf(entry)["f:metadata"]?.["f:ownerReferences"]
  return references?.[`k:{"uid":"${owner.metadata.uid}"}`] !== undefined
}

/** The operator's other controller that applies a child, if this one does not. */
export const siblingThatOwns = (
  { fieldManager, siblings }: Ownership,
  owner: KubeObject,
  child: KubeObject,
): string | undefined => {
  const appliers = (child.metadata.managedFields ?? [])
    .filter((entry) => entry.operation === "Apply" && wroteReference(entry, owner))
    .map(({ manager }) => manager)
  return appliers.includes(fieldManager) ? undefined : siblings.find((sibling) => appliers.includes(sibling))
}

/**
 * Whoever wrote a child's reference to its owner was its operator, whatever that was called. What the present `manager`
 * writes beside its applies stays, unless that is how it created the child.
 */
export const isPredecessor = (
  manager: string,
  owner: KubeObject,
  entry: ManagedFieldsEntry,
  child: KubeObject,
): boolean =>
  entry.manager === manager
    ? wroteReference(entry, owner)
    : (child.metadata.managedFields ?? []).some((each) => each.manager === entry.manager && wroteReference(each, owner))
