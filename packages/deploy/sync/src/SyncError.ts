import { type ObjectRef, TaggedError } from "@kubeverb/core"
import type { ObjectResult } from "./results.ts"

/**
 * Why a run stopped. Match it with `Effect.catchReason("SyncError", tag, …)`. A lock that could not be had, or was lost,
 * is `Inventory`. A wave or a hook that does not become ready is `NotReady`, also without `wait`.
 */
export type SyncReason =
  /** The options or the list of objects are wrong, as with the same object twice. Nothing was written. */
  | { readonly _tag: "InvalidSet" }
  /** The inventory could not be read or written, or is not one that this release can use. */
  | { readonly _tag: "Inventory" }
  /** The objects marked `failed` are not this set's to write, or could not be checked. Nothing was written. */
  | { readonly _tag: "Refused" }
  /** Requests for the objects marked `failed` did not succeed. */
  | { readonly _tag: "Failed" }
  /** With `wait`: these objects did not become ready, or did not go. */
  | { readonly _tag: "NotReady"; readonly objects: ReadonlyArray<ObjectRef & { readonly message: string }> }

/** A run stopped. Running it again goes on from where it was. */
export class SyncError extends TaggedError("SyncError")<{
  readonly reason: SyncReason
  /** A summary, and then a line for each of the first few objects at fault. */
  readonly message: string
  /** What was done until then, and what was not. */
  readonly results: ReadonlyArray<ObjectResult>
  /** The `KubeError` of a request for the inventory. */
  readonly cause?: unknown
}> {}
