import type { Timing } from "../options.ts"
import type { RequestContext } from "../request/Call.ts"
import type { Task } from "../Task.ts"

/** One run of a reconciler, for one object. */
export interface Run extends RequestContext {
  readonly timing: Timing
  /** Whether this long has passed since a time. If not, the object is reconciled again when it has. */
  readonly hasPassed: (seconds: number, since: string | undefined) => boolean
  /** The same, counted from the first time that a reconciler of this object asked about this `step`. */
  readonly hasWaited: (millis: number, step: string) => boolean
  /** Has the object reconciled again when something changes that admission depends on. */
  readonly retryWhenAdmissionChanges: () => void
}

/** Moves one stored object, which it must not mutate, towards its spec. At rest it writes nothing. */
export type Reconciler<T> = (run: Run, object: T) => Task<void>
