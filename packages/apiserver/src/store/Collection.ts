import { byText } from "../json.ts"
import * as limits from "../limits.ts"
import type { Item, Resource } from "../resources/Resource.ts"

/** A stored object, and the resource through which it was last written. */
export interface Entry {
  readonly resource: Resource
  readonly object: Item
  /** See the rule `isStoredBare`. */
  readonly isBare: boolean
}

/** One write. `entry` is `after`, or for a deletion `before`. */
export interface Change {
  readonly revision: number
  readonly entry: Entry
  readonly before: Entry | undefined
  readonly after: Entry | undefined
}

/** An open watch. */
export interface Listener {
  readonly changed: (change: Change) => void
  readonly close: () => void
}

/** Objects as they were at one revision, each under its key, in the order of those keys. */
export type Snapshot = ReadonlyArray<readonly [key: string, entry: Entry]>

const keptSnapshots = 16

const keyOf = ({ object: { metadata } }: Entry): string => `${metadata.namespace ?? ""}/${metadata.name}`

/** Whether an entry is in a namespace. Every entry is in `""`. */
export const isIn = (namespace: string, { object }: Entry): boolean =>
  namespace === "" || object.metadata.namespace === namespace

/** The objects of one resource. A write costs the same however many there are. */
export class Collection {
  readonly listeners = new Set<Listener>()
  /** The earliest revision from which every later change is still known. */
  horizon: number
  readonly #namespaces = new Map<string, Map<string, Entry>>()
  readonly #snapshots = new Map<string, Snapshot>()
  #history: Array<Change> = []

  constructor(horizon: number, initial: ReadonlyArray<Entry>) {
    this.horizon = horizon
    for (const entry of initial) this.#set(entry, entry)
  }

  get isEmpty(): boolean {
    return this.#namespaces.size === 0
  }

  get(namespace: string, name: string): Entry | undefined {
    return this.#namespaces.get(namespace)?.get(name)
  }

  inNamespace(namespace: string): Iterable<Entry> {
    return this.#namespaces.get(namespace)?.values() ?? []
  }

  entries(namespace: string): Array<Entry> {
    return (namespace ? [namespace] : [...this.#namespaces.keys()]).flatMap((each) => [...this.inNamespace(each)])
  }

  /** The changes after a revision that is not before the `horizon`. */
  since(revision: number): Array<Change> {
    return this.#history.slice(this.#history.findLastIndex((change) => change.revision <= revision) + 1)
  }

  /** The objects at a revision, unless it is too old. The last few are kept, so that each page of a list is cheap. */
  snapshot(namespace: string, revision: number): Snapshot | undefined {
    const id = `${revision} ${namespace}`
    if (this.#snapshots.has(id) || revision < this.horizon) return this.#snapshots.get(id)
    const entries = new Map(this.entries(namespace).map((entry) => [keyOf(entry), entry]))
    for (const { entry, before } of this.since(revision).reverse()) {
      if (before && isIn(namespace, entry)) entries.set(keyOf(entry), before)
      else entries.delete(keyOf(entry))
    }
    const snapshot = [...entries].sort(([left], [right]) => byText(left, right))
    if (this.#snapshots.size === keptSnapshots) this.#snapshots.delete(this.#snapshots.keys().next().value ?? "")
    this.#snapshots.set(id, snapshot)
    return snapshot
  }

  record(change: Change): void {
    this.#set(change.entry, change.after)
    // Trimming in batches keeps the cost of a write constant.
    if (this.#history.push(change) > limits.history * 1.1) {
      this.horizon = this.#history.splice(0, this.#history.length - limits.history).at(-1)?.revision ?? this.horizon
    }
    for (const listener of this.listeners) listener.changed(change)
  }

  compact(revision: number): void {
    this.horizon = revision
    this.#history = []
    this.#snapshots.clear()
  }

  #set({ object: { metadata } }: Entry, after: Entry | undefined): void {
    const { namespace = "", name } = metadata
    const names = this.#namespaces.get(namespace) ?? new Map<string, Entry>()
    if (after) names.set(name, after)
    else names.delete(name)
    if (names.size > 0) this.#namespaces.set(namespace, names)
    else this.#namespaces.delete(namespace)
  }
}
