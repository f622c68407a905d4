import type { ObjectMeta } from "@kubeverb/core"
import { admission } from "../admission/index.ts"
import { conflict } from "../Failure.ts"
import { putAt, same } from "../json.ts"
import { clusterOf, fetch, fromStored, type Target } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import { showTime } from "../schema/scalars.ts"
import type { Entry } from "../store/Collection.ts"
import { done, type Task } from "../Task.ts"
import { compare, retryIfStale } from "./compareAndSwap.ts"

/** The DeleteOptions of a request. */
export interface DeleteOptions {
  readonly dryRun?: ReadonlyArray<string> | undefined
  readonly gracePeriodSeconds?: number | undefined
  readonly orphanDependents?: boolean | undefined
  readonly propagationPolicy?: string | undefined
  readonly preconditions?: { readonly uid?: string; readonly resourceVersion?: string } | undefined
}

/** The object as a deletion left it, and whether it is gone or only marked. */
export interface Removal {
  readonly object: Item
  readonly isGone: boolean
}

const policyFinalizers = new Map([
  ["Orphan", "orphan"],
  ["Foreground", "foregroundDeletion"],
])

const checkPreconditions = (
  { resource, name }: Target,
  metadata: ObjectMeta,
  { preconditions }: DeleteOptions,
): void => {
  const checks = [
    ["UID", preconditions?.uid, metadata.uid, "deleted and then recreated"],
    ["ResourceVersion", preconditions?.resourceVersion, metadata.resourceVersion, "modified"],
  ]
  for (const [what, wanted, found, fate] of checks) {
    if (wanted === undefined || wanted === found) continue
    const why = `the ${what} in the precondition (${wanted}) does not match the ${what} in record (${found})`
    throw conflict({ group: resource.group, plural: resource.kind }, name, `${why}. The object might have been ${fate}`)
  }
}

/** The finalizers, with the one that tells the garbage collector what to do with the object's dependents. */
const finalizersFor = ({ resource }: Target, current: Array<string>, options: DeleteOptions): Array<string> => {
  const { orphanDependents, propagationPolicy } = options
  const isPolicy = (finalizer: string): boolean => [...policyFinalizers.values()].includes(finalizer)
  const policy = orphanDependents === undefined ? propagationPolicy : orphanDependents ? "Orphan" : "Background"
  const fallback = current.find(isPolicy) ?? (resource.rules.orphansByDefault ? "orphan" : undefined)
  const wanted = policy === undefined ? fallback : policyFinalizers.get(policy)
  if (wanted === current.find(isPolicy)) return current
  return [...current.filter((finalizer) => !isPolicy(finalizer)), ...(wanted ? [wanted] : [])]
}

/** As in Go, whose durations are int64 nanoseconds: one of more than 292 years wraps around. */
const millisOf = (seconds: number): number => Number(BigInt.asIntN(64, BigInt(seconds) * 10n ** 9n) / 10n ** 6n)

/** Sets when the object is to go. A later deletion can only bring that forward. */
const mark = ({ now }: Target, metadata: ObjectMeta, grace: number): void => {
  const { deletionTimestamp, deletionGracePeriodSeconds = 0 } = metadata
  if (deletionTimestamp === undefined && metadata.generation) metadata.generation++
  const asked = deletionTimestamp
    ? Date.parse(deletionTimestamp) - millisOf(deletionGracePeriodSeconds)
    : Date.parse(now)
  metadata.deletionTimestamp = showTime(asked + millisOf(grace))
  metadata.deletionGracePeriodSeconds = grace
}

/** Marks a working copy as deleted, and says whether it can go at once. */
const begin = (target: Target, object: Item, options: DeleteOptions): boolean => {
  const { rules } = target.resource
  const { metadata } = object
  const requested =
    options.gracePeriodSeconds !== undefined && options.gracePeriodSeconds < 0 ? 1 : options.gracePeriodSeconds
  const pending = metadata.deletionGracePeriodSeconds ?? 0
  if (pending > 0 && (requested ?? pending) >= pending) return false
  const finalizers = finalizersFor(target, metadata.finalizers ?? [], options)
  putAt(metadata, ["finalizers"], finalizers.length > 0 ? finalizers : undefined)
  if (rules.terminate && metadata.deletionTimestamp === undefined) {
    metadata.deletionTimestamp = target.now
    rules.terminate(object, clusterOf(target))
    return false
  }
  if (rules.isHeld?.(object)) return false
  const first = metadata.deletionTimestamp === undefined ? rules.gracePeriod?.(object, requested) : undefined
  const grace = pending > 0 ? requested : first
  const isFinalized = !metadata.finalizers?.length
  if (grace !== undefined || !isFinalized) mark(target, metadata, grace ?? 0)
  return isFinalized && !grace
}

function* attempt(target: Target, options: DeleteOptions, admit: (old: Item) => Task<void>): Task<Removal> {
  const { store, resource } = target
  const live = yield* fetch(target)
  checkPreconditions(target, live.metadata, options)
  yield* admit(resource.copy(live))
  const working = resource.copy(live)
  const isGone = begin(target, working, options)
  const marked = yield* resource.toStored(working)
  const shown = yield* fromStored(target, marked)
  const entry = compare(target, live) as Entry
  if (options.dryRun?.length) return { object: shown, isGone }

  const isMarked = working.metadata.deletionTimestamp !== undefined && !same(shown, live)
  if (!isMarked && !isGone) return { object: live, isGone }
  if (isMarked) store.put(resource, marked)
  if (isGone) store.delete(store.get(resource.storage, target.namespace, target.name) ?? entry)
  const object = isMarked ? shown : live
  return { object: { ...object, metadata: { ...object.metadata, resourceVersion: String(store.revision) } }, isGone }
}

/** Deletes an object, or marks it as deleted while finalizers or a grace period keep it, without admission. */
export const removeAdmitted = (target: Target, options: DeleteOptions): Task<Removal> =>
  retryIfStale(() => attempt(target, options, () => done(undefined)))

/** Deletes an object, or marks it as deleted, if admission lets it. `requested` is the object or its collection. */
export const remove = (
  target: Target,
  options: DeleteOptions,
  warnings: Array<string> = [],
  requested: Target = target,
): Task<Removal> => {
  const { dryRun = [], ...rest } = options
  const request = { target: requested, kind: target.resource, dryRun: dryRun.length > 0, options: rest, warnings }
  const admit = (old: Item): Task<void> => admission({ ...request, operation: "DELETE", object: undefined, old })
  return retryIfStale(() => attempt(target, options, admit))
}
