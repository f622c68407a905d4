import { type Kind, type KubeObject, KubeRequest, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { lockProblem, refuseIf } from "./internal/lock.ts"

/** What the `scale` subresource holds. The server leaves out a `spec.replicas` of 0. */
export type Scale = KubeObject & {
  spec?: { replicas?: number }
  status?: { replicas: number; selector?: string }
}

/** The options of `scale`. */
export interface ScaleOptions extends Verb.WriteOptions {
  /** Fails with `Conflict` unless the object is still at this version. */
  readonly resourceVersion?: string | undefined
}

export const scaleKind: Kind<Scale> = { apiVersion: "autoscaling/v1", kind: "Scale" }

/** In a merge patch, `null` would reset the count and `undefined` would do nothing. */
const replicasProblem = (replicas: number): string | undefined =>
  Number.isInteger(replicas) && replicas >= 0 && replicas < 2 ** 31
    ? undefined
    : `replicas must be a whole number from 0 to ${2 ** 31 - 1}`

/** Sets the number of replicas of any kind that has the `scale` subresource. It does not wait for them. */
export const scale = (kind: Kind, name: string, replicas: number, options: ScaleOptions = {}): Verb<Scale> => {
  const { namespace, resourceVersion } = options
  return Verb.request("scale", kind, { name, namespace, subresource: "scale" }).pipe(
    Effect.flatMap(refuseIf(replicasProblem(replicas) ?? lockProblem(resourceVersion))),
    Effect.map(KubeRequest.mergePatch({ metadata: resourceVersion && { resourceVersion }, spec: { replicas } })),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.send),
    Effect.flatMap(Verb.decode(scaleKind)),
  )
}
