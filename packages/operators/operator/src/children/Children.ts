import { type Applier, entriesToTakeOver, leavingFields, readPolicy } from "@kubeverb/converge/internal"
import {
  deepCopy,
  type Input,
  type Kind,
  KubeError,
  type KubeObject,
  type KubeRequest,
  ObjectRef,
  retryOnConflict,
  Transport,
  type TransportService,
  Verb,
} from "@kubeverb/core"
import { amend, cacheable, isMetadataOnly } from "@kubeverb/core/internal"
import { getOption, metadataOnly, ownerReference, Patch, patch } from "@kubeverb/crud"
import * as Cause from "effect/Cause"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Option from "effect/Option"
import * as Result from "effect/Result"
import { uncached } from "../cache/cache.ts"
import { IsUncached } from "../cache/cachedSend.ts"
import type { Observer } from "../cache/Call.ts"
import type { ResourceCache } from "../cache/ResourceCache.ts"
import { applyChangesNothing } from "../cache/skip/applyChangesNothing.ts"
import { settled } from "../cache/skip/noOps.ts"
import type { Watch } from "../cache/Watch.ts"
import type { EventInput } from "../events/format.ts"
import { applyIfStill, converge, liveKind, type Wanted } from "./converge.ts"
import { type Child, hashOf, isSecret, selected, storedHash, withHash, withOwner } from "./manifest.ts"
import { isPredecessor, type Ownership, siblingThatOwns } from "./Ownership.ts"
import { findUnwanted, prune } from "./prune.ts"

/** The options of `own`. */
export interface OwnOptions {
  /**
   * Takes an object that has no controller, or a child from another of the operator's controllers.
   * It is overwritten, and is later deleted with the owner.
   */
  readonly adopt?: boolean | undefined
  /** Also removes the fields that people have added by hand. By default they stay, unless they make the child invalid. */
  readonly revertEdits?: boolean | undefined
  /** Creates the child if it is missing, and otherwise returns it as it is stored, such as a generated password. */
  readonly once?: boolean | undefined
}

/** A child that has been checked, before its hash is worked out. */
interface Plan extends Omit<Wanted, "body"> {
  readonly request: KubeRequest
  readonly child: Child
  readonly watches: ReadonlyArray<Watch>
  readonly options: OwnOptions
}

type Steps<A> = Effect.gen.Return<A, KubeError, Transport>

const isMissing = ({ ref, watches }: Plan): boolean =>
  watches.some(({ cache }) => cache.holdsAll && cache.get(ObjectRef.key(ref)) === "missing")

/** Gives an object only the child's metadata. An apply would remove the values that this manager once gave it. */
const adoptAsStored = ({ kind, ref, child, applier }: Plan, { metadata: stored }: KubeObject): Verb<KubeObject> => {
  const { labels, annotations, ownerReferences: added = [] } = child.metadata ?? {}
  const kept = stored.ownerReferences?.filter(({ uid }) => !added.some((each) => each.uid === uid)) ?? []
  const change = Patch.merge({ metadata: { labels, annotations, ownerReferences: [...kept, ...added] } })
  const { resourceVersion } = stored
  return patch(kind, ref.name, change, { namespace: ref.namespace, resourceVersion, fieldManager: applier.manager })
}

/** The reconcile that the children belong to. */
export interface Parent {
  readonly owner: KubeObject
  readonly observer: Observer
  /** The reconcile's own, with no middleware of the reconciler's on top. */
  readonly transport: TransportService
  readonly record: (event: EventInput) => Effect.Effect<void>
}

/** The children of one object during one reconcile. */
export class Children {
  readonly #ownership: Ownership
  readonly #parent: Parent
  readonly #wanted = new Map<ResourceCache, Set<string>>()
  /** The children whose last `own` has not succeeded. What came after it in the reconciler may not have run. */
  readonly #unfinished = new Set<string>()
  /** The transport with which `pruneOwned` was called, if it was. */
  #pruneWith: TransportService | undefined

  constructor(ownership: Ownership, parent: Parent) {
    this.#ownership = ownership
    this.#parent = parent
  }

  own<T extends KubeObject>(kind: Kind<T>, object: Input<T>, options: OwnOptions = {}): Verb<T> {
    const owning = Effect.gen(() => this.#own(kind, object as Child, options)) as Verb<T>
    return Effect.onExit(owning, (exit) => Effect.sync(() => this.#noteOutcome(kind, object as Child, exit)))
  }

  *#own(kind: Kind, object: Child, options: OwnOptions): Steps<KubeObject> {
    const request = yield* Verb.requestFor("own", cacheable(kind), object)
    const plan = this.#plan(request, kind, object, options)
    if (typeof plan === "string") return yield* KubeError.invalid(request, plan)
    const context = yield* Effect.context<Transport>()
    const usesCache = Context.get(context, Transport) === this.#parent.transport && !Context.get(context, IsUncached)
    const unchanged = usesCache ? this.#ifUnchanged(plan) : undefined
    if (unchanged !== undefined && this.#parent.observer.noOps() === "skip") {
      this.#parent.observer.onSkip({ ...request, verb: "apply" })
      return deepCopy(unchanged)
    }
    const verified = unchanged && (yield* this.#verify(plan, unchanged))
    return verified ?? (yield* this.#write(plan, usesCache))
  }

  #noteOutcome({ kind }: Kind, object: Child, exit: Exit.Exit<unknown, KubeError>): void {
    if (Exit.isSuccess(exit) && this.#unfinished.size === 0) return
    const child = ObjectRef.describe({
      kind,
      namespace: object?.metadata?.namespace,
      name: object?.metadata?.name ?? "",
    })
    // That the cluster lacks an optional kind is expected.
    if (Exit.isSuccess(exit) || KubeError.isRouteMissing(Cause.squash(exit.cause))) this.#unfinished.delete(child)
    else this.#unfinished.add(child)
  }

  /** The reconcile has written an object, so that is not pruned, whether or not the write succeeded. */
  want(resource: ResourceCache, key: string): void {
    this.#wanted.set(resource, (this.#wanted.get(resource) ?? new Set<string>()).add(key))
  }

  get requestPrune(): Verb<void> {
    return Transport.useSync((transport) => {
      this.#pruneWith = transport
    })
  }

  /** Prunes, if that was asked for. After a request that `failed` in passing, the reconcile may not know what it wants. */
  finish(failed: KubeError | undefined): Effect.Effect<void, KubeError> {
    const transport = this.#pruneWith
    if (transport === undefined) return Effect.void
    const { owner, record } = this.#parent
    const isWanted = ({ resource }: Watch, key: string): boolean => this.#wanted.get(resource)?.has(key) === true
    return Effect.flatMap(findUnwanted(this.#ownership, owner, isWanted), (unwanted) => {
      if (failed !== undefined && unwanted.length > 0) {
        return amend(failed, { message: `nothing is pruned after a request that failed: ${failed.message}` })
      }
      if (this.#unfinished.size > 0 && unwanted.length > 0) {
        const note = `nothing is pruned while own fails for ${[...this.#unfinished].join(", ")}`
        return record({ type: "Warning", reason: "NotPruned", note })
      }
      const all = Effect.forEach(unwanted, (each) => prune(this.#ownership, each, record), { discard: true })
      return Effect.provideService(all, Transport, transport)
    })
  }

  /** Returns what is wrong, if the child could not be repaired and pruned. */
  #plan(request: KubeRequest, kind: Kind, object: Child, options: OwnOptions): Plan | string {
    const { caches, fieldManager: manager, siblings, allowDelete } = this.#ownership
    const { owner } = this.#parent
    const { name = "", namespace, plural = "" } = request.target ?? {}
    const resource = caches.resourceOf({ apiVersion: kind.apiVersion, plural })
    const ofKind = this.#ownership.watches.filter((watch) => watch.resource === resource)
    if (resource === undefined || ofKind.length === 0)
      return `${kind.kind} is not in the controller's owns, so its changes would go unseen`
    // Before anything can fail, since the reconciler may catch that.
    this.want(resource, ObjectRef.key({ namespace, name }))
    const home = owner.metadata.namespace
    if (home !== undefined && namespace !== home)
      return `the children of an object in the namespace "${home}" must be in it too`
    const watches = ofKind.filter(({ cache }) => cache.watchesNamespace(namespace))
    if (watches.length === 0) {
      return `the namespace "${namespace}" is not watched, so its changes would go unseen: run with allNamespaces or namespaces`
    }
    const policy = readPolicy(object.metadata ?? {})
    if (Result.isFailure(policy)) return `it ${policy.failure}`
    const given = withOwner(kind, object, ownerReference(this.#ownership.kind, owner, { controller: true }))
    const child = selected(watches, given, namespace)
    if (child === undefined)
      return "it does not match the selectors in owns, so it would be neither repaired nor pruned"
    const applier: Applier = {
      manager,
      leaveFields: policy.success.leaveFields,
      revertEdits: options.revertEdits === true,
      succeeds: (entry, live) =>
        (options.adopt || !siblings.includes(entry.manager ?? "")) && isPredecessor(manager, owner, entry, live),
    }
    const ref = ObjectRef.to(kind, { namespace, name })
    return { request, kind, ref, child, watches, options, applier, recreate: policy.success.recreate, allowDelete }
  }

  /** The cached child, if applying it would change nothing. Its hash is worked out only if its values do not show that. */
  #ifUnchanged({ kind, ref, child, watches, applier, options }: Plan): KubeObject | undefined {
    const { observer } = this.#parent
    const key = ObjectRef.key(ref)
    for (const { resource, cache } of observer.noOps() === "send" || options.once ? [] : watches) {
      const stored = isMetadataOnly(cache.kind) ? undefined : settled(this.#ownership.caches, cache, key)
      if (typeof stored !== "object" || stored.apiVersion !== kind.apiVersion || kind.check?.(stored)) continue
      const digest = storedHash(stored)
      const hasPreconditions = child.metadata?.uid ?? child.metadata?.resourceVersion
      if (digest === undefined || hasPreconditions || entriesToTakeOver(applier, stored).length > 0) return undefined
      const apply = { body: leavingFields(applier, withHash(kind, child, digest), stored), manager: applier.manager }
      const isUnchanged =
        applyChangesNothing(apply, stored) ||
        (!isSecret(kind) && digest === hashOf(kind, child) && applyChangesNothing({ ...apply, isRepeat: true }, stored))
      if (!isUnchanged) return undefined
      observer.onObject(resource, key, cache.versionOf(key))
      return stored
    }
    return undefined
  }

  /** Applies what would have been skipped. That is conditional, so a new version shows that skipping it was wrong. */
  #verify(plan: Plan, stored: KubeObject): Verb<KubeObject | undefined> {
    const body = withHash(plan.kind, plan.child, storedHash(stored) ?? "")
    return uncached(applyIfStill({ ...plan, body }, leavingFields(plan.applier, body, stored), stored)).pipe(
      Effect.tap(({ metadata }) =>
        metadata.resourceVersion === stored.metadata.resourceVersion
          ? Effect.void
          : this.#parent.observer.onWrongSkip(plan.ref),
      ),
      Effect.catchIf(
        (error) => KubeError.hasReason(error, "Conflict", "Invalid"),
        () => Effect.undefined,
      ),
    )
  }

  /** Decides from the child as it is, and starts again if that has changed before the write. */
  #write(plan: Plan, usesCache: boolean): Verb<KubeObject> {
    const { kind, child } = plan
    const wanted = { ...plan, body: withHash(kind, child, hashOf(kind, child)) }
    const attempt = Effect.gen(() => this.#attempt(wanted, usesCache))
    const retried = child.metadata?.resourceVersion ? attempt : retryOnConflict(attempt, { times: 10 })
    return Effect.flatMap(retried, Effect.fromResult)
  }

  /** A refusal is a result, so that it is not retried. */
  *#attempt(plan: Plan & Wanted, usesCache: boolean): Steps<Result.Result<KubeObject, KubeError>> {
    const { kind, ref, applier, options } = plan
    // A read would say the same, but with an error, which is slow to make.
    if (usesCache && isMissing(plan)) return Result.succeed(yield* converge(plan, undefined))
    const form = options.once ? kind : liveKind(kind, applier)
    const live = Option.getOrUndefined(yield* getOption(form, ref.name, { namespace: ref.namespace }))
    const refusal = live && (yield* this.#refusalOf(plan, live))
    if (refusal !== undefined) return Result.fail(KubeError.make(plan.request, { _tag: "Conflict" }, refusal))
    if (live === undefined || !options.once) return Result.succeed(yield* converge(plan, live))
    const isOwned = live.metadata.ownerReferences?.some(({ controller }) => controller)
    const isWatched = selected(plan.watches, live, ref.namespace) === live
    return Result.succeed(isOwned && isWatched ? live : yield* adoptAsStored(plan, live))
  }

  /** Why an existing object is not this owner's to write, if it is not. */
  #refusalOf({ options }: Plan, live: KubeObject): Verb<string | undefined> {
    const { name, namespace, uid } = this.#parent.owner.metadata
    const controller = live.metadata.ownerReferences?.find((each) => each.controller)
    if (controller?.uid === uid) {
      // Two controllers would undo each other's writes for ever.
      const sibling =
        options.adopt || options.once ? undefined : siblingThatOwns(this.#ownership, this.#parent.owner, live)
      return Effect.succeed(
        sibling &&
          `it is a child of the controller ${sibling}. Own it in one controller only, and to move it pass adopt: true`,
      )
    }
    if (controller)
      return Effect.succeed(`it is controlled by ${controller.kind} ${controller.name}, whose uid is ${controller.uid}`)
    if (!options.adopt) {
      return Effect.succeed(
        "it exists, and has no controller. Give the child another name, delete that object, or pass adopt: true",
      )
    }
    // An owner that is being deleted may have just orphaned it, and the garbage collector would delete it.
    return Effect.map(uncached(getOption(metadataOnly(this.#ownership.kind), name, { namespace })), (found) =>
      Option.exists(found, (owner) => owner.metadata.uid === uid && !owner.metadata.deletionTimestamp)
        ? undefined
        : "it is not adopted, since its owner is being deleted",
    )
  }
}
