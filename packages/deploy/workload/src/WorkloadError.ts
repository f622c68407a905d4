import { TaggedError } from "@kubeverb/core"

/** Why a builder or a workload verb failed. Match it with `Effect.catchReason("WorkloadError", tag, …)`. */
export type WorkloadReason =
  /** The input cannot be built as it stands. `path` says where, such as `containers[0].env.TOKEN`. */
  | { readonly _tag: "InvalidInput"; readonly path: string }
  /** The Job exists, and differs in fields that cannot change. */
  | { readonly _tag: "JobChanged"; readonly fields: ReadonlyArray<string> }
  /** A Service or an Ingress of that name exists, and this field manager did not make it. */
  | { readonly _tag: "NameTaken" }
  /** The controller has given up, so waiting will not help. */
  | { readonly _tag: "RolloutFailed" }
  /** The history has no such revision to go back to. */
  | { readonly _tag: "NoRevision" }
  /** A container's image cannot be pulled. */
  | { readonly _tag: "ImagePullFailed"; readonly image: string }
  /** No container started in time. The message says what it was waiting for. */
  | { readonly _tag: "NotStarted" }
  /** It ended with no exit code of its own: it was deleted or evicted, or passed its deadline. */
  | { readonly _tag: "Aborted" }
  /** The workload has no pod to run a command in. */
  | { readonly _tag: "NoReadyPod" }

/** A failure that is not a request's. */
export class WorkloadError extends TaggedError("WorkloadError")<{
  readonly reason: WorkloadReason
  readonly message: string
}> {}
