import { type KubeObject, ObjectRef } from "@kubeverb/core"
import type { WatchEvent as Event } from "@kubeverb/watch"
import { WatchPhase } from "./api.ts"

/** One call of the callback. */
export interface Change {
  /** The namespace and the name, which an object shares with its successor. */
  readonly key: string
  readonly uid: string
  readonly object: KubeObject
  readonly phase: WatchPhase
}

/** The uid and the version are kept apart from the object, since the callback may change it. */
interface Entry {
  readonly uid: string
  readonly version: string | undefined
  readonly object: KubeObject
}

/**
 * The objects that the callback has been given. With them a watch that starts over repeats nothing, and a deletion
 * that was missed still comes with the whole object.
 */
export class KnownObjects {
  readonly #known = new Map<string, Entry>()
  #unconfirmed = new Set<string>()

  /** A watch starts from nothing, so whatever its list does not hold has gone. */
  startOver(): void {
    this.#unconfirmed = new Set(this.#known.keys())
  }

  /** What an event means to the callback. */
  changes(event: Event<KubeObject>): Array<Change> {
    switch (event._tag) {
      case "Added":
      case "Modified":
        return this.#present(event.object)
      case "Deleted":
        return this.#gone(ObjectRef.key(event.object.metadata), event.partial ? undefined : event.object)
      case "Invalid":
        this.#unconfirmed.delete(ObjectRef.key(event.object.metadata))
        return []
      case "Synced":
        return [...this.#unconfirmed].flatMap((key) => this.#gone(key))
      default:
        return []
    }
  }

  #present(object: KubeObject): Array<Change> {
    const key = ObjectRef.key(object.metadata)
    const { uid = key, resourceVersion: version } = object.metadata
    const before = this.#known.get(key)
    const replaced = before?.uid === uid ? [] : this.#gone(key)
    this.#unconfirmed.delete(key)
    this.#known.set(key, { uid, version, object })
    if (before?.uid !== uid) return [...replaced, { key, uid, object, phase: WatchPhase.Added }]
    return before.version === version ? [] : [{ key, uid, object, phase: WatchPhase.Modified }]
  }

  #gone(key: string, lastState?: KubeObject): Array<Change> {
    const entry = this.#known.get(key)
    this.#known.delete(key)
    this.#unconfirmed.delete(key)
    return entry ? [{ key, uid: entry.uid, object: lastState ?? entry.object, phase: WatchPhase.Deleted }] : []
  }
}
