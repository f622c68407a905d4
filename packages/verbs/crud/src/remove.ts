import { Check, type Kind, KubeError, KubeRequest, Verb } from "@kubeverb/core"
import { cacheable } from "@kubeverb/core/internal"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"

interface DeleteOptions extends Verb.Options {
  /** Has the server check the request, but delete nothing. */
  readonly dryRun?: boolean | undefined
  /** What becomes of the objects that this one owns. By default the kind decides: a Job orphans its pods. */
  readonly propagation?: "Background" | "Foreground" | "Orphan" | undefined
  /** How long a pod gets to stop, in whole seconds, such as `"30 seconds"`. */
  readonly gracePeriod?: Duration.Input | undefined
}

/** The options of `remove` and `evict`. */
export interface RemoveOptions extends DeleteOptions {
  /** Fails with `Conflict` unless the object still has this uid, or is still at this version. */
  readonly preconditions?: Verb.Preconditions | undefined
  /** Short for `preconditions: { uid }`. */
  readonly uid?: string | undefined
  /** Succeeds if there is no such object. A kind that is not served is still an error. */
  readonly ignoreNotFound?: boolean | undefined
}

/** The options of `removeAll`: a selector that is not empty, or `all`. */
export interface RemoveAllOptions extends DeleteOptions, Pick<Verb.CollectionOptions, "labels" | "fields"> {
  /** Allows there to be no selector, so that every object of the kind in the namespace goes. */
  readonly all?: boolean | undefined
}

const preconditionsProblem = (preconditions: RemoveOptions["preconditions"]): string | undefined =>
  preconditions === undefined || preconditions?.uid || preconditions?.resourceVersion
    ? undefined
    : "preconditions has neither a uid nor a resourceVersion"

/** The server ignores a DELETE's query once it has a body, so `dryRun` must be in here. */
const deleteOptions = (request: KubeRequest, options: RemoveOptions): Effect.Effect<object, KubeError> => {
  const { dryRun, propagation, gracePeriod, uid } = options
  const preconditions = uid === undefined ? options.preconditions : { ...options.preconditions, uid }
  const seconds = Result.getOrElse(Check.duration("gracePeriod", gracePeriod, { min: 0 }), () => Number.NaN) / 1000
  const problem =
    (gracePeriod !== undefined && !Number.isSafeInteger(seconds)
      ? `gracePeriod must be whole seconds, such as "30 seconds"; a bare number counts milliseconds`
      : undefined) ??
    preconditionsProblem(preconditions) ??
    Check.firstProblem(
      Check.flag("dryRun", dryRun),
      Check.flag("ignoreNotFound", options.ignoreNotFound),
      Check.oneOf("propagation", propagation, ["Background", "Foreground", "Orphan"]),
    )
  if (problem !== undefined) return Effect.fail(KubeError.invalid(request, problem))
  return Effect.succeed({
    apiVersion: "v1",
    kind: "DeleteOptions",
    dryRun: dryRun ? ["All"] : undefined,
    propagationPolicy: propagation,
    gracePeriodSeconds: gracePeriod === undefined ? undefined : seconds,
    preconditions: preconditions && { uid: preconditions.uid, resourceVersion: preconditions.resourceVersion },
  })
}

const asDelete = (request: KubeRequest, options: RemoveOptions): Effect.Effect<KubeRequest, KubeError> =>
  Effect.map(deleteOptions(request, options), (body) => KubeRequest.remove(body)(request))

const asEviction = (request: KubeRequest, options: RemoveOptions): Effect.Effect<KubeRequest, KubeError> =>
  Effect.map(deleteOptions(request, options), (deleteOptions) => {
    const metadata = { name: request.target?.name }
    return KubeRequest.post({ apiVersion: "policy/v1", kind: "Eviction", metadata, deleteOptions })(request)
  })

const sendRemoval = (request: KubeRequest, { ignoreNotFound = false }: RemoveOptions): Verb<void> =>
  Verb.send(request).pipe(
    Effect.flatMap(Verb.json),
    Effect.catchIf(
      (error) => ignoreNotFound && KubeError.isObjectMissing(error),
      () => Effect.void,
    ),
    Effect.asVoid,
  )

/** Asks for an object to be deleted. Finalizers or a grace period can keep it for a while: `waitFor` sees it go. */
export const remove = (kind: Kind, name: string, options: RemoveOptions = {}): Verb<void> =>
  Verb.request("remove", cacheable(kind), { name, namespace: options.namespace }).pipe(
    Effect.flatMap((request) => asDelete(request, options)),
    Effect.flatMap((request) => sendRemoval(request, options)),
  )

/** Deletes a Pod if its disruption budgets allow, and otherwise fails with `TooManyRequests`. */
export const evict = (kind: Kind, name: string, options: RemoveOptions = {}): Verb<void> =>
  Verb.request("evict", kind, { name, namespace: options.namespace, subresource: "eviction" }).pipe(
    Effect.flatMap((request) => asEviction(request, options)),
    Effect.map(KubeRequest.setQuery({ dryRun: options.dryRun ? "All" : undefined })),
    Effect.flatMap((request) => sendRemoval(request, options)),
  )

const selectionProblem = ({ query, target }: KubeRequest, options: RemoveAllOptions): string | undefined => {
  if ((options as Verb.CollectionOptions).allNamespaces) return "a collection is removed from one namespace at a time"
  if (target?.scope === "Cluster" && options.namespace !== undefined) {
    return "this kind has no namespaces, so a namespace would not limit what is removed"
  }
  // To the server, a field selector of commas alone is empty too.
  const selects = /\w/.test([query["labelSelector"], query["fieldSelector"]].join())
  return selects || options.all === true ? undefined : "give a selector that is not empty, or `all: true`"
}

/** Deletes the objects of one namespace that a selector matches. To delete every one, say `all: true`. */
export const removeAll = (kind: Kind, options: RemoveAllOptions): Verb<void> =>
  Verb.collection("removeAll", kind, options).pipe(
    Effect.flatMap((request) => Verb.refuseIf(selectionProblem(request, options ?? {}))(request)),
    Effect.flatMap((request) => asDelete(request, options)),
    Effect.flatMap((request) => sendRemoval(request, {})),
  )
