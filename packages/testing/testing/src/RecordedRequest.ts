import type { KubeError, KubeRequest } from "@kubeverb/core"

/** A request, and what came of it. While it is under way, or if it was interrupted, it has no `code` and no `error`. */
export interface RecordedRequest extends KubeRequest {
  readonly code: number | undefined
  readonly error: KubeError | undefined
}
