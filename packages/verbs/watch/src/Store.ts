import { Check, type KubeObject, ObjectRef, Selector } from "@kubeverb/core"
import * as Result from "effect/Result"
import { Index } from "./internal/Index.ts"
import { indexesRule } from "./internal/rules.ts"
import type { WatchEvent } from "./types.ts"

/** Returns the values under which an index lists an object, such as the node of a Pod. */
export type Indexer<T> = (object: T) => string | ReadonlyArray<string> | undefined

/** Which objects of a store. */
export interface StoreQuery {
  readonly namespace?: string | undefined
  readonly labels?: Selector.Labels | undefined
  /** Any field can be named. One that is absent counts as `""`. */
  readonly fields?: Selector.Fields | undefined
}

/** The event for an object that fails its kind's check. */
export type InvalidEvent = Extract<WatchEvent<never>, { readonly _tag: "Invalid" }>

interface StoreOptions<T, IndexName extends string> {
  readonly indexes?: Readonly<Record<IndexName, Indexer<T>>> | undefined
}

const optionsProblem = Check.options<StoreOptions<never, never>>({ indexes: indexesRule })
const queryProblem = Check.options<StoreQuery>({ namespace: Check.text, labels: true, fields: true })

/** The objects that a watch's events add up to, with indexes: client-go's Indexer. It does no I/O. */
export class Store<T extends KubeObject, IndexName extends string = never> {
  readonly #objects = new Map<string, T>()
  readonly #invalid = new Map<string, InvalidEvent>()
  /** The caller's, by name, and those for the namespace and for each label key, which are built on first use. */
  readonly #indexes = new Map<string, Index<T>>()

  /** @throws TypeError for an option that it does not know. */
  constructor(options: StoreOptions<T, IndexName> = {}) {
    const problem = optionsProblem(options)
    if (problem !== undefined) throw new TypeError(problem)
    for (const [name, indexer] of Object.entries<Indexer<T>>(options.indexes ?? {}))
      this.#index(`index ${name}`, indexer)
  }

  /** How many objects it holds, not counting those that fail their kind's check. */
  get size(): number {
    return this.#objects.size
  }

  /** Takes in an event. It returns it with what the store adds: `previous`, and the whole of a deleted object. */
  apply(event: WatchEvent<T>): WatchEvent<T> {
    if (!("object" in event)) return event
    const key = ObjectRef.key(event.object.metadata)
    const previous = this.#objects.get(key)
    const current = event._tag === "Added" || event._tag === "Modified" ? event.object : undefined
    if (current === undefined) this.#objects.delete(key)
    else this.#objects.set(key, current)
    if (event._tag === "Invalid") this.#invalid.set(key, event)
    else this.#invalid.delete(key)
    for (const index of this.#indexes.values()) index.update(key, previous, current)
    if (previous === undefined) return event
    if (event._tag === "Modified") return { _tag: "Modified", object: event.object, previous }
    return event._tag === "Deleted" && event.partial ? { _tag: "Deleted", object: previous, partial: false } : event
  }

  /** One object. It is shared, so do not mutate it. */
  get(name: ObjectRef.NamespacedName): T | undefined {
    return this.#objects.get(ObjectRef.key(name))
  }

  /** The event for an object that fails its kind's check, which `get` and `list` leave out. */
  getInvalid(name: ObjectRef.NamespacedName): InvalidEvent | undefined {
    return this.#invalid.get(ObjectRef.key(name))
  }

  /**
   * The objects that match, in no particular order, or what is wrong with a selector. A namespace, or a label that
   * must have a given value, is looked up in an index.
   */
  list(query: StoreQuery = {}): Result.Result<Array<T>, string> {
    const problem = queryProblem(query)
    if (problem !== undefined) return Result.fail(problem)
    const { namespace, ...selectors } = query
    return Result.map(
      Result.all([Selector.matcher(selectors), Selector.parseLabels(query.labels ?? "")]),
      ([matches, labels]) =>
        this.#candidates(namespace, labels).filter(
          (object) => (namespace === undefined || object.metadata.namespace === namespace) && matches(object),
        ),
    )
  }

  /** The objects that an index lists under a value, or nothing if the store has no such index. */
  byIndex(name: IndexName, value: string): Array<T> | undefined {
    const keys = this.#indexes.get(`index ${name}`)?.keys(value)
    return keys && this.#objectsOf([keys])
  }

  /** The events that would fill an empty store with the same: `Added` for each object, and `Invalid` for the rest. */
  replay(): Array<WatchEvent<T>> {
    const added = Array.from(this.#objects.values(), (object): WatchEvent<T> => ({ _tag: "Added", object }))
    return [...added, ...this.#invalid.values()]
  }

  #index(name: string, indexer: Indexer<T>): Index<T> {
    const index = this.#indexes.get(name) ?? new Index(indexer, this.#objects)
    this.#indexes.set(name, index)
    return index
  }

  #objectsOf(keySets: ReadonlyArray<ReadonlySet<string>>): Array<T> {
    return keySets.flatMap((keys) => Array.from(keys, (key) => this.#objects.get(key) as T))
  }

  /** The fewest objects that one index can narrow the query to. */
  #candidates(namespace: string | undefined, labels: ReadonlyArray<Selector.LabelRequirement>): Array<T> {
    const choices = labels
      .filter(({ operator }) => operator === "In")
      .map(({ key, values }) => {
        const index = this.#index(`label ${key}`, ({ metadata }) => metadata.labels?.[key])
        return [...new Set(values)].map((value) => index.keys(value))
      })
    if (namespace !== undefined)
      choices.push([this.#index("namespace", ({ metadata }) => metadata.namespace).keys(namespace)])
    const sizeOf = (keySets: ReadonlyArray<ReadonlySet<string>>): number =>
      keySets.reduce((sum, { size }) => sum + size, 0)
    const [smallest] = choices.sort((left, right) => sizeOf(left) - sizeOf(right))
    return smallest === undefined ? Array.from(this.#objects.values()) : this.#objectsOf(smallest)
  }
}
