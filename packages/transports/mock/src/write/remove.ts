import type { ObjectMeta } from "@kubeverb/core"
import { conflict, forbidden } from "../Failure.ts"
import { putAt, same } from "../json.ts"
import { clusterOf, fetch, type Place } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import { showTime } from "../schema/scalars.ts"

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

const undeletable = new Set(["namespaces default", "namespaces kube-public", "namespaces kube-system"])

/** For the sake of old clients, these orphan their dependents unless told otherwise. */
const orphansByDefault = new Set(["jobs.batch", "replicationcontrollers"])

const policyFinalizers = new Map([
  ["Orphan", "orphan"],
  ["Foreground", "foregroundDeletion"],
])

const checkPreconditions = (
  { resource, name }: Place,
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
const finalizersFor = ({ resource }: Place, current: Array<string>, options: DeleteOptions): Array<string> => {
  const { orphanDependents, propagationPolicy } = options
  const isPolicy = (finalizer: string): boolean => [...policyFinalizers.values()].includes(finalizer)
  const policy = orphanDependents === undefined ? propagationPolicy : orphanDependents ? "Orphan" : "Background"
  const fallback = current.find(isPolicy) ?? (orphansByDefault.has(resource.storage) ? "orphan" : undefined)
  const wanted = policy === undefined ? fallback : policyFinalizers.get(policy)
  if (wanted === current.find(isPolicy)) return current
  return [...current.filter((finalizer) => !isPolicy(finalizer)), ...(wanted ? [wanted] : [])]
}

/** Sets when the object is to go. A later deletion can only bring that forward. */
const mark = ({ now }: Place, metadata: ObjectMeta, grace: number): void => {
  const { deletionTimestamp, deletionGracePeriodSeconds = 0 } = metadata
  if (deletionTimestamp === undefined && metadata.generation) metadata.generation++
  const asked = deletionTimestamp ? Date.parse(deletionTimestamp) - deletionGracePeriodSeconds * 1000 : Date.parse(now)
  metadata.deletionTimestamp = showTime(asked + grace * 1000)
  metadata.deletionGracePeriodSeconds = grace
}

/** Marks a working copy as deleted, and says whether it can go at once. */
const begin = (place: Place, object: Item, options: DeleteOptions): boolean => {
  const { rules } = place.resource
  const { metadata } = object
  const requested =
    options.gracePeriodSeconds !== undefined && options.gracePeriodSeconds < 0 ? 1 : options.gracePeriodSeconds
  const pending = metadata.deletionGracePeriodSeconds ?? 0
  if (pending > 0 && (requested ?? pending) >= pending) return false
  const finalizers = finalizersFor(place, metadata.finalizers ?? [], options)
  putAt(metadata, ["finalizers"], finalizers.length > 0 ? finalizers : undefined)
  if (rules.terminate && metadata.deletionTimestamp === undefined) {
    metadata.deletionTimestamp = place.now
    rules.terminate(object, clusterOf(place))
    return false
  }
  if (rules.isHeld?.(object)) return false
  const first = metadata.deletionTimestamp === undefined ? rules.gracePeriod?.(object, requested) : undefined
  const grace = pending > 0 ? requested : first
  const isFinalized = !metadata.finalizers?.length
  if (grace !== undefined || !isFinalized) mark(place, metadata, grace ?? 0)
  return isFinalized && !grace
}

/** Deletes an object, or marks it as deleted while finalizers or a grace period keep it. */
export const remove = (place: Place, options: DeleteOptions): Removal => {
  const { store, resource, namespace, name } = place
  if (undeletable.has(`${resource.storage} ${name}`))
    throw forbidden(resource, name, "this namespace may not be deleted")
  const live = fetch(place)
  checkPreconditions(place, live.metadata, options)
  const working = resource.copy(live)
  const isGone = begin(place, working, options)
  const marked = resource.toStored(working)
  if (options.dryRun?.length) return { object: resource.fromStored(marked), isGone }

  const isMarked = working.metadata.deletionTimestamp !== undefined && !same(resource.fromStored(marked), live)
  const object = isMarked ? resource.fromStored(store.put(resource, marked)) : live
  const entry = store.get(resource.storage, namespace, name)
  if (!isGone || entry === undefined) return { object, isGone }
  store.delete(entry)
  return { object: { ...object, metadata: { ...object.metadata, resourceVersion: String(store.revision) } }, isGone }
}
