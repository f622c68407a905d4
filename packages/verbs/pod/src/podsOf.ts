import { type Kind, KubeError, Selector, type Subject, Verb } from "@kubeverb/core"
import { OptionRules, refuse } from "@kubeverb/core/internal"
import { list } from "@kubeverb/crud"
import {
  type DaemonSet,
  type Deployment,
  type Job,
  Pod,
  type ReplicaSet,
  type ReplicationController,
  type Service,
  type StatefulSet,
} from "@kubeverb/kinds"
import * as Effect from "effect/Effect"

/** An object that picks pods with its `spec.selector`. */
export type HasPods = Deployment | StatefulSet | DaemonSet | ReplicaSet | Job | ReplicationController | Service

/** A Service and a ReplicationController hold plain labels, and every later kind a LabelSelector. */
const labelsOf = ({ apiVersion, spec }: HasPods): Selector.Labels =>
  apiVersion === "v1"
    ? ((spec?.selector ?? {}) as Selector.Labels)
    : Selector.fromLabelSelector((spec?.selector ?? {}) as Selector.LabelSelector)

/** The pods that an object which has been read selects. */
export const selectedBy = (subject: Subject, owner: HasPods): Verb<Array<Pod>> => {
  const labels = labelsOf(owner)
  return Object.keys(labels).length === 0
    ? Effect.fail(KubeError.invalid(subject, "it has no selector for pods"))
    : list(Pod, { namespace: owner.metadata.namespace, labels })
}

/** The pods that a workload or a Service selects now. One with no selector is refused, since it would match every pod. */
export const podsOf = <T extends HasPods>(
  kind: Kind<NoInfer<T>>,
  name: string,
  options: Verb.Options = {},
): Verb<Array<Pod>> =>
  Effect.gen(function* () {
    const problem = OptionRules.placeProblem(options)
    if (problem !== undefined) return yield* refuse("podsOf", kind, problem)
    const request = yield* Verb.request("podsOf", kind, { name, namespace: options.namespace })
    return yield* selectedBy(request, yield* Effect.flatMap(Verb.send(request), Verb.decode(kind)))
  })
