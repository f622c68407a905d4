import { alreadyExists, unexpected } from "../Failure.ts"
import { same } from "../json.ts"
import * as limits from "../limits.ts"
import { fromStored } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import { compare, Stale } from "./compareAndSwap.ts"
import type { Stage, Write } from "./Write.ts"

/** Whether nothing keeps a deleted object any longer. */
const isReleased = ({ target, object, old }: Write): boolean =>
  old?.metadata.deletionTimestamp !== undefined &&
  !old.metadata.deletionGracePeriodSeconds &&
  !object.metadata.finalizers?.length &&
  !target.resource.rules.isHeld?.(object)

/** Whether another write has taken something that this one newly claims, such as a cluster IP, while it waited. */
const hasLostClaim = ({ target: { store, resource }, object, old, revision }: Write): boolean => {
  if (store.revision === revision) return false
  const held = new Set(old && resource.rules.claims?.(old))
  return [...(resource.rules.claims?.(object) ?? [])].some((claim) => !held.has(claim) && store.isClaimed(claim))
}

const save = (write: Write, object: Item): Item => {
  const { store, resource, namespace } = write.target
  const { metadata } = write.object
  const isCreate = write.verb === "create" || write.verb === "seed"
  if (write.verb === "create" && Number(metadata.resourceVersion) > 0 && !write.dryRun) {
    throw unexpected("resourceVersion should not be set on objects to be created")
  }
  const current = isCreate ? store.get(resource.storage, namespace, metadata.name) : compare(write.target, write.live)
  if (current && isCreate) {
    const prefix = current.object.metadata.deletionTimestamp && "object is being deleted: "
    throw alreadyExists(resource, metadata.name, prefix)
  }
  if (hasLostClaim(write)) throw new Stale()
  if (write.dryRun) return object
  const isBare = resource.rules.isStoredBare?.(write.object, !current) ?? false
  if (current && !current.isBare && !isBare && same(object, current.object)) return current.object
  if (Buffer.byteLength(JSON.stringify(object)) > (resource.rules.maxStoredBytes ?? limits.bodyBytes)) {
    throw unexpected("etcdserver: request is too large")
  }
  return store.put(resource, object, isBare)
}

/** Stores the object, unless this is a dry run or changes nothing. Taking away its last finalizer deletes it. */
export const persist: Stage = function* (write) {
  const { target } = write
  const released = isReleased(write) && compare(target, write.live)
  if (released) {
    if (!write.dryRun) target.store.delete(released)
    write.object = target.resource.encode(write.object)
  } else {
    const stored = save(write, yield* target.resource.toStored(write.object))
    write.object = yield* fromStored(target, stored)
  }
}
