import { alreadyExists, unexpected } from "../Failure.ts"
import { same } from "../json.ts"
import * as limits from "../limits.ts"
import type { Item } from "../resources/Resource.ts"
import type { Stage, Write } from "./Write.ts"

/** Whether nothing keeps a deleted object any longer. */
const isReleased = ({ place, object, old }: Write): boolean =>
  old?.metadata.deletionTimestamp !== undefined &&
  !old.metadata.deletionGracePeriodSeconds &&
  !object.metadata.finalizers?.length &&
  !place.resource.rules.isHeld?.(object)

const save = (write: Write): Item => {
  const { store, resource, namespace } = write.place
  const { metadata } = write.object
  if (write.verb === "create" && Number(metadata.resourceVersion) > 0 && !write.dryRun) {
    throw unexpected("resourceVersion should not be set on objects to be created")
  }
  const current = store.get(resource.storage, namespace, metadata.name)
  if (current && !write.old) {
    throw alreadyExists(
      resource,
      metadata.name,
      current.object.metadata.deletionTimestamp && "object is being deleted: ",
    )
  }
  const object = resource.toStored(write.object)
  if (write.dryRun) return object
  if (current && !current.isBare && same(object, current.object)) return current.object
  // Built-in kinds are stored as protobuf, which is smaller than their JSON by an amount that only a real server knows.
  if (Buffer.byteLength(JSON.stringify(object)) > (resource.isCustom ? limits.storedBytes : limits.bodyBytes)) {
    throw unexpected("etcdserver: request is too large")
  }
  return store.put(resource, object, !current && resource.rules.isStoredBare?.(write.object))
}

/** Stores the object, unless this is a dry run or changes nothing. Taking away its last finalizer deletes it. */
export const persist: Stage = (write) => {
  const { store, resource, namespace, name } = write.place
  const released = isReleased(write) && store.get(resource.storage, namespace, name)
  if (released && !write.dryRun) store.delete(released)
  write.object = released ? resource.encode(write.object) : resource.fromStored(save(write))
}
