import { hash } from "node:crypto"
import { apply } from "@kubeverb/apply"
import {
  deepCopy,
  type Input,
  Transport,
  Kind,
  KubeError,
  type KubeObject,
  ManagedFields,
  ObjectRef,
  type TransportService,
  Verb,
} from "@kubeverb/core"
import { cacheable, isMetadataOnly } from "@kubeverb/core/internal"
import { getOption, metadataOnly, ownerReference, remove } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Result from "effect/Result"
import { uncached } from "../cache/cache.ts"
import { IsUncached } from "../cache/cachedSend.ts"
import type { Caches } from "../cache/Caches.ts"
import type { Observer } from "../cache/Call.ts"
import { currentChildren } from "../cache/refresh.ts"
import { groupResource } from "../cache/ResourceCache.ts"
import { applyChangesNothing } from "../cache/skip/applyChangesNothing.ts"
import { settled } from "../cache/skip/noOps.ts"
import type { Watch } from "../cache/Watch.ts"

/** The annotation in which `own` keeps a hash of what it applied. It is part of the stored format. */
const appliedHash = "kubeverb.dev/applied-hash"

type Child = Input<KubeObject> & { readonly data?: object; readonly stringData?: Readonly<Record<string, string>> }

/** What the children of all objects of one controller have in common. */
export interface Ownership {
  readonly kind: Kind
  readonly fieldManager: string
  /** The transport below the cache. */
  readonly server: TransportService
  readonly caches: Caches
  /** The watches of the kinds in `owns`. */
  readonly watches: ReadonlyArray<Watch>
  /** The children that are being applied right now, and for which owner. */
  readonly claims: Map<string, string | undefined>
}

const isSecret = ({ apiVersion, kind }: Kind): boolean => apiVersion === "v1" && kind === "Secret"

/** The server does not keep `stringData`, so a key dropped from it would stay, and an edit of it would go unseen. */
const withoutStringData = ({ stringData, ...secret }: Child): Child => {
  if (stringData === undefined) return secret
  const encoded = Object.entries(stringData).map(([key, text]) => [
    key,
    typeof text === "string" ? Buffer.from(text).toString("base64") : text,
  ])
  return { ...secret, data: { ...secret.data, ...Object.fromEntries(encoded) } }
}

/** The server fills in an aggregated ClusterRole's rules, and applying any would undo that. */
const withoutAggregatedRules = (
  role: Child & { readonly aggregationRule?: unknown; readonly rules?: unknown },
): Child => (role.aggregationRule ? ({ ...role, rules: undefined } as Child) : role)

/** Anyone who can read a Secret's metadata could test guesses against a hash of its values, so they are left out. */
const hashOf = (child: Child, isSecret: boolean): string => {
  const hashed = isSecret ? { ...child, data: Object.keys(child.data ?? {}) } : child
  // What JSON cannot write, `apply` refuses with the reason.
  const json = Result.getOrElse(
    Result.try(() => JSON.stringify(hashed)),
    () => "",
  )
  return hash("sha256", json, "base64url").slice(0, 22)
}

const withHash = (kind: Kind, child: Child, digest: string | undefined): KubeObject => {
  const metadata = { ...child.metadata, annotations: { ...child.metadata?.annotations, [appliedHash]: digest } }
  const isRole = kind.kind === "ClusterRole" && Kind.group(kind) === "rbac.authorization.k8s.io"
  return {
    ...(isRole ? withoutAggregatedRules(child) : child),
    apiVersion: kind.apiVersion,
    kind: kind.kind,
    metadata,
  } as unknown as KubeObject
}

/** Another controller of the same owner applied it, and is the one to prune it. */
const isAnothersChild = ({ metadata }: KubeObject, fieldManager: string): boolean => {
  const appliers = metadata.managedFields?.filter(
    (entry) => entry.operation === "Apply" && ManagedFields.owns(entry, "metadata", "annotations", appliedHash),
  )
  return appliers !== undefined && appliers.length > 0 && appliers.every(({ manager }) => manager !== fieldManager)
}

/** The children of one object during one reconcile. */
export class Children {
  readonly #ownership: Ownership
  readonly #owner: KubeObject
  readonly #owned = new Set<string>()
  readonly #observer: Observer
  /** The reconcile's own, with no middleware of the reconciler's on top. */
  readonly #transport: TransportService

  constructor(ownership: Ownership, owner: KubeObject, observer: Observer, transport: TransportService) {
    this.#observer = observer
    this.#transport = transport
    this.#ownership = ownership
    this.#owner = owner
  }

  own<T extends KubeObject>(kind: Kind<T>, object: Input<T>): Verb<T> {
    return Effect.gen({ self: this }, function* () {
      const request = yield* Verb.requestFor("own", cacheable(kind), object as Child)
      const { name = "", namespace, plural = "" } = request.target ?? {}
      const resource = groupResource({ apiVersion: kind.apiVersion, plural })
      const problem = this.#problemWith(kind, resource, namespace)
      if (problem !== undefined) return yield* KubeError.invalid(request, problem)
      const key = `${resource} ${ObjectRef.key({ namespace, name })}`
      // Before the apply, so that a failure which the reconciler catches does not get the child pruned.
      this.#owned.add(key)

      const child = this.#withOwner(kind, object as Child)
      const maySkip = (yield* Transport) === this.#transport && !(yield* IsUncached)
      const unchanged = maySkip ? this.#ifUnchanged(kind, resource, { namespace, name }, child) : undefined
      if (unchanged !== undefined && this.#observer.noOps() === "skip") return deepCopy(unchanged) as T
      const verified = unchanged && (yield* this.#verify(kind, child, unchanged))
      if (verified !== undefined) return verified

      const { claims } = this.#ownership
      const { uid } = this.#owner.metadata
      const taken = (by: string): KubeError =>
        KubeError.make(request, { _tag: "Conflict" }, `it is controlled by ${by}`)
      // Two reconciles share a field manager, so the server would let the second replace the first's owner reference.
      if ((claims.get(key) ?? uid) !== uid) return yield* taken(`another ${this.#owner.kind}`)
      claims.set(key, uid)
      return yield* getOption(metadataOnly(kind), name, { namespace }).pipe(
        Effect.flatMap((found) => {
          const other = Option.getOrUndefined(found)?.metadata.ownerReferences?.find(
            (owner) => owner.controller && owner.uid !== uid,
          )
          return other ? taken(`${other.kind} ${other.name}, whose uid is ${other.uid}`) : this.#apply(kind, child)
        }),
        Effect.tap((stored) => this.#warnIfUnwatched(resource, stored)),
        Effect.ensuring(Effect.sync(() => claims.delete(key))),
      )
    })
  }

  get prune(): Verb<void> {
    return Effect.forEach(this.#ownership.watches, (watch) => this.#pruneFrom(watch), { discard: true })
  }

  #problemWith(kind: Kind, resource: string, namespace: string | undefined): string | undefined {
    const watches = this.#watchesOf(resource)
    if (watches.length === 0) return `${kind.kind} is not in the controller's owns, so its changes would go unseen`
    const home = this.#owner.metadata.namespace
    if (home !== undefined && namespace !== home)
      return `the children of an object in the namespace "${home}" must be in it too`
    return watches.some(({ cache }) => cache.watchesNamespace(namespace))
      ? undefined
      : `the namespace "${namespace}" is not watched, so its changes would go unseen: run with allNamespaces or namespaces`
  }

  #watchesOf(resource: string): Array<Watch> {
    return this.#ownership.watches.filter(({ cache }) => groupResource(cache.kind) === resource)
  }

  /** The cached child, if applying it would change nothing. Its hash is worked out only if its values do not show that. */
  #ifUnchanged(kind: Kind, resource: string, name: ObjectRef.NamespacedName, child: Child): KubeObject | undefined {
    const { caches, fieldManager: manager } = this.#ownership
    const key = ObjectRef.key(name)
    for (const { resource: watched, cache } of this.#observer.noOps() === "send" ? [] : this.#watchesOf(resource)) {
      const stored = isMetadataOnly(cache.kind) ? undefined : settled(caches, cache, key)
      if (typeof stored !== "object" || stored.apiVersion !== kind.apiVersion || kind.check?.(stored)) continue
      const { uid = stored.metadata.uid, resourceVersion = stored.metadata.resourceVersion } = child.metadata ?? {}
      if (uid !== stored.metadata.uid || resourceVersion !== stored.metadata.resourceVersion) return undefined
      const digest = stored.metadata.annotations?.[appliedHash]
      const body = withHash(kind, child, digest)
      // A Secret's hash leaves out its values, so it does not prove that they are the same.
      const isUnchanged =
        digest !== undefined &&
        (applyChangesNothing({ body, manager }, stored) ||
          (!isSecret(kind) &&
            digest === hashOf(child, false) &&
            applyChangesNothing({ body, manager, isRepeat: true }, stored)))
      if (!isUnchanged) return undefined
      this.#observer.onObject(watched, key, cache.versionOf(key))
      return stored
    }
    return undefined
  }

  /** Applies what would have been skipped. That is conditional, so a new version shows that skipping it was wrong. */
  #verify<T extends KubeObject>(kind: Kind<T>, child: Child, { metadata }: KubeObject): Verb<T | undefined> {
    const { resourceVersion } = metadata
    const conditional = { ...child, metadata: { ...child.metadata, resourceVersion } }
    return uncached(this.#apply(kind, conditional, metadata.annotations?.[appliedHash])).pipe(
      Effect.tap((result) =>
        result.metadata.resourceVersion === resourceVersion
          ? Effect.void
          : this.#observer.onWrongSkip({ ...metadata, kind: kind.kind }),
      ),
      Effect.catchIf(KubeError.isConflict, () => Effect.undefined),
    )
  }

  #warnIfUnwatched(resource: string, child: KubeObject): Effect.Effect<void> {
    const isWatched = this.#watchesOf(resource).some(({ cache }) => cache.query.selects(child) !== false)
    const name = ObjectRef.describe({ kind: child.kind, ...child.metadata })
    return isWatched
      ? Effect.void
      : Effect.logWarning(`${name} does not match the selectors in owns, so it will be neither repaired nor pruned`)
  }

  #withOwner(kind: Kind, object: Child): Child {
    const reference = ownerReference(this.#ownership.kind, this.#owner, { controller: true })
    const others = object.metadata?.ownerReferences?.filter(({ uid }) => uid !== reference.uid) ?? []
    const { [appliedHash]: _, ...annotations } = object.metadata?.annotations ?? {}
    const metadata = { ...object.metadata, annotations, ownerReferences: [...others, reference] }
    return { ...(isSecret(kind) ? withoutStringData(object) : object), metadata }
  }

  #apply<T extends KubeObject>(kind: Kind<T>, child: Child, digest: string = hashOf(child, isSecret(kind))): Verb<T> {
    const body = withHash(kind, child, digest)
    return apply(kind, body as Child as Input<T>, { force: true, fieldManager: this.#ownership.fieldManager })
  }

  #pruneFrom({ resource, cache }: Watch): Verb<void> {
    return Effect.gen({ self: this }, function* () {
      const children = currentChildren(resource, cache, this.#owner.metadata.uid ?? "")
      for (const child of yield* Effect.provideService(children, Transport, this.#ownership.server)) {
        const { name, namespace, uid, deletionTimestamp } = child.metadata
        const isOwned = this.#owned.has(`${groupResource(cache.kind)} ${ObjectRef.key(child.metadata)}`)
        if (isOwned || deletionTimestamp !== undefined || isAnothersChild(child, this.#ownership.fieldManager)) continue
        // The resourceVersion spares a child that has been given to another owner since the cache saw it.
        const preconditions = { uid, resourceVersion: child.metadata.resourceVersion }
        yield* remove(cache.kind, name, { namespace, preconditions, propagation: "Background", ignoreNotFound: true })
      }
    })
  }
}
