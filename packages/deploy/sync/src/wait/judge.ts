// Readiness where the object alone cannot tell: it depends on another object, or on what came before.
import { isDeepStrictEqual } from "node:util"
import { type KubeObject, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import { get } from "@kubeverb/crud"
import { type Deployment, Job, type PersistentVolumeClaim, type Pod, StorageClass } from "@kubeverb/kinds"
import { type Readiness, readiness } from "@kubeverb/watch"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Stream from "effect/Stream"
import { groupKind } from "../internal/refs.ts"
import type { Policy } from "../read/annotations.ts"
import type { Awaited } from "./follow.ts"

type Judgement = Effect.Effect<Readiness, never, Transport>

const ready: Readiness = { _tag: "Ready" }
const deleted: Readiness = { _tag: "Failed", message: "it has been deleted" }

/** An object's readiness. A claim that is bound only once a pod uses it is ready until such a pod is scheduled. */
export const currentReadiness = (object: KubeObject): Judgement => {
  const state = readiness(object)
  if (state._tag !== "Pending" || groupKind(object) !== "PersistentVolumeClaim") return Effect.succeed(state)
  const { metadata, spec } = object as PersistentVolumeClaim
  const isWanted = spec?.volumeName || metadata.annotations?.["volume.kubernetes.io/selected-node"]
  if (!spec?.storageClassName || isWanted || metadata.deletionTimestamp) return Effect.succeed(state)
  return Effect.match(get(StorageClass, spec.storageClassName), {
    onSuccess: ({ volumeBindingMode }) => (volumeBindingMode === "WaitForFirstConsumer" ? ready : state),
    onFailure: () => state,
  })
}

/** The readiness that a sync waits for. A Pod that is a hook has to succeed, where any other need only run. */
export const awaitedReadiness = (object: KubeObject, { hook }: Policy): Readiness => {
  const state = readiness(object)
  if (hook === undefined || groupKind(object) !== "Pod" || state._tag !== "Ready") return state
  return (object as Pod).status?.phase === "Succeeded" ? state : { _tag: "Pending", message: "it is still running" }
}

/** How a Job ended that its TTL has removed. The server's watch history has its last state; without that, it counts as ready. */
const outcomeOfRemovedJob = ({ metadata: { name, namespace, resourceVersion } }: KubeObject): Judgement =>
  Verb.collection("watch", Job, { namespace, fields: { "metadata.name": name } }).pipe(
    Effect.map(KubeRequest.setQuery({ watch: true, resourceVersion })),
    Effect.flatMap(Verb.stream),
    Effect.flatMap(({ body }) =>
      body.pipe(
        Stream.decodeText(),
        Stream.splitLines,
        Stream.mapEffect((line) => Effect.try(() => JSON.parse(line) as { type: string; object: KubeObject })),
        Stream.filter(({ type }) => type === "DELETED"),
        Stream.runHead,
      ),
    ),
    Effect.scoped,
    Effect.timeout("5 seconds"),
    Effect.map(Option.match({ onNone: () => ready, onSome: ({ object }) => readiness(object) })),
    Effect.map((state) => (state._tag === "Pending" ? deleted : state)),
    Effect.orElseSucceed(() => ready),
  )

const deadlineCondition = (object: KubeObject) =>
  (object as Deployment).status?.conditions?.find?.((each) => each?.reason === "ProgressDeadlineExceeded")

/** Makes the judge of an object that the server has just `stored`. */
export const judgeFor = (stored: KubeObject, policy: Policy): Awaited["judge"] => {
  const kind = groupKind(stored)
  // The controller reports that it has seen a new generation before it replaces the last rollout's failed condition.
  const isUnobserved = ((stored as Deployment).status?.observedGeneration ?? 0) < (stored.metadata.generation ?? 0)
  let staleFailure = kind === "Deployment.apps" && isUnobserved ? deadlineCondition(stored) : undefined
  return (object) => {
    if (object === undefined) {
      const hasTtl = kind === "Job.batch" && (stored as Job).spec?.ttlSecondsAfterFinished !== undefined
      return hasTtl ? outcomeOfRemovedJob(stored) : Effect.succeed(deleted)
    }
    if (staleFailure && isDeepStrictEqual(staleFailure, deadlineCondition(object))) {
      const { status } = object as Deployment
      const conditions = status?.conditions?.filter(({ type }) => type !== "Progressing")
      return Effect.succeed(readiness({ ...object, status: { ...status, conditions } } as KubeObject))
    }
    staleFailure = undefined
    return kind === "Pod" ? Effect.succeed(awaitedReadiness(object, policy)) : currentReadiness(object)
  }
}
