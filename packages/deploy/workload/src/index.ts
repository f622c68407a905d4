import * as Endpoint from "./Endpoint.ts"
import * as Workload from "./Workload.ts"

/** Where something can be reached. */
type Endpoint = Endpoint.Endpoint
/** An object of any of the four kinds that a description can become. */
type Workload = Workload.Workload

export { Endpoint, Workload }
export { ensure, type EnsureOptions } from "./ensure.ts"
export * as Policy from "./Policy.ts"
export { restart, rolloutStatus, type RolloutOptions } from "./rollout.ts"
export { type Revision, rolloutHistory } from "./rolloutHistory.ts"
export { rolloutUndo, type UndoOptions } from "./rolloutUndo.ts"
export { type Completion, type CompletionOptions, runToCompletion } from "./runToCompletion.ts"
export { terminal } from "./terminal.ts"
export { WorkloadError, type WorkloadReason } from "./WorkloadError.ts"

// For a user's declaration file, the compiler needs a name that leads straight to the type.
export type { Built, Workload as WorkloadType } from "./Workload.ts"
export type { Rolling } from "./rollout.ts"
