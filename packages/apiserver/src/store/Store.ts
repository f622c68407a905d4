import type { KubeObject } from "@kubeverb/core"
import type { Item, Resource } from "../resources/Resource.ts"
import type { WebhookClient } from "../webhooks/WebhookClient.ts"
import { type Change, Collection, type Entry, type Listener } from "./Collection.ts"

/** The resourceVersion of the objects that a store starts with. */
export const firstRevision = 7

/** All the objects of one mock, and their recent changes. Nothing in it is ever changed in place. */
export class Store {
  /** The resourceVersion of the latest change. */
  revision = firstRevision
  /** The changes that the controllers have yet to look at. */
  readonly unseen: Array<Change> = []
  /** Converts custom resources on their way in and out, and is also what admission calls. */
  readonly webhooks: WebhookClient
  /** Are told of every change, of any resource. */
  readonly observers = new Set<(change: Change) => void>()
  readonly #collections = new Map<string, Collection>()
  readonly #claims = new Set<string>()
  readonly #initial: (storage: string) => ReadonlyArray<Entry>
  #compacted = 0

  /** `initial` returns the objects that a resource starts with, and is asked when that resource is first used. */
  constructor(initial: (storage: string) => ReadonlyArray<Entry>, webhooks: WebhookClient) {
    this.#initial = initial
    this.webhooks = webhooks
  }

  /** The objects of one resource. */
  collection(storage: string): Collection {
    let collection = this.#collections.get(storage)
    if (collection === undefined)
      this.#collections.set(storage, (collection = new Collection(this.#compacted, this.#initial(storage))))
    return collection
  }

  /** One object. The namespace of a kind that has none is `""`. */
  get(storage: string, namespace: string, name: string): Entry | undefined {
    return this.collection(storage).get(namespace, name)
  }

  /** The objects of one resource in one namespace, or with `""` in all, in no particular order. */
  list(storage: string, namespace: string): Array<Entry> {
    return this.collection(storage).entries(namespace)
  }

  /** The same without their entries. The caller knows their type. */
  objects<T extends KubeObject>(storage: string, namespace = ""): Array<T> {
    return this.list(storage, namespace).map(({ object }) => object as unknown as T)
  }

  /** The objects of every resource in a namespace, one by one. */
  *inNamespace(namespace: string): Iterable<Entry> {
    for (const collection of this.#collections.values()) yield* collection.inNamespace(namespace)
  }

  /** Whether a stored object claims something, such as a cluster IP. */
  isClaimed(claim: string): boolean {
    return this.#claims.has(claim)
  }

  /** Stores an object under the next resourceVersion. */
  put(resource: Resource, object: Item, isBare = false): Item {
    const metadata = { ...object.metadata, resourceVersion: String(this.revision + 1) }
    const after = { resource, object: { ...object, metadata }, isBare }
    this.#record(after, this.get(resource.storage, metadata.namespace ?? "", metadata.name), after)
    return after.object
  }

  /** Removes an object. */
  delete(entry: Entry): void {
    this.#record(entry, entry, undefined)
  }

  /** Tells a listener of each change to one resource, until what it returns is called. */
  listen(storage: string, listener: Listener): () => void {
    const { listeners } = this.collection(storage)
    listeners.add(listener)
    return () => listeners.delete(listener)
  }

  /** Forgets every change so far. */
  compact(): void {
    this.#compacted = this.revision
    for (const collection of this.#collections.values()) collection.compact(this.revision)
  }

  #record(entry: Entry, before: Entry | undefined, after: Entry | undefined): void {
    const { rules, storage } = entry.resource
    for (const claim of (before && rules.claims?.(before.object)) ?? []) this.#claims.delete(claim)
    for (const claim of (after && rules.claims?.(after.object)) ?? []) this.#claims.add(claim)
    const change = { revision: ++this.revision, entry, before, after }
    this.collection(storage).record(change)
    this.unseen.push(change)
    for (const observer of this.observers) observer(change)
  }
}
