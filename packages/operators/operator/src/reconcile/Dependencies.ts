import { isAtLeast } from "@kubeverb/core/internal"
import type { Observer, OwnWrite } from "../cache/Call.ts"
import { isAhead } from "../cache/keyState.ts"
import type { Query } from "../cache/Query.ts"
import type { Change, ResourceCache } from "../cache/ResourceCache.ts"
import { QueryIndex } from "./QueryIndex.ts"

/** Something that a reconcile read or wrote, and the version up to which it has seen every change of it. */
interface Dependency {
  readonly reconcile: Seen
  readonly resourceVersion: string | undefined
}

interface ResourceIndex {
  readonly objects: Map<string, Map<Seen, Dependency>>
  readonly queries: QueryIndex<Dependency & { readonly query: Query }>
}

/** What the last reconcile of one object has seen. */
interface Seen {
  readonly key: string
  /** Versions can be compared only within one epoch, which an interrupted watch ends. */
  readonly epoch: number
  readonly ownWrites: Array<OwnWrite>
  readonly removals: Array<() => void>
  writesInFlight: number
  /** Changes that came while a write was in flight. The watch can be quicker than the response. */
  undecided: Array<Change>
}

export interface Tracking extends Pick<Observer, "onObject" | "onQuery" | "onWriteStarted" | "onWriteEnded"> {
  /** Whether no later reconcile of the object has started. A fiber that this one forked may outlive it. */
  readonly isLast: () => boolean
}

const isOwn = (write: OwnWrite, { resource, key, previous, current, resourceVersion }: Change): boolean =>
  write.resource === resource &&
  write.key === key &&
  resourceVersion !== undefined &&
  ("deletedUid" in write
    ? current === undefined && previous?.metadata.uid === write.deletedUid
    : write.resourceVersion === resourceVersion)

const isUnreported = ({ resource, key }: OwnWrite): boolean =>
  resource.cachesFor(undefined).some((cache) => isAhead(cache.stateOf(key)))

/** Records what each object's last reconcile has seen, and queues the object for any change that it has not. */
export class Dependencies {
  readonly #enqueue: (key: string, change: Change) => void
  readonly #reconciles = new Map<string, Seen>()
  readonly #indexes = new Map<ResourceCache, ResourceIndex>()
  /** The reconciles that wait to learn a generated name, and every change that has come meanwhile. */
  readonly #creating = new Map<Seen, Array<Change>>()
  #epoch = 0

  constructor(enqueue: (key: string, change: Change) => void) {
    this.#enqueue = enqueue
  }

  /** A reconcile starts. It reads the writes of earlier ones, so their events are no news to it either. */
  begin(key: string): Tracking {
    const last = this.#reconciles.get(key)
    const ownWrites = last?.epoch === this.#epoch ? last.ownWrites.filter(isUnreported) : []
    this.forget(key)
    const reconcile: Seen = { key, epoch: this.#epoch, ownWrites, removals: [], writesInFlight: 0, undecided: [] }
    this.#reconciles.set(key, reconcile)
    const isLast = (): boolean => this.#reconciles.get(key) === reconcile
    return {
      isLast,
      onObject: (resource, read, resourceVersion) => {
        const { objects } = this.#indexOf(resource)
        const dependents = objects.get(read) ?? new Map<Seen, Dependency>()
        // The first read counts, since the reconcile may have acted on it.
        if (!isLast() || dependents.has(reconcile)) return
        objects.set(read, dependents.set(reconcile, { reconcile, resourceVersion }))
        reconcile.removals.push(() => dependents.delete(reconcile) && dependents.size === 0 && objects.delete(read))
      },
      onQuery: (resource, query, resourceVersion) => {
        if (isLast())
          reconcile.removals.push(this.#indexOf(resource).queries.add(query, { reconcile, resourceVersion, query }))
      },
      onWriteStarted: (isNameless) => {
        reconcile.writesInFlight++
        if (isNameless && !this.#creating.has(reconcile)) this.#creating.set(reconcile, [])
      },
      onWriteEnded: (own) => {
        if (own !== undefined) reconcile.ownWrites.push(own)
        for (const change of this.#creating.get(reconcile) ?? []) {
          if (change.resource === own?.resource && change.key === own.key) reconcile.undecided.push(change)
        }
        if (--reconcile.writesInFlight > 0) return
        this.#creating.delete(reconcile)
        for (const change of reconcile.undecided.splice(0)) this.#decide(reconcile, change)
      },
    }
  }

  /** The object is gone, or is not reconciled. */
  forget(key: string): void {
    for (const remove of this.#reconciles.get(key)?.removals ?? []) remove()
    this.#reconciles.delete(key)
  }

  has(key: string): boolean {
    return this.#reconciles.has(key)
  }

  /** Whether any reconcile has read or written an object of the resource. */
  involves(resource: ResourceCache): boolean {
    return this.#indexes.has(resource)
  }

  /** A watch was interrupted, and the server may have been restored to lower versions. */
  endEpoch(): void {
    this.#epoch++
  }

  /** Queues each object whose last reconcile read or wrote what has changed, unless it saw that change. */
  onChange(change: Change): void {
    for (const changes of this.#creating.values()) changes.push(change)
    const index = this.#indexes.get(change.resource)
    const unseen = new Set<Seen>()
    const check = ({ reconcile, resourceVersion }: Dependency): void => {
      if (reconcile.epoch !== this.#epoch || !isAtLeast(resourceVersion, change.resourceVersion)) unseen.add(reconcile)
    }
    for (const dependency of index?.objects.get(change.key)?.values() ?? []) check(dependency)
    for (const object of [change.previous, change.current]) {
      if (object === undefined) continue
      for (const dependency of index?.queries.candidates(object) ?? []) {
        if (dependency.query.selects(object) !== false) check(dependency)
      }
    }
    for (const reconcile of unseen) this.#decide(reconcile, change)
  }

  /** Queues an object for a change that concerns it whatever it read, such as a child's, unless it is its own write. */
  notify(key: string, change: Change): void {
    const reconcile = this.#reconciles.get(key)
    if (reconcile === undefined) this.#enqueue(key, change)
    else this.#decide(reconcile, change)
  }

  #decide(reconcile: Seen, change: Change): void {
    if (reconcile.epoch === this.#epoch && reconcile.ownWrites.some((write) => isOwn(write, change))) return
    if (reconcile.writesInFlight > 0) reconcile.undecided.push(change)
    else this.#enqueue(reconcile.key, change)
  }

  #indexOf(resource: ResourceCache): ResourceIndex {
    const index = this.#indexes.get(resource) ?? { objects: new Map(), queries: new QueryIndex() }
    this.#indexes.set(resource, index)
    return index
  }
}
