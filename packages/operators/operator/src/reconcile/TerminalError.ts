import { TaggedError } from "@kubeverb/core"

/**
 * A failure of a reconcile that is not worth retrying. It is logged and counted, and the object is left alone until it, or
 * something that the reconcile read, changes. An async reconciler throws it.
 */
export class TerminalError extends TaggedError("TerminalError")<{
  readonly message: string
  readonly cause?: unknown
}> {}
