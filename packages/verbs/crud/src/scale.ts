import { Check, type Kind, type KubeObject, KubeRequest, Verb } from "@kubeverb/core"
import { cacheable, OptionRules, refuse } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"

/** What the `scale` subresource holds. The server leaves out a `spec.replicas` of 0. */
export type Scale = KubeObject & {
  spec?: { replicas?: number }
  status?: { replicas: number; selector?: string }
}

/** The options of `scale`. */
export interface ScaleOptions extends Verb.WriteOptions, Verb.Preconditions {}

const problemWith = Check.options<ScaleOptions>({ ...OptionRules.write, uid: true, resourceVersion: true })

export const scaleKind: Kind<Scale> = { apiVersion: "autoscaling/v1", kind: "Scale" }

/** Sets the number of replicas of any kind that has the `scale` subresource. It does not wait for them. */
export const scale = (kind: Kind, name: string, replicas: number, options: ScaleOptions = {}): Verb<Scale> => {
  const problem = problemWith(options)
  if (problem !== undefined) return refuse("scale", kind, problem)
  const { namespace, uid, resourceVersion } = options
  return Verb.request("scale", cacheable(kind), { name, namespace, subresource: "scale" }).pipe(
    Effect.flatMap(
      Verb.refuseIf(Check.firstProblem(Check.integer("replicas", replicas, { min: 0, max: 2 ** 31 - 1 }))),
    ),
    Effect.map(KubeRequest.mergePatch({ spec: { replicas } })),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.sendIf({ uid, resourceVersion })),
    Effect.flatMap(Verb.decode(scaleKind)),
  )
}
