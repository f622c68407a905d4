import { Kind, type KubeObject, ObjectRef } from "@kubeverb/core"
import type { Batch } from "@kubeverb/watch/internal"
import * as KeyState from "./keyState.ts"
import { KindCache } from "./KindCache.ts"
import type { Query } from "./Query.ts"

/** A change of one object. */
export interface Change {
  readonly resource: ResourceCache
  /** The cache whose watch reported it, if one did. */
  readonly cache: KindCache | undefined
  readonly key: string
  readonly previous: KubeObject | undefined
  readonly current: KubeObject | undefined
  /** Only if this is exactly one write, as a watch reports it. What a list finds may be several. */
  readonly resourceVersion: string | undefined
}

/** Is told what a resource's watches report, once the caches hold it. */
export interface Listener {
  readonly onChange: (change: Change) => void
  /** A watch was interrupted, so versions from before cannot be compared with later ones. */
  readonly onInterrupted?: (resource: ResourceCache, hasRelisted: boolean) => void
}

/** When a request was sent. */
export interface Sent {
  readonly at: number
  readonly interruptions: number
}

/** `deployments.apps`: what the versions of a resource have in common. */
export const groupResource = (resource: { readonly apiVersion: string; readonly plural: string }): string =>
  `${resource.plural}.${Kind.group(resource)}`

/**
 * The caches of one resource, which may differ in version, form, namespace and selectors. Whatever one watch or one
 * response shows goes into all of them at once, so that no read shows less than another has.
 */
export class ResourceCache {
  readonly listeners: Set<Listener> = new Set()
  /** `VERSION FIELD` for each field that the server has accepted in a selector. */
  readonly selectableFields: Set<string> = new Set()
  readonly #caches = new Map<KindCache, { listed: Array<Batch<KubeObject>["events"]>; renewedAt: number }>()
  #clock = 0
  #interruptions = 0

  add(kind: KindCache["kind"], query: Query): KindCache {
    const cache = new KindCache(kind, query, () => ++this.#clock)
    this.#caches.set(cache, { listed: [], renewedAt: 0 })
    return cache
  }

  /** The caches that watch a namespace, or with none all of them. */
  cachesFor(namespace: string | undefined): ReadonlyArray<KindCache> {
    const all = [...this.#caches.keys()]
    return namespace === undefined ? all : all.filter((cache) => cache.watchesNamespace(namespace))
  }

  /** Marks the moment at which a request is sent. */
  send(): Sent {
    return { at: ++this.#clock, interruptions: this.#interruptions }
  }

  /** Whether no watch was interrupted while a request was in flight. If one was, its response may predate a restore. */
  isContinuous(sent: Sent): boolean {
    return sent.interruptions === this.#interruptions
  }

  /** Has the next read of an object ask the server. */
  invalidate(name: ObjectRef.NamespacedName): void {
    for (const cache of this.cachesFor(name.namespace)) cache.update(ObjectRef.key(name), { _tag: "Invalidated" })
  }

  /** Reports a change that no watch may ever report. */
  announce(key: string, previous: KubeObject | undefined, current: KubeObject | undefined): void {
    const change = { resource: this, cache: undefined, key, previous, current, resourceVersion: undefined }
    for (const listener of this.listeners) listener.onChange(change)
  }

  /** Takes in a batch of one cache's watch, in one step with its version. The pages of a list wait for the last. */
  receive(cache: KindCache, { events, resourceVersion, phase }: Batch<KubeObject>, wasRefused = false): void {
    const watch = this.#caches.get(cache)
    if (watch === undefined) return
    if (phase === "Listing") return void watch.listed.push(events)
    const isList = phase === "Listed"
    const hasRelisted = isList && (wasRefused || cache.reached !== undefined)
    const all = isList ? [...watch.listed.splice(0).flat(), ...events] : events
    const changes = all.flatMap((event) => {
      if (!("object" in event)) return []
      const key = ObjectRef.key(event.object.metadata)
      const previous = cache.stateOf(key).watched
      const current = event._tag === "Deleted" ? undefined : event.object
      // Under a selector, a deletion cannot be told from an object that leaves and may come back.
      const goneUid = current === undefined && cache.holdsAll ? event.object.metadata.uid : undefined
      cache.update(key, { _tag: "Event", object: current, goneUid })
      const version = isList ? undefined : event.object.metadata.resourceVersion
      return { resource: this, cache, key, previous, current, resourceVersion: version }
    })
    if (resourceVersion !== undefined) cache.reach(resourceVersion)
    if (hasRelisted || phase === "Resumed") this.#interrupted(hasRelisted)
    if (this.#caches.size > 1) {
      // A list reports an object that was created again as deleted first, but at the list's version it is not missing.
      const shown = isList ? new Map(changes.map((change) => [change.key, change])).values() : changes
      for (const change of shown) this.#share(cache, change, resourceVersion ?? "")
    }
    if (phase === "Renewed") {
      for (const key of cache.states.keys()) cache.update(key, { _tag: "Drained", before: watch.renewedAt })
    }
    if (phase !== "Watching") watch.renewedAt = ++this.#clock
    for (const change of changes) for (const listener of this.listeners) listener.onChange(change)
  }

  /** A cache has lost its watch, and will be filled by a new one, if at all. */
  clear(cache: KindCache): void {
    this.#caches.get(cache)?.listed.splice(0)
    const held = [...cache.states].map(([key, { watched }]) => ({ key, watched }))
    for (const { key } of held) cache.update(key, { _tag: "Event", object: undefined })
    cache.reach(undefined)
    this.#interrupted(true)
    for (const { key, watched } of held) this.announce(key, watched, undefined)
  }

  #share(from: KindCache, { key, previous, current, resourceVersion }: Change, reached: string): void {
    const version = resourceVersion ?? current?.metadata.resourceVersion ?? reached
    for (const cache of this.cachesFor((current ?? previous)?.metadata.namespace)) {
      if (cache === from) continue
      cache.observe(key, version, current ? cache.represent(current) : from.holdsAll ? "missing" : "unknown")
    }
  }

  #interrupted(hasRelisted: boolean): void {
    this.#interruptions++
    const unconfirmed = [...this.#caches.keys()].flatMap((each) =>
      [...each.states].filter(([, state]) => KeyState.isAhead(state)).map(([key, state]) => ({ each, key, state })),
    )
    for (const { each, key } of unconfirmed) each.update(key, { _tag: "Interrupted" })
    for (const listener of this.listeners) listener.onInterrupted?.(this, hasRelisted)
    for (const { key, state } of unconfirmed) this.announce(key, KeyState.lastSeen(state), state.watched)
  }
}
