import { TaggedError } from "@kubeverb/core"

/** A manifest could not be read. */
export class ManifestError extends TaggedError("ManifestError")<{
  /** The file, the line and the problem: `app.yaml:12: the object has no kind`. */
  readonly message: string
  /** The file's path, or the `source` given to `parse`. */
  readonly source: string
  /** Counted from 1. Absent if the problem is with the file as a whole. */
  readonly line?: number | undefined
  /** Set if it is `refuseEmpty` that refused the source. */
  readonly empty?: true | undefined
  /** The error underneath, such as the file system's. */
  readonly cause?: unknown
}> {}
