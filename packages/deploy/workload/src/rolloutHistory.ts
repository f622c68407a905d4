import { type Kind, type KubeError, type KubeObject, Selector, type Transport, Verb } from "@kubeverb/core"
import { OptionRules, refuse } from "@kubeverb/core/internal"
import { list } from "@kubeverb/crud"
import { ControllerRevision, ReplicaSet } from "@kubeverb/kinds"
import type { PodTemplateSpec } from "@kubeverb/kinds/core/v1"
import * as Effect from "effect/Effect"
import { requestOf, type Rolling, rolling } from "./rollout.ts"

/** One pod template that a workload has had. */
export interface Revision {
  readonly revision: number
  /** The annotation `kubernetes.io/change-cause`. */
  readonly changeCause: string | undefined
  readonly template: PodTemplateSpec
}

export const changeCauseKey = "kubernetes.io/change-cause"

const revisionOf = ({ metadata }: KubeObject, revision: number, template: PodTemplateSpec): Revision => ({
  revision,
  changeCause: metadata.annotations?.[changeCauseKey],
  template,
})

const fromReplicaSet = (set: ReplicaSet): Revision => {
  const template = set.spec?.template ?? {}
  const { "pod-template-hash": _, ...labels } = template.metadata?.labels ?? {}
  const revision = Number(set.metadata.annotations?.["deployment.kubernetes.io/revision"])
  return revisionOf(set, revision, { ...template, metadata: { ...template.metadata, labels } })
}

/** Its data is a strategic merge patch that replaces the template. */
const fromControllerRevision = (stored: ControllerRevision): Revision => {
  const data = stored.data as { spec?: { template?: PodTemplateSpec & { $patch?: string } } } | undefined
  const { $patch: _, ...template } = data?.spec?.template ?? {}
  return revisionOf(stored, stored.revision ?? Number.NaN, template)
}

/** The revisions of a workload that has been read, the oldest first. */
export const historyOf = Effect.fnUntraced(function* ({
  kind,
  metadata: { namespace, uid },
  spec,
}: Rolling): Effect.fn.Return<Array<Revision>, KubeError, Transport> {
  const options = { namespace, labels: Selector.fromLabelSelector(spec?.selector ?? {}) }
  const isOwned = ({ metadata }: KubeObject): boolean =>
    metadata.ownerReferences?.some((owner) => owner.controller && owner.uid === uid) ?? false
  const revisions =
    kind === "Deployment"
      ? (yield* list(ReplicaSet, options)).filter(isOwned).map(fromReplicaSet)
      : (yield* list(ControllerRevision, options)).filter(isOwned).map(fromControllerRevision)
  return revisions.filter(({ revision }) => revision > 0).toSorted((left, right) => left.revision - right.revision)
})

/** The revisions that a Deployment, a StatefulSet or a DaemonSet keeps, the oldest first, as `kubectl rollout history` lists them. */
export const rolloutHistory = Effect.fnUntraced(function* <T extends Rolling>(
  kind: Kind<T>,
  name: string,
  options: Verb.Options = {},
): Effect.fn.Return<Array<Revision>, KubeError, Transport> {
  const problem = OptionRules.placeProblem(options)
  if (problem !== undefined) return yield* refuse("rolloutHistory", kind, problem)
  const request = yield* requestOf("rolloutHistory", rolling, kind, name, options)
  return yield* historyOf(yield* Effect.flatMap(Verb.send(request), Verb.decode(kind)))
})
