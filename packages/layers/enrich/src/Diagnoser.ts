import type { Diagnosis, KubeError, KubeRequest, Transport } from "@kubeverb/core"
import type * as Effect from "effect/Effect"

/**
 * Looks for one cause of a failure, and returns `undefined` unless it is sure. It may ask the cluster, and should only
 * read. `request` is absent when it was a kind that could not be resolved.
 */
export type Diagnoser<Found extends Diagnosis = Diagnosis> = (
  error: KubeError,
  request: KubeRequest | undefined,
) => Effect.Effect<Found | undefined, unknown, Transport>
