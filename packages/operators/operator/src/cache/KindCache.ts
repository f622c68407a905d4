import { type Kind, type KubeObject, ObjectRef } from "@kubeverb/core"
import { isAtLeast, isMetadataOnly } from "@kubeverb/core/internal"
import { Store } from "@kubeverb/watch"
import * as Result from "effect/Result"
import * as KeyState from "./keyState.ts"
import type { Query } from "./Query.ts"

export const controllerUid = ({ metadata }: KubeObject): string | undefined =>
  metadata.ownerReferences?.find(({ controller }) => controller)?.uid

export const metadataOf = ({ metadata }: KubeObject): KubeObject => ({
  kind: "PartialObjectMetadata",
  apiVersion: "meta.k8s.io/v1",
  metadata,
})

/** The state of each key of one watch, with indexes. Its objects are shared, and are copied before a caller gets one. */
export class KindCache {
  readonly kind: Kind & Kind.Resource
  readonly query: Query
  /** Whether it has no selectors, so that an object which is not in it does not exist. */
  readonly holdsAll: boolean
  /** The patches that left an object at a version. They are no knowledge of the object: see `rememberResult`. */
  readonly repeats: Map<string, { resourceVersion: string | undefined; patches: ReadonlyArray<object> }> = new Map()
  readonly #tick: () => number
  readonly #states = new Map<string, KeyState.KeyState>()
  // These three are derived from the states.
  readonly #index = new Store<KubeObject, "controller">({ indexes: { controller: controllerUid } })
  readonly #aheadKeys = new Set<string>()
  readonly #unknownKeys = new Set<string>()
  #reached: string | undefined
  #invalidatedAt: number | undefined

  constructor(kind: Kind & Kind.Resource, query: Query, tick: () => number) {
    this.kind = kind
    this.query = query
    this.holdsAll = query.labels.length + query.fields.length === 0
    this.#tick = tick
  }

  /** The version up to which the watch has reported every change. There is none before the first list. */
  get reached(): string | undefined {
    return this.#reached
  }

  /** Whether any key at all may have changed unseen. */
  get isInvalid(): boolean {
    return this.#invalidatedAt !== undefined
  }

  get unknownKeys(): ReadonlySet<string> {
    return this.#unknownKeys
  }

  /** Whether every key can be read, as a list needs. */
  get isKnown(): boolean {
    return this.#reached !== undefined && !this.isInvalid && this.#unknownKeys.size === 0
  }

  get states(): ReadonlyMap<string, KeyState.KeyState> {
    return this.#states
  }

  stateOf(key: string): KeyState.KeyState {
    return this.#states.get(key) ?? KeyState.initial
  }

  get(key: string): KeyState.Known {
    return this.isInvalid || this.#reached === undefined ? "unknown" : KeyState.read(this.stateOf(key))
  }

  /** The version up to which a read of the key shows every change. */
  versionOf(key: string): string | undefined {
    return this.#states.get(key)?.ahead?.resourceVersion ?? this.#reached
  }

  /** The objects that were last seen with a query's namespace and labels. They are current if `isKnown`. */
  candidates({ namespace, selectors }: Query): Array<KubeObject> {
    return Result.getOrThrow(this.#index.list({ namespace, labels: selectors.labels }))
  }

  /** The objects that were last seen with this controller. They are current if `isKnown`. */
  controlledBy(uid: string): Array<KubeObject> {
    return this.#index.byIndex("controller", uid) ?? []
  }

  watchesNamespace(namespace: string | undefined): boolean {
    return this.query.namespace === undefined || this.query.namespace === namespace
  }

  /** What an object, in any version and whole or as metadata, tells this cache about its key. */
  represent(object: KubeObject): KeyState.Known {
    const isSelected = this.query.selects(object)
    if (isSelected !== true) return isSelected === false ? "missing" : "unknown"
    if (isMetadataOnly(this.kind)) return metadataOf(object)
    return object.apiVersion === this.kind.apiVersion ? object : "unknown"
  }

  /** The only way in which a key's state changes. */
  update(key: string, input: KeyState.Input): void {
    const before = this.stateOf(key)
    const after = KeyState.transition(before, input, this.#tick())
    if (after === before) return
    if (KeyState.isEmpty(after)) this.#states.delete(key)
    else this.#states.set(key, after)
    if (after.ahead === undefined) this.#aheadKeys.delete(key)
    else this.#aheadKeys.add(key)
    if (KeyState.read(after) === "unknown") this.#unknownKeys.add(key)
    else this.#unknownKeys.delete(key)
    const previous = KeyState.lastSeen(before)
    const object = KeyState.lastSeen(after)
    if (object !== undefined && object !== previous) this.#index.apply({ _tag: "Modified", object })
    if (object === undefined && previous) this.#index.apply({ _tag: "Deleted", object: previous, partial: false })
    if (object?.metadata.resourceVersion !== previous?.metadata.resourceVersion) this.repeats.delete(key)
  }

  /** The server held this under the key at a version. */
  observe(key: string, resourceVersion: string, known: KeyState.Known, sentAt?: number): void {
    this.update(key, { _tag: "Observed", resourceVersion, known, reached: this.#reached, sentAt })
  }

  /** The server held these objects at a version. If they are all that a query selects, the others have left it. */
  observeList(resourceVersion: string, objects: ReadonlyArray<KubeObject>, whole: Query | undefined): void {
    if (isAtLeast(this.#reached, resourceVersion)) return
    const listed = new Set<string>()
    for (const object of objects) {
      const key = ObjectRef.key(object.metadata)
      const version = object.metadata.resourceVersion ?? ""
      const isNews = version !== KeyState.lastSeen(this.stateOf(key))?.metadata.resourceVersion
      if (isNews && this.watchesNamespace(object.metadata.namespace)) this.observe(key, version, this.represent(object))
      listed.add(key)
    }
    if (whole === undefined) return
    const isOwn = whole === this.query
    for (const object of this.candidates(whole)) {
      const key = ObjectRef.key(object.metadata)
      if (listed.has(key) || !(isOwn || whole.selects(object))) continue
      this.observe(key, resourceVersion, isOwn ? "missing" : "unknown")
    }
  }

  /** The watch has reported every change up to this version. With none, there is no watch any more. */
  reach(resourceVersion: string | undefined): void {
    this.#reached = resourceVersion
    if (resourceVersion === undefined) return
    for (const key of this.#aheadKeys) this.update(key, { _tag: "Reached", resourceVersion })
  }

  /** Some objects may have changed, and no response says which. */
  invalidate(): void {
    this.#invalidatedAt = this.#tick()
  }

  /** Everything has been compared with a list that was asked for at this time. */
  validate(sentAt: number): void {
    if (sentAt > (this.#invalidatedAt ?? 0)) this.#invalidatedAt = undefined
  }
}
