import type { KubeError } from "@kubeverb/core"

/** Names one object. */
export interface ObjectRef {
  readonly apiVersion: string
  readonly kind: string
  /** Absent for a kind with no namespaces. */
  readonly namespace?: string
  readonly name: string
}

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
      }
    | { readonly action: "pruned" }
    | { readonly action: "skipped"; readonly reason: string }
    | { readonly action: "failed"; readonly error: KubeError }
  )

/** What a run did. */
export interface Report {
  /** The set's objects stage by stage, and then those that have left it. */
  readonly results: ReadonlyArray<ObjectResult>
}

/** What a run tells as it goes. */
export type Progress =
  /** A phase starts. `total` events follow: of `Ready` in "wait", and of `Result` in the others. */
  | { readonly _tag: "Phase"; readonly phase: "apply" | "wait" | "prune"; readonly total: number }
  | { readonly _tag: "Result"; readonly result: ObjectResult }
  | { readonly _tag: "Ready"; readonly object: ObjectRef }
