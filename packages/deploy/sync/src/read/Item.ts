import type { AnyObject, Kind, KubeObject, ObjectRef } from "@kubeverb/core"
import type { Manifest } from "../options.ts"
import type { HookEvent, Policy } from "./annotations.ts"

/** An object of the set, and what the cluster held in its place before any write. */
export interface Item {
  readonly ref: ObjectRef
  readonly kind: Kind.Resource
  /** What the caller gave. */
  readonly manifest: Manifest
  /** What is applied. */
  readonly object: AnyObject
  readonly live: KubeObject | undefined
  readonly policy: Policy
  /** The file that it came from. */
  readonly source: string | undefined
  /** Whether its apiVersion is served only once the set's own CRD is applied. */
  readonly awaitsCrd: boolean
  /** If it is a hook that is due, the event that it runs for. */
  readonly event?: HookEvent | undefined
}
