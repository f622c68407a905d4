import { hash } from "node:crypto"
import { apply } from "@kubeverb/apply"
import {
  type Input,
  type Kind,
  KubeError,
  type KubeObject,
  ManagedFields,
  ObjectRef,
  type TransportService,
  Verb,
} from "@kubeverb/core"
import { getOption, metadataOnly, ownerReference, remove } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import { appliedHash } from "../cache/applyChangesNothing.ts"
import { holdsAll } from "../cache/reads.ts"
import { refresh } from "../cache/refresh.ts"
import { controllerUid, groupResource, type Source } from "../cache/Source.ts"

type Child = Input<KubeObject> & { readonly data?: object; readonly stringData?: Readonly<Record<string, string>> }

/** What the children of all objects of one controller have in common. */
export interface Ownership {
  readonly kind: Kind
  readonly fieldManager: string
  /** The transport below the cache. */
  readonly server: TransportService
  /** The sources of the kinds in `owns`. */
  readonly sources: ReadonlyArray<Source>
  /** The children that are being applied right now, and for which owner. */
  readonly claims: Map<string, string | undefined>
}

/** The server does not keep `stringData`, so a key dropped from it would stay, and an edit of it would go unseen. */
const withoutStringData = ({ stringData, ...secret }: Child): Child => {
  if (stringData === undefined) return secret
  const encoded = Object.entries(stringData).map(([key, text]) => [
    key,
    typeof text === "string" ? Buffer.from(text).toString("base64") : text,
  ])
  return { ...secret, data: { ...secret.data, ...Object.fromEntries(encoded) } }
}

/** Anyone who can read a Secret's metadata could test guesses against a hash of its values, so they are left out. */
const hashOf = (child: Child, isSecret: boolean): string =>
  hash(
    "sha256",
    JSON.stringify(isSecret ? { ...child, data: Object.keys(child.data ?? {}) } : child),
    "base64url",
  ).slice(0, 22)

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

  constructor(ownership: Ownership, owner: KubeObject) {
    this.#ownership = ownership
    this.#owner = owner
  }

  own<T extends KubeObject>(kind: Kind<T>, object: Input<T>): Verb<T> {
    return Effect.gen({ self: this }, function* () {
      const request = yield* Verb.requestFor("own", kind, object as Child)
      const { name = "", namespace, plural = "" } = request.target ?? {}
      const resource = groupResource({ apiVersion: kind.apiVersion, plural })
      const problem = this.#problemWith(kind, resource, namespace)
      if (problem !== undefined) return yield* KubeError.invalid(request, problem)
      const key = `${resource} ${ObjectRef.key({ namespace, name })}`
      // Before the apply, so that a failure which the reconciler catches does not get the child pruned.
      this.#owned.add(key)

      const { claims } = this.#ownership
      const { uid } = this.#owner.metadata
      const taken = (by: string): KubeError =>
        KubeError.make(request, { _tag: "Conflict" }, `it is controlled by ${by}`)
      // Two reconciles share a field manager, so the server would let the second replace the first's owner reference.
      if ((claims.get(key) ?? uid) !== uid) return yield* taken(`another ${this.#owner.kind}`)
      claims.set(key, uid)
      const isFree = this.#isKnownToBeFree(resource, { namespace, name })
      return yield* (isFree ? Effect.succeedNone : getOption(metadataOnly(kind), name, { namespace })).pipe(
        Effect.flatMap((found) => {
          const other = Option.getOrUndefined(found)?.metadata.ownerReferences?.find(
            (owner) => owner.controller && owner.uid !== uid,
          )
          return other
            ? taken(`${other.kind} ${other.name}, whose uid is ${other.uid}`)
            : this.#apply(kind, object as Child)
        }),
        Effect.tap((child) => this.#warnIfUnwatched(resource, child)),
        Effect.ensuring(Effect.sync(() => claims.delete(key))),
      )
    })
  }

  get prune(): Verb<void> {
    return Effect.forEach(this.#ownership.sources, (source) => this.#pruneFrom(source), { discard: true })
  }

  #problemWith(kind: Kind, resource: string, namespace: string | undefined): string | undefined {
    const sources = this.#ownership.sources.filter((source) => groupResource(source.kind) === resource)
    if (sources.length === 0) return `${kind.kind} is not in the controller's owns, so its changes would go unseen`
    const home = this.#owner.metadata.namespace
    if (home !== undefined && namespace !== home)
      return `the children of an object in the namespace "${home}" must be in it too`
    return sources.some((source) => source.watchesNamespace(namespace))
      ? undefined
      : `the namespace "${namespace}" is not watched, so its changes would go unseen: run with allNamespaces or namespaces`
  }

  /** The usual case, which the cache can tell with no request made up: the child is ours, or does not exist. */
  #isKnownToBeFree(resource: string, name: ObjectRef.NamespacedName): boolean {
    return this.#ownership.sources.some((source) => {
      if (groupResource(source.kind) !== resource || !source.watchesNamespace(name.namespace)) return false
      if (source.barrier !== undefined || source.unsure.has(ObjectRef.key(name))) return false
      const child = source.get(name)
      return child === undefined ? holdsAll(source) : controllerUid(child) === this.#owner.metadata.uid
    })
  }

  #warnIfUnwatched(resource: string, child: KubeObject): Effect.Effect<void> {
    const isWatched = this.#ownership.sources.some(
      (source) => groupResource(source.kind) === resource && source.query.matches(child),
    )
    const name = ObjectRef.describe({ kind: child.kind, ...child.metadata })
    return isWatched
      ? Effect.void
      : Effect.logWarning(`${name} does not match the selectors in owns, so it will be neither repaired nor pruned`)
  }

  #apply<T extends KubeObject>(kind: Kind<T>, object: Child): Verb<T> {
    const isSecret = kind.apiVersion === "v1" && kind.kind === "Secret"
    const reference = ownerReference(this.#ownership.kind, this.#owner, { controller: true })
    const others = object.metadata?.ownerReferences?.filter(({ uid }) => uid !== reference.uid) ?? []
    const { [appliedHash]: _, ...annotations } = object.metadata?.annotations ?? {}
    const metadata = { ...object.metadata, annotations, ownerReferences: [...others, reference] }
    const child = { ...(isSecret ? withoutStringData(object) : object), metadata }
    return Effect.try({ try: () => hashOf(child, isSecret), catch: () => undefined }).pipe(
      // What JSON cannot write, `apply` refuses with the reason.
      Effect.orElseSucceed(() => ""),
      Effect.map((digest) => ({
        ...child,
        metadata: { ...metadata, annotations: { ...annotations, [appliedHash]: digest } },
      })),
      Effect.flatMap((hashed) =>
        apply(kind, hashed as Child as Input<T>, { force: true, fieldManager: this.#ownership.fieldManager }),
      ),
    )
  }

  #pruneFrom(source: Source): Verb<void> {
    return Effect.gen({ self: this }, function* () {
      yield* refresh(source, this.#ownership.server)
      for (const child of source.controlledBy(this.#owner.metadata.uid ?? "")) {
        const { name, namespace, uid, deletionTimestamp } = child.metadata
        const isOwned = this.#owned.has(`${groupResource(source.kind)} ${ObjectRef.key(child.metadata)}`)
        if (isOwned || deletionTimestamp !== undefined || isAnothersChild(child, this.#ownership.fieldManager)) continue
        // The resourceVersion spares a child that has been given to another owner since the cache saw it.
        const preconditions = { uid, resourceVersion: child.metadata.resourceVersion }
        yield* remove(source.kind, name, { namespace, preconditions, propagation: "Background", ignoreNotFound: true })
      }
    })
  }
}
