import { Check, type Kind, type KubeObject, type OwnerReference } from "@kubeverb/core"

/** A kind of which reads and watches get only `metadata`. */
export interface MetadataKind extends Kind {
  readonly metadataOnly: true
}

/**
 * The same kind, but `get`, the lists and the watches ask only for each object's metadata. The server marks such an
 * object as a `PartialObjectMetadata`, so it cannot be written back by mistake and erase the rest.
 */
export const metadataOnly = (kind: Kind): MetadataKind => ({ ...kind, check: undefined, metadataOnly: true })

/** The options of `ownerReference`. */
export interface OwnerReferenceOptions {
  /** Marks the owner as the one that manages the object. An object can have only one such. */
  readonly controller?: boolean | undefined
  /** Has a foreground deletion of the owner wait for the object. By default the same as `controller`. */
  readonly blockOwnerDeletion?: boolean | undefined
}

const problemWith = Check.options<OwnerReferenceOptions>({ controller: Check.flag, blockOwnerDeletion: Check.flag })

/**
 * An entry for `metadata.ownerReferences`, so that the object is collected when its owner goes. The owner must have
 * come from the server, which refuses a reference with no uid, and be in the object's namespace or in none.
 * @throws TypeError for an option that it does not know.
 */
export const ownerReference = (
  { apiVersion, kind }: Kind,
  { metadata }: Pick<KubeObject, "metadata">,
  options: OwnerReferenceOptions = {},
): OwnerReference => {
  const problem = problemWith(options)
  if (problem !== undefined) throw new TypeError(problem)
  const { controller = false, blockOwnerDeletion = controller } = options
  return {
    apiVersion,
    kind,
    name: metadata.name,
    uid: metadata.uid ?? "",
    ...(controller && { controller }),
    ...(blockOwnerDeletion && { blockOwnerDeletion }),
  }
}

/** A date, or milliseconds since 1970, with the six fractional digits that a Lease or an Event needs. */
export const microTime = (time: Date | number): string => new Date(time).toISOString().replace("Z", "000Z")
