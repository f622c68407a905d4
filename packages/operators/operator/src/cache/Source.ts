import { Kind, KubeError, type KubeObject, ObjectRef, type Transport } from "@kubeverb/core"
import { isMetadataOnly } from "@kubeverb/core/internal"
import { type Reflector, reflector, Store, type WatchEvent } from "@kubeverb/watch"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type * as Scope from "effect/Scope"
import { type Change, Echoes } from "./Echoes.ts"
import { Overlay } from "./Overlay.ts"
import { implies, type Query } from "./Query.ts"
import { isAtLeast } from "./resourceVersion.ts"

/** How long a write is remembered whose echo has not come. A connected watch is never this far behind. */
const retentionMillis = 10 * 60_000

/** The server is down or busy, which passes. */
export const isTransient = (error: unknown): boolean =>
  KubeError.hasReason(error, "Unreachable", "Timeout", "TooManyRequests", "ServerError")

export const controllerUid = ({ metadata }: KubeObject): string | undefined =>
  metadata.ownerReferences?.find(({ controller }) => controller)?.uid

/** `deployments.apps`: what the versions of a resource have in common. */
export const groupResource = (resource: { readonly apiVersion: string; readonly plural: string }): string =>
  `${resource.plural}.${Kind.group(resource)}`

export const metadataOf = ({ metadata }: KubeObject): KubeObject => ({
  kind: "PartialObjectMetadata",
  apiVersion: "meta.k8s.io/v1",
  metadata,
})

/** The selectors as they are sent. */
export interface Selectors {
  readonly labels: string
  readonly fields: string
}

type Indexed = Store<KubeObject, "controller">

/** One watch of the cache: the objects of a kind that a query selects, with the cache's own writes on top. */
export class Source {
  readonly kind: Kind & Kind.Resource
  readonly query: Query
  readonly selectors: Selectors
  readonly reflector: Reflector<KubeObject>
  readonly listeners = new Set<(change: Change) => void>()
  readonly echoes: Echoes = new Echoes((change) => this.#emit(change))
  /** Keys that may have changed in a way that no answer showed. Each is read from the server before it is served. */
  readonly unsure = new Map<string, ObjectRef.NamespacedName>()
  /** After such a change of unknown objects, the version that the watch must reach before anything is served. */
  barrier: { resourceVersion?: string } | undefined
  /** For each key, the last write and the version that it left. */
  readonly lastWrites = new Map<string, { readonly request: string; readonly resourceVersion: string | undefined }>()
  /** Since when the server has been refusing the watch, as opposed to being down. */
  refusedSince: number | undefined
  readonly #clock: Clock.Clock
  readonly #store: Indexed
  readonly #overlay = new Overlay()
  readonly #problems = new WeakMap<KubeObject, string | undefined>()
  #isListing = true
  #reachedAtBreak: string | undefined

  private constructor(
    kind: Source["kind"],
    query: Query,
    selectors: Selectors,
    store: Indexed,
    running: Reflector<KubeObject>,
    clock: Clock.Clock,
  ) {
    this.kind = kind
    this.query = query
    this.selectors = selectors
    this.reflector = running
    this.#store = store
    this.#clock = clock
  }

  /** Starts the watch. The store also keeps objects that fail the kind's check, so that they can be reported. */
  static start(
    kind: Source["kind"],
    query: Query,
    selectors: Selectors,
  ): Effect.Effect<Source, never, Transport | Scope.Scope> {
    return Effect.gen(function* () {
      const store: Indexed = new Store({ indexes: { controller: controllerUid } })
      const { namespace } = query
      const options = { ...selectors, namespace, allNamespaces: namespace === undefined, retryRefusals: true }
      const running = yield* reflector<KubeObject>({ ...kind, check: undefined }, store, options)
      const source = new Source(kind, query, selectors, store, running, yield* Clock.Clock)
      yield* running.listen((event) => source.#onEvent(event))
      return source
    })
  }

  /** The version up to which the watch has reported every change. */
  get reached(): string | undefined {
    return this.reflector.freshnessUnsafe().resourceVersion
  }

  /** Whether every object that a query can match is one that this source holds. */
  covers(query: Query): boolean {
    return implies(query, this.query)
  }

  watchesNamespace(namespace: string | undefined): boolean {
    return this.query.namespace === undefined || this.query.namespace === namespace
  }

  get(name: ObjectRef.NamespacedName): KubeObject | undefined {
    const object = this.#overlay.view(ObjectRef.key(name), this.#store.get(name))
    // The watch will not report what becomes of an object that a write has taken out of the selectors.
    return object !== undefined && this.query.matches(object) ? object : undefined
  }

  list(query: Query): Array<KubeObject> {
    const stored = Result.getOrThrow(this.#store.list({ namespace: query.namespace, labels: query.labelText }))
    return this.#overlay.viewAll(stored.filter(query.matches), query.matches)
  }

  /** What the watch alone has reported. */
  watched(): Array<KubeObject> {
    return Result.getOrThrow(this.#store.list())
  }

  controlledBy(uid: string): Array<KubeObject> {
    return this.#overlay.viewAll(
      this.#store.byIndex("controller", uid) ?? [],
      (object) => controllerUid(object) === uid,
    )
  }

  /** What the kind's check finds wrong with an object of this source, if anything. */
  problemOf(object: KubeObject): string | undefined {
    if (this.kind.check !== undefined && !this.#problems.has(object))
      this.#problems.set(object, this.kind.check(object))
    return this.#problems.get(object)
  }

  /** An answer has shown an object in this state. */
  learn(object: KubeObject): void {
    const { resourceVersion } = object.metadata
    const stored = this.#store.get(object.metadata)?.metadata.resourceVersion
    if (isAtLeast(this.reached, resourceVersion) || isAtLeast(stored, resourceVersion)) return
    this.#overlay.put(isMetadataOnly(this.kind) ? metadataOf(object) : object)
  }

  /** An answer has shown that the object with this uid is gone. */
  learnDeleted(uid: string | undefined): void {
    this.#overlay.markDeleted(uid, this.#clock.currentTimeMillisUnsafe())
  }

  #emit(change: Change): void {
    for (const listener of this.listeners) listener(change)
  }

  #onEvent(event: WatchEvent<KubeObject>): void {
    if ("object" in event) {
      const { object } = event
      const isDeleted = event._tag === "Deleted"
      this.#overlay.confirm(object, isDeleted)
      if (isDeleted) this.lastWrites.delete(ObjectRef.key(object.metadata))
      const previous = event._tag === "Modified" ? event.previous : undefined
      const change = isDeleted ? { previous: object, current: undefined } : { previous, current: object }
      return this.#isListing ? this.#emit(change) : this.echoes.observe(change)
    }
    // Between a break and the next watch, any event is from a new list.
    this.#isListing = event._tag === "Reconnecting"
    if (event._tag === "Reconnecting") this.#reachedAtBreak = this.reached
    const isRefused = event._tag === "Reconnecting" && event.error !== undefined && !isTransient(event.error)
    this.refusedSince = isRefused ? (this.refusedSince ?? this.#clock.currentTimeMillisUnsafe()) : undefined
    // After a restore from backup, versions go back, and nothing that was written before holds any longer.
    const hasGoneBack = event._tag === "Relisted" && !isAtLeast(this.reached, this.#reachedAtBreak)
    if (this.reached === undefined) return
    // An object that was written and then deleted while the watch was away has had no event.
    for (const previous of this.#overlay.expire(hasGoneBack ? undefined : this.reached)) {
      if (this.query.matches(previous)) this.#emit({ previous, current: this.#store.get(previous.metadata) })
    }
    if (event._tag !== "Reconnecting" || event.error !== undefined) return
    const before = this.#clock.currentTimeMillisUnsafe() - retentionMillis
    this.#overlay.forgetDeletions(before)
    this.echoes.forget(before)
  }
}
