import { type Kind, KubeError, type KubeObject, type ObjectMeta, ObjectRef } from "@kubeverb/core"
import { subjectOf } from "@kubeverb/core/internal"
import type { WatchEvent } from "../types.ts"

type Kept = "name" | "namespace" | "uid" | "resourceVersion" | "labels" | "ownerReferences"

/** Enough to tell what a new list has changed, and who is concerned. Whole objects would make every watch a cache. */
type Known = { readonly [Field in Kept]: ObjectMeta[Field] } & {
  readonly valid: boolean
  readonly isRestored?: true
  listCount: number
}

/** A copy, since `delete` would turn the metadata into a slower and larger dictionary. */
const withoutManagedFields = (metadata: ObjectMeta): ObjectMeta => {
  const { managedFields: _, ...rest } = metadata
  return rest
}

/** Remembers which objects have been reported, so that lists and watches alike become the changes since then. */
export class Tracker<T extends KubeObject> {
  readonly #kind: Kind<T>
  readonly #dropManagedFields: boolean
  readonly #known = new Map<string, Known>()
  #listCount = 0

  constructor(kind: Kind<T>, dropManagedFields: boolean) {
    this.#kind = kind
    this.#dropManagedFields = dropManagedFields
  }

  /** The object exists in this state. */
  upserted(object: KubeObject, events: Array<WatchEvent<T>>): void {
    const key = ObjectRef.key(object.metadata)
    const { name, namespace, uid, resourceVersion, labels, ownerReferences } = object.metadata
    const before = this.#known.get(key)
    const same = before !== undefined && before.uid === uid
    if (same && before.resourceVersion === resourceVersion && !before.isRestored) {
      before.listCount = this.#listCount
      return
    }
    if (before !== undefined && !same) events.push(this.#missedDeletion(before))
    const problem = this.#trimAndCheck(object)
    const valid = problem === undefined
    this.#known.set(key, {
      name,
      namespace,
      uid,
      resourceVersion,
      labels,
      ownerReferences,
      valid,
      listCount: this.#listCount,
    })
    if (valid) events.push({ _tag: same && before.valid ? "Modified" : "Added", object: object as T })
    else {
      const error = KubeError.make(subjectOf("watch", this.#kind, object.metadata), { _tag: "Decode" }, problem)
      events.push({ _tag: "Invalid", object, error })
    }
  }

  /** The object has gone, in this state. */
  deleted(object: KubeObject, events: Array<WatchEvent<T>>): void {
    this.#known.delete(ObjectRef.key(object.metadata))
    const valid = this.#trimAndCheck(object) === undefined
    events.push(
      valid ? { _tag: "Deleted", object: object as T, partial: false } : { _tag: "Deleted", object, partial: true },
    )
  }

  get size(): number {
    return this.#known.size
  }

  /** Whether this very state of an object is the last that was reported. */
  hasReported({ metadata }: KubeObject): boolean {
    const known = this.#known.get(ObjectRef.key(metadata))
    return known !== undefined && known.uid === metadata.uid && known.resourceVersion === metadata.resourceVersion
  }

  /** After a restore, a version can be used again for another state, so the next list reports every object. */
  forgetVersions(): void {
    for (const [key, known] of this.#known) this.#known.set(key, { ...known, isRestored: true })
  }

  /** A list begins, or begins again. */
  startList(): void {
    this.#listCount++
  }

  /** The list is complete, so whatever it did not hold has gone. */
  endList(events: Array<WatchEvent<T>>): void {
    for (const [key, known] of this.#known) {
      if (known.listCount === this.#listCount) continue
      this.#known.delete(key)
      events.push(this.#missedDeletion(known))
    }
  }

  /** Trims an object that has just been parsed, and says what is wrong with it. */
  #trimAndCheck(object: KubeObject): string | undefined {
    if (this.#dropManagedFields) object.metadata = withoutManagedFields(object.metadata)
    return this.#kind.check?.(object)
  }

  #missedDeletion(known: Known): WatchEvent<T> {
    const { valid: _valid, listCount: _listCount, isRestored: _isRestored, name, ...rest } = known
    const metadata = { name, ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined)) }
    const { apiVersion, kind } = this.#kind
    return { _tag: "Deleted", object: { apiVersion, kind, metadata }, partial: true }
  }
}
