import { KubeError, type KubeObject, type KubeRequest, type KubeResponse, ObjectRef } from "@kubeverb/core"
import { ParsedResponse, withPath, withPreconditions } from "@kubeverb/core/internal"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { Call, OwnWrite } from "./Call.ts"
import { lastSeen } from "./keyState.ts"
import { bodyOf, preconditionsIn } from "./preconditions.ts"
import { notFound, oldest } from "./reads.ts"
import { type Body, isObject, itemsOf, ObjectExchange, parse, saysMissing } from "./responses.ts"
import { isSameJson } from "./skip/json.ts"
import { noOpResult, rememberResult } from "./skip/noOps.ts"

type Name = ObjectRef.NamespacedName

/** The server responds to the write that removes the last finalizer, and to some deletions, with the object that went. */
const isGone = ({ info }: Call, object: KubeObject): boolean => {
  const { deletionTimestamp, deletionGracePeriodSeconds, finalizers = [] } = object.metadata
  if (deletionTimestamp === undefined) return info.verb === "delete"
  // A Namespace and a CRD have finalizers of other kinds.
  const lingers = info.plural === "namespaces" || info.plural === "customresourcedefinitions"
  return finalizers.length === 0 && !deletionGracePeriodSeconds && !lingers
}

const invalidate = ({ resource, caches }: Call, name: Name | undefined): void => {
  if (name !== undefined) return resource.invalidate(name)
  for (const cache of caches) cache.invalidate()
}

/** Whether a failure shows the cache to be behind, or leaves it open whether the write took effect. */
const invalidates = (call: Call, name: Name | undefined, cause: Cause.Cause<KubeError>): boolean => {
  const error = cause.reasons.find(Cause.isFailReason)?.error
  if (error === undefined) return true
  const isHeld = name && call.caches.some((cache) => lastSeen(cache.stateOf(ObjectRef.key(name))) !== undefined)
  if (KubeError.isObjectMissing(error)) return isHeld === true && !saysMissing(call, error)
  if (KubeError.isAlreadyExists(error)) return true
  const { reason } = error
  return "mayHaveBeenSent" in reason
    ? reason.mayHaveBeenSent === true
    : KubeError.hasReason(error, "Conflict", "ServerError", "Decode", "TooLarge")
}

/** What a PUT leaves as it is: the status, or for a PUT of the status all else. */
const notReplaced = ({ info }: Call, object: KubeObject & { readonly status?: unknown }): unknown =>
  info.subresource === undefined
    ? object.status
    : {
        ...object,
        status: undefined,
        metadata: { ...object.metadata, resourceVersion: undefined, managedFields: undefined },
      }

/**
 * Whether the version in a response can hold nothing but this write. A write that changes nothing gets the object as it
 * is, at a version that may be somebody else's.
 */
const isOwnVersion = (
  call: Call,
  sent: KubeRequest,
  code: number,
  before: KubeObject | undefined,
  after: Body,
): boolean => {
  const { resourceVersion } = preconditionsIn(bodyOf(sent))
  if (resourceVersion !== undefined) return resourceVersion !== after.metadata.resourceVersion
  if (code === 201 || call.info.verb === "create") return true
  return (
    sent.method === "PUT" && before !== undefined && isSameJson(notReplaced(call, before), notReplaced(call, after))
  )
}

/** Sends one request, and records its outcome in the caches and for the reconcile. */
const exchange = (call: Call, name: Name | undefined, request: KubeRequest): Effect.Effect<KubeResponse, KubeError> => {
  const { info, resource, caches, observer } = call
  const key = name && ObjectRef.key(name)
  const mark = (_tag: "WriteStarted" | "WriteEnded"): void =>
    caches.forEach((cache) => key && cache.update(key, { _tag }))

  const start = Effect.sync(() => {
    mark("WriteStarted")
    observer?.onWriteStarted(key === undefined)
    const before = key === undefined ? undefined : caches.map((cache) => lastSeen(cache.stateOf(key))).find(Boolean)
    return { object: new ObjectExchange(call, key), before }
  })

  const record = (
    { object, before }: Effect.Success<typeof start>,
    code: number,
    body: Body | undefined,
  ): OwnWrite | void => {
    if (info.verb === "deletecollection") {
      const deleted = body && itemsOf(call, body)
      if (deleted === undefined) return invalidate(call, undefined)
      return deleted.forEach(({ metadata }) => resource.invalidate(metadata))
    }
    const isWhole = body !== undefined && isObject(call, body)
    if (name && key && body && (isWhole ? isGone(call, body) : info.verb === "delete" && !info.subresource)) {
      const deletedUid = isWhole ? body.metadata.uid : body.details?.uid
      object.showedGone(name, deletedUid)
      return deletedUid === undefined ? invalidate(call, name) : { resource, key, deletedUid }
    }
    if (!body?.metadata.name || !(isWhole || info.subresource === "scale")) return invalidate(call, name)
    const written = ObjectRef.key(body.metadata)
    const { resourceVersion = "" } = body.metadata
    object.showed(body, true)
    if (key === undefined) {
      observer?.onObject(resource, written, resourceVersion)
      observer?.onWrite(resource, written)
    }
    const isOwn = isOwnVersion(call, request, code, before, body)
    // Only then is it known what the write was made to.
    if (isWhole && (isOwn || before?.metadata.resourceVersion === resourceVersion)) rememberResult(call, before, body)
    if (isOwn) return { resource, key: written, resourceVersion }
  }

  return Effect.acquireUseRelease(
    start,
    () => Effect.map(call.server.send(withPath(request)), parse),
    (started, exit) =>
      Effect.sync(() => {
        const own = Exit.isSuccess(exit) ? record(started, exit.value.response.code, exit.value.body) : undefined
        if (Exit.isFailure(exit)) {
          if (name && saysMissing(call, Cause.squash(exit.cause))) started.object.showedGone(name, undefined)
          if (invalidates(call, name, exit.cause)) invalidate(call, name)
        }
        mark("WriteEnded")
        observer?.onWriteEnded(own ?? undefined)
      }),
  ).pipe(Effect.map(({ response }) => response))
}

/** The version that the object is at, as far as any cache knows. */
const latestVersion = ({ caches }: Call, key: string): string | undefined => {
  const states = caches.map((cache) => cache.stateOf(key))
  const state = states.find((each) => lastSeen(each) !== undefined)
  return state?.ahead?.known === "unknown"
    ? state.ahead.resourceVersion
    : state && lastSeen(state)?.metadata.resourceVersion
}

/**
 * A reconcile's patch is first sent with the cached version as a precondition, which proves a new version to be its own.
 * After a conflict it is sent as it was given: somebody else has changed the object, so another reconcile is due anyway.
 */
const sendProvingOwnership = (call: Call, name: Name): Effect.Effect<KubeResponse, KubeError> => {
  const { request } = call
  const body = request.method === "PATCH" && call.observer ? bodyOf(request) : undefined
  const isOpen = body !== undefined && preconditionsIn(body).resourceVersion === undefined
  const resourceVersion = isOpen ? latestVersion(call, ObjectRef.key(name)) : undefined
  if (resourceVersion === undefined) return exchange(call, name, request)
  const conditional = withPreconditions({ ...request, body, retriesConflicts: true }, { resourceVersion })
  return Effect.catchIf(exchange(call, name, conditional), KubeError.isConflict, () => exchange(call, name, request))
}

/** Sends a write, unless it may be skipped and would change nothing, and puts its result into the caches. */
export const write = (call: Call): Effect.Effect<KubeResponse, KubeError> => {
  const { request, info, resource, caches, observer } = call
  const given = info.name ?? (bodyOf(request) as Partial<KubeObject> | undefined)?.metadata?.name
  if (!given) return exchange(call, undefined, request)
  const name = { namespace: info.namespace, name: given }
  const key = ObjectRef.key(name)
  // A change of what a reconcile wrote brings another, so that drift is repaired and a stale skip is made up for.
  observer?.onObject(resource, key, oldest(caches.map((cache) => cache.versionOf(key))))
  observer?.onWrite(resource, key)
  const noOps = call.intent && observer ? observer.noOps() : "send"
  const result = noOps === "send" ? undefined : noOpResult(call, key)
  if (result === undefined || observer === undefined) return sendProvingOwnership(call, name)
  if (noOps === "skip") {
    observer.onSkip(request)
    return result === "missing" ? Effect.fail(notFound(call)) : Effect.succeed(new ParsedResponse(result))
  }
  return result === "missing" ? exchange(call, name, request) : verify(call, name, result)
}

/** Sends a write that would have been skipped. It is conditional, so a new version shows that skipping it was wrong. */
const verify = (call: Call, name: Name, stored: KubeObject): Effect.Effect<KubeResponse, KubeError> => {
  const { request, observer } = call
  const { resourceVersion } = stored.metadata
  const conditional = withPreconditions({ ...request, retriesConflicts: true }, { resourceVersion })
  return exchange(call, name, conditional).pipe(
    Effect.tap((response) =>
      parse(response).body?.metadata.resourceVersion === resourceVersion || !observer
        ? Effect.void
        : observer.onWrongSkip({ ...name, kind: stored.kind }),
    ),
    Effect.catchIf(KubeError.isConflict, () => exchange(call, name, request)),
  )
}
