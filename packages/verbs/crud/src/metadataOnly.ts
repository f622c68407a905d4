import type { Kind } from "@kubeverb/core"

/** A kind of which reads and watches get only `metadata`. */
export interface MetadataKind extends Kind {
  readonly metadataOnly: true
}

/**
 * The same kind, but `get`, the lists and the watches ask only for each object's metadata. The server marks such an
 * object as a `PartialObjectMetadata`, so it cannot be written back by mistake and erase the rest.
 */
export const metadataOnly = (kind: Kind): MetadataKind => ({ ...kind, check: undefined, metadataOnly: true })
