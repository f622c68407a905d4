import { type KubeObject, ObjectRef } from "@kubeverb/core"
import { isAtLeast, isComparable } from "./resourceVersion.ts"

/**
 * What the server's answers have shown and the watch has not yet: newer objects, and deletions. Reads see it on top of
 * the store, which is how a reconcile sees earlier writes without ever waiting for the watch.
 */
export class Overlay {
  readonly #objects = new Map<string, KubeObject>()
  /** The uids of deleted objects, and when each was deleted. A uid never comes back, so keeping one does no harm. */
  readonly #deleted = new Map<string, number>()

  /** The object as a read should see it, given what the store holds under that key. */
  view(key: string, stored: KubeObject | undefined): KubeObject | undefined {
    const object = this.#objects.get(key) ?? stored
    return object !== undefined && this.#deleted.has(object.metadata.uid ?? "") ? undefined : object
  }

  /** The same for the store's answer to a query. */
  viewAll(stored: ReadonlyArray<KubeObject>, matches: (object: KubeObject) => boolean): Array<KubeObject> {
    const untouched = stored.filter(({ metadata }) => !this.#objects.has(ObjectRef.key(metadata)))
    const newer = Array.from(this.#objects.values()).filter(matches)
    return [...untouched, ...newer].filter(({ metadata }) => !this.#deleted.has(metadata.uid ?? ""))
  }

  /** Keeps an object, unless the overlay has a later one. */
  put(object: KubeObject): void {
    const { resourceVersion } = object.metadata
    const key = ObjectRef.key(object.metadata)
    if (!isComparable(resourceVersion) || isAtLeast(this.#objects.get(key)?.metadata.resourceVersion, resourceVersion))
      return
    this.#objects.set(key, object)
  }

  markDeleted(uid: string | undefined, now: number): void {
    if (uid) this.#deleted.set(uid, now)
  }

  /** The watch has reported an object in this state. */
  confirm({ metadata }: KubeObject, isDeleted: boolean): void {
    const key = ObjectRef.key(metadata)
    const held = this.#objects.get(key)?.metadata
    const isSameDeletion = isDeleted && held?.uid === metadata.uid
    if (isSameDeletion || isAtLeast(metadata.resourceVersion, held?.resourceVersion)) this.#objects.delete(key)
    if (isDeleted) this.#deleted.delete(metadata.uid ?? "")
  }

  /** Drops and gives the objects that the watch has passed without reporting them, or with no version all. */
  expire(reached: string | undefined): Array<KubeObject> {
    const passed = Array.from(this.#objects).filter(
      ([, { metadata }]) => reached === undefined || isAtLeast(reached, metadata.resourceVersion),
    )
    for (const [key] of passed) this.#objects.delete(key)
    return passed.map(([, object]) => object)
  }

  /** Forgets old deletions. The watch often reports one before its answer comes, and then nothing else would. */
  forgetDeletions(before: number): void {
    for (const [uid, at] of this.#deleted) if (at < before) this.#deleted.delete(uid)
  }
}
