import type { Kind, KubeObject, OwnerReference } from "@kubeverb/core"

/** The options of `ownerReference`. */
export interface OwnerReferenceOptions {
  /** Marks the owner as the one that manages the object. An object can have only one such. */
  readonly controller?: boolean | undefined
  /** Has a foreground deletion of the owner wait for the object. By default the same as `controller`. */
  readonly blockOwnerDeletion?: boolean | undefined
}

/**
 * An entry for `metadata.ownerReferences`, so that the object is collected when its owner goes. The owner must have
 * come from the server, which refuses a reference with no uid, and be in the object's namespace or in none.
 */
export const ownerReference = (
  { apiVersion, kind }: Kind,
  { metadata }: Pick<KubeObject, "metadata">,
  { controller = false, blockOwnerDeletion = controller }: OwnerReferenceOptions = {},
): OwnerReference => ({
  apiVersion,
  kind,
  name: metadata.name,
  uid: metadata.uid ?? "",
  ...(controller && { controller }),
  ...(blockOwnerDeletion && { blockOwnerDeletion }),
})
