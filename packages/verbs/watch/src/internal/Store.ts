import type { KubeObject } from "@kubeverb/core"
import type { WatchEvent } from "../WatchEvent.ts"
import { keyOf } from "./Tracker.ts"

type Invalid = Extract<WatchEvent<never>, { readonly _tag: "Invalid" }>

/** The objects that a watch's events add up to. */
export class Store<T extends KubeObject> {
  readonly objects = new Map<string, T>()
  readonly invalid = new Map<string, Invalid>()

  /** Takes in an event, and gives it back with the whole object if it had only part of one that is held here. */
  record(event: WatchEvent<T>): WatchEvent<T> {
    if (!("object" in event)) return event
    const key = keyOf(event.object.metadata)
    this.invalid.delete(key)
    if (event._tag === "Added" || event._tag === "Modified") {
      this.objects.set(key, event.object)
      return event
    }
    const last = this.objects.get(key)
    this.objects.delete(key)
    if (event._tag === "Invalid") this.invalid.set(key, event)
    else if (event.partial && last !== undefined) return { _tag: "Deleted", object: last, partial: false }
    return event
  }

  /** What a watch that began now would start with. */
  replay(): Array<WatchEvent<T>> {
    const added = Array.from(this.objects.values(), (object): WatchEvent<T> => ({ _tag: "Added", object }))
    return [...added, ...this.invalid.values(), { _tag: "Synced" }]
  }
}
