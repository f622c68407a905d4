import { KubeError, type KubeObject, type KubeResponse, type ObjectMeta, ObjectRef } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { type Call, objectIn } from "./Call.ts"
import type { Outcome } from "./Echoes.ts"
import { answerIfUnchanged, rememberWrite } from "./skip.ts"
import { groupResource } from "./Source.ts"

const metadataIn = (body: unknown): Partial<ObjectMeta> => (body as Partial<KubeObject> | undefined)?.metadata ?? {}

/** The server answers the write that removes the last finalizer, and some deletions, with the object that has gone. */
const isGone = ({ info }: Call, object: KubeObject): boolean => {
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers = [] } = object.metadata
  if (deletionTimestamp === undefined) return info.verb === "delete"
  // A Namespace and a CRD have finalizers of other kinds.
  const lingers = object.kind === "Namespace" || object.kind === "CustomResourceDefinition"
  return finalizers.length === 0 && !deletionGracePeriodSeconds && !lingers
}

/** Has the next read ask the server: about one object, or with no name about all. */
const doubt = (sources: Call["sources"], name: ObjectRef.NamespacedName | undefined): void => {
  for (const source of sources) {
    if (name === undefined) source.barrier = {}
    else source.unsure.set(ObjectRef.key(name), { namespace: name.namespace, name: name.name })
  }
}

/** Puts what an answer shows into the cache. `uidsBefore` are those that the sources held under the name. */
const learn = (
  call: Call,
  name: ObjectRef.NamespacedName | undefined,
  uidsBefore: ReadonlyArray<string | undefined>,
  response: KubeResponse,
): Outcome | undefined => {
  const { request, info, sources } = call
  const object = info.verb === "deletecollection" ? undefined : objectIn(response)
  const isObject = object !== undefined && object.kind === sources[0]?.kind.kind
  if (name && object && (isObject ? isGone(call, object) : info.verb === "delete" && !info.subresource)) {
    const deletedUid = isObject ? object.metadata.uid : object.details?.uid
    for (const source of sources) for (const uid of [deletedUid, ...uidsBefore]) source.learnDeleted(uid)
    return { key: ObjectRef.key(name), deletedUid }
  }
  const knows = (source: Call["sources"][number]): boolean => isObject && source.kind.apiVersion === info.apiVersion
  doubt(
    sources.filter((source) => !knows(source)),
    isObject ? object.metadata : name,
  )
  if (isObject) {
    for (const source of sources.filter(knows)) source.learn(object)
    rememberWrite(call, object)
  }
  if (!object?.metadata.name) return undefined
  const { resourceVersion } = object.metadata
  const precondition = metadataIn(request.body).resourceVersion
  // Conditional on the version that it also left, the write changed nothing.
  if (precondition === resourceVersion) return undefined
  const manager = String(request.query["fieldManager"])
  return {
    key: ObjectRef.key(object.metadata),
    resourceVersion,
    manager,
    isCertain: info.verb === "create" || precondition !== undefined,
  }
}

/** Whether a failure shows the cache to be behind, or leaves it open whether the write took effect. */
const leavesDoubt = (
  call: Call,
  name: ObjectRef.NamespacedName | undefined,
  cause: Cause.Cause<KubeError>,
): boolean => {
  const error = cause.reasons.find(Cause.isFailReason)?.error
  if (error === undefined) return true
  if (KubeError.isObjectMissing(error)) return name !== undefined && call.sources.some((source) => source.get(name))
  if (KubeError.isAlreadyExists(error)) return name !== undefined && !call.sources.some((source) => source.get(name))
  const { reason } = error
  return "mayHaveBeenSent" in reason
    ? reason.mayHaveBeenSent === true
    : KubeError.hasReason(error, "Conflict", "ServerError", "Decode", "TooLarge")
}

/** Sends a write unless it would change nothing, and puts its result into the cache. */
export const write = (call: Call, maySkip: boolean): Effect.Effect<KubeResponse, KubeError> =>
  Clock.clockWith((clock) => {
    const { request, info, sources, observer } = call
    const given = info.name ?? (info.verb === "create" ? metadataIn(request.body).name : undefined)
    const name = given ? { namespace: info.namespace, name: given } : undefined
    // What a reconcile wrote wakes it too, so that drift is repaired. It also makes up for a write skipped on stale data.
    if (name) observer?.onObject(groupResource(info), ObjectRef.key(name))
    const skipped = maySkip && name && answerIfUnchanged(call, name)
    if (skipped) return skipped

    const uidsBefore = name ? sources.map((source) => source.get(name)?.metadata.uid) : []
    const key = ObjectRef.key(name ?? { namespace: info.namespace, name: metadataIn(request.body).generateName ?? "" })
    const begin = Effect.sync(() => (observer ? sources.map((source) => source.echoes.begin(key, observer.id)) : []))
    return Effect.acquireUseRelease(
      begin,
      () => call.server.send(request),
      (endings, exit) =>
        Effect.sync(() => {
          if (Exit.isFailure(exit) && leavesDoubt(call, name, exit.cause)) doubt(sources, name)
          const outcome = Exit.isSuccess(exit) ? learn(call, name, uidsBefore, exit.value) : undefined
          for (const end of endings) end(outcome, clock.currentTimeMillisUnsafe())
        }),
    )
  })
