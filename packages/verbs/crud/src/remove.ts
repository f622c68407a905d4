import { Check, type Kind, KubeError, KubeRequest, Verb } from "@kubeverb/core"
import { cacheable, OptionRules, refuse } from "@kubeverb/core/internal"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"

interface DeleteOptions extends Verb.Options {
  /** Has the server check the request, but delete nothing. */
  readonly dryRun?: boolean | undefined
  /** What becomes of the objects that this one owns. By default they are deleted in the background. */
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

const preconditionsProblem = Check.options<Verb.Preconditions>({ uid: Check.text, resourceVersion: Check.text })

const preconditions: Check.Rule = (option, value) => {
  const { uid, resourceVersion } = (value ?? {}) as Verb.Preconditions
  const problem = preconditionsProblem(value)
  if (problem !== undefined) return Result.fail(`${option}: ${problem}`)
  return uid || resourceVersion ? Result.void : Result.fail(`${option} has neither a uid nor a resourceVersion`)
}

const secondsOf = (input: unknown): number =>
  Result.getOrElse(Check.duration("gracePeriod", input, { min: 0 }), () => Number.NaN) / 1000

const rules: Check.Rules<DeleteOptions> = {
  ...OptionRules.place,
  dryRun: Check.flag,
  propagation: (option, value) => Check.oneOf(option, value, ["Background", "Foreground", "Orphan"]),
  gracePeriod: Check.rule(
    (value) => Number.isSafeInteger(secondsOf(value)),
    `whole seconds, such as "30 seconds"; a bare number counts milliseconds`,
  ),
}

const removeProblem = Check.options<RemoveOptions>({
  ...rules,
  preconditions,
  uid: Check.text,
  ignoreNotFound: Check.flag,
})
const removeAllProblem = Check.options<RemoveAllOptions>({ ...rules, labels: true, fields: true, all: Check.flag })

/** For old clients' sake, the server orphans the pods of these by default. Other kinds are left to their finalizers. */
const orphansByDefault = new Set(["batch/v1 Job", "v1 ReplicationController"])

/** The server ignores a DELETE's query once it has a body, so `dryRun` must be in here. */
const deleteOptions = ({ target }: KubeRequest, options: RemoveOptions): object => {
  const { dryRun, propagation, gracePeriod, uid } = options
  const wouldOrphan = orphansByDefault.has(`${target?.apiVersion} ${target?.kind}`)
  return {
    apiVersion: "v1",
    kind: "DeleteOptions",
    dryRun: dryRun ? ["All"] : undefined,
    propagationPolicy: propagation ?? (wouldOrphan ? "Background" : undefined),
    gracePeriodSeconds: gracePeriod === undefined ? undefined : secondsOf(gracePeriod),
    preconditions: uid === undefined ? options.preconditions : { ...options.preconditions, uid },
  }
}

const asDelete = (request: KubeRequest, options: RemoveOptions): KubeRequest =>
  KubeRequest.remove(deleteOptions(request, options))(request)

const asEviction = (request: KubeRequest, options: RemoveOptions): KubeRequest =>
  KubeRequest.post({
    apiVersion: "policy/v1",
    kind: "Eviction",
    metadata: { name: request.target?.name },
    deleteOptions: deleteOptions(request, options),
  })(request)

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
export const remove = (kind: Kind, name: string, options: RemoveOptions = {}): Verb<void> => {
  const problem = removeProblem(options)
  if (problem !== undefined) return refuse("remove", kind, problem)
  return Verb.request("remove", cacheable(kind), { name, namespace: options.namespace }).pipe(
    Effect.map((request) => asDelete(request, options)),
    Effect.flatMap((request) => sendRemoval(request, options)),
  )
}

/** Deletes a Pod if its disruption budgets allow, and otherwise fails with `TooManyRequests`. */
export const evict = (kind: Kind, name: string, options: RemoveOptions = {}): Verb<void> => {
  const problem = removeProblem(options)
  if (problem !== undefined) return refuse("evict", kind, problem)
  return Verb.request("evict", kind, { name, namespace: options.namespace, subresource: "eviction" }).pipe(
    Effect.map((request) => asEviction(request, options)),
    Effect.map(KubeRequest.setQuery({ dryRun: options.dryRun ? "All" : undefined })),
    Effect.flatMap((request) => sendRemoval(request, options)),
  )
}

const selectionProblem = ({ query, target }: KubeRequest, options: RemoveAllOptions): string | undefined => {
  if (target?.scope === "Cluster" && options.namespace !== undefined) {
    return "this kind has no namespaces, so a namespace would not limit what is removed"
  }
  // To the server, a field selector of commas alone is empty too.
  const selects = (...names: ReadonlyArray<string>): boolean =>
    names.some((name) => /\w/.test(String(query[name] ?? "")))
  if (options.all === true) return undefined
  if (!selects("labelSelector", "fieldSelector")) return "give a selector that is not empty, or `all: true`"
  // Text that came out empty, as from a variable that was never set, would leave only the other selector.
  if (typeof options.labels === "string" && !selects("labelSelector"))
    return "labels is empty: give it a value, or leave it out"
  if (typeof options.fields === "string" && !selects("fieldSelector"))
    return "fields is empty: give it a value, or leave it out"
  return undefined
}

/** Deletes the objects of one namespace that a selector matches. To delete every one, say `all: true`. */
export const removeAll = (kind: Kind, options: RemoveAllOptions): Verb<void> => {
  const problem = removeAllProblem(options)
  if (problem !== undefined) return refuse("removeAll", kind, problem)
  return Verb.collection("removeAll", kind, options).pipe(
    Effect.flatMap((request) => Verb.refuseIf(selectionProblem(request, options ?? {}))(request)),
    Effect.map((request) => asDelete(request, options)),
    Effect.flatMap((request) => sendRemoval(request, {})),
  )
}
