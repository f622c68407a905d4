import type { KubeError, ObjectRef } from "@kubeverb/core"
import type { Readiness } from "@kubeverb/watch"

/** A field that is added (no `before`), removed (no `after`) or changed. A Secret's values are masked. */
export interface FieldChange {
  /** Such as `.spec.template.spec.containers[name="app"].image`. */
  readonly path: string
  readonly before?: unknown
  readonly after?: unknown
}

/** What happened to one object, or in a plan what would. */
export type ObjectResult = ObjectRef &
  (
    | {
        readonly action: "created" | "configured" | "unchanged"
        /** Only in a plan. */
        readonly changes?: ReadonlyArray<FieldChange>
        /** Only in a plan: the server cannot try this object before others of the set exist, so it added no defaults. */
        readonly estimated?: true
        /** The object was deleted and created again. */
        readonly recreated?: true
        /** The object is a Helm hook, and ran for this event, such as `"pre-upgrade"`. */
        readonly hook?: string
      }
    | { readonly action: "pruned" }
    | { readonly action: "skipped"; readonly reason: string }
    | {
        readonly action: "failed"
        readonly error: KubeError
        /** Only in a plan, for an `ApplyConflict`: what `force` would change, with the other manager's values as `before`. */
        readonly changes?: ReadonlyArray<FieldChange>
      }
  )

/** What a run did. */
export interface Report {
  /** The set's objects stage by stage, and then those that have left it. The same input returns the same order. */
  readonly results: ReadonlyArray<ObjectResult>
  /** Only from `destroy`: there was no such set. */
  readonly missing?: true
}

/** A set, and how its last run went. A run that was refused before its first write does not count. */
export interface SetSummary {
  readonly set: string
  readonly namespace: string
  /** When the last run started, or last renewed its lock, by the server's clock and in RFC 3339. */
  readonly lastSynced: string
  readonly lastRun: "finished" | "running" | "failed" | "interrupted"
  /** Who holds the lock, or was killed while holding it. */
  readonly holder?: string
}

/** A set, and its members. */
export interface SetStatus extends SetSummary {
  readonly members: ReadonlyArray<ObjectRef & { readonly readiness: Readiness }>
}

/** What a run reports as it goes. */
export type Progress =
  /** A phase starts. "apply" starts again for the hooks that follow the other objects. `total` events follow: of `Ready` in "wait", and of `Result` in the others. */
  | { readonly _tag: "Phase"; readonly phase: "apply" | "wait" | "prune"; readonly total: number }
  | { readonly _tag: "Result"; readonly result: ObjectResult }
  | { readonly _tag: "Ready"; readonly object: ObjectRef }
