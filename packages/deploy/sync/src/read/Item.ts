import type { AnyObject, Kind, KubeObject, ObjectRef } from "@kubeverb/core"
import type { Policy } from "./annotations.ts"

/** An object of the set, and what the cluster held in its place before any write. */
export interface Item {
  readonly ref: ObjectRef
  readonly kind: Kind.Resource
  /** What is applied. */
  readonly object: AnyObject
  readonly live: KubeObject | undefined
  readonly policy: Policy
  /** The file that it came from. */
  readonly source: string | undefined
  /** Whether its apiVersion is served only once the set's own CRD is applied. */
  readonly awaitsCrd: boolean
}
