import { type Kind, KubeError, type KubeObject, type ObjectMeta } from "@kubeverb/core"
import type { WatchEvent } from "../WatchEvent.ts"

type Kept = "name" | "namespace" | "uid" | "resourceVersion" | "labels" | "ownerReferences"

/** Enough to tell what a new list has changed, and who is concerned. Whole objects would make every watch a cache. */
type Known = { readonly [Field in Kept]: ObjectMeta[Field] } & { readonly valid: boolean; round: number }

export const keyOf = ({ namespace = "", name }: { name: string; namespace?: string | undefined }): string =>
  `${namespace}/${name}`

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
  #round = 0

  constructor(kind: Kind<T>, dropManagedFields: boolean) {
    this.#kind = kind
    this.#dropManagedFields = dropManagedFields
  }

  /** The object exists in this state. */
  present(object: KubeObject, events: Array<WatchEvent<T>>): void {
    const key = keyOf(object.metadata)
    const { name, namespace, uid, resourceVersion, labels, ownerReferences } = object.metadata
    const before = this.#known.get(key)
    const same = before !== undefined && before.uid === uid
    if (same && before.resourceVersion === resourceVersion) {
      before.round = this.#round
      return
    }
    if (before !== undefined && !same) events.push(this.#missed(before))
    const problem = this.#accept(object)
    const valid = problem === undefined
    this.#known.set(key, { name, namespace, uid, resourceVersion, labels, ownerReferences, valid, round: this.#round })
    if (valid) events.push({ _tag: same && before.valid ? "Modified" : "Added", object: object as T })
    else {
      const target = { apiVersion: this.#kind.apiVersion, kind: this.#kind.kind, namespace, name }
      const error = KubeError.make({ verb: "watch", target }, { _tag: "Decode" }, problem)
      events.push({ _tag: "Invalid", object, error })
    }
  }

  /** The object has gone, in this state. */
  deleted(object: KubeObject, events: Array<WatchEvent<T>>): void {
    this.#known.delete(keyOf(object.metadata))
    const valid = this.#accept(object) === undefined
    events.push(
      valid ? { _tag: "Deleted", object: object as T, partial: false } : { _tag: "Deleted", object, partial: true },
    )
  }

  /** A list begins, or begins again. */
  startList(): void {
    this.#round++
  }

  /** The list is complete, so whatever it did not hold has gone. */
  endList(events: Array<WatchEvent<T>>): void {
    for (const [key, known] of this.#known) {
      if (known.round === this.#round) continue
      this.#known.delete(key)
      events.push(this.#missed(known))
    }
  }

  /** Trims an object that has just been parsed, and says what is wrong with it. */
  #accept(object: KubeObject): string | undefined {
    if (this.#dropManagedFields) object.metadata = withoutManagedFields(object.metadata)
    return this.#kind.check?.(object)
  }

  #missed(known: Known): WatchEvent<T> {
    const { valid: _valid, round: _round, name, ...rest } = known
    const metadata = { name, ...Object.fromEntries(Object.entries(rest).filter(([, value]) => value !== undefined)) }
    const { apiVersion, kind } = this.#kind
    return { _tag: "Deleted", object: { apiVersion, kind, metadata }, partial: true }
  }
}
