// Maps the changes that the caches report, and the explicit triggers, to keys of the work queue.
import { Kind, type KubeObject, ObjectRef, Transport } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { cachedSend } from "../cache/cachedSend.ts"
import { lastSeen } from "../cache/keyState.ts"
import { nameOfKey } from "../cache/refresh.ts"
import type { Change, Listener, ResourceCache } from "../cache/ResourceCache.ts"
import type { Watch } from "../cache/Watch.ts"
import { awaitsCleanupOutside, type BoundController } from "./bind.ts"
import type { Enqueue } from "./Causes.ts"
import type { Dependencies } from "./Dependencies.ts"

/** A pass over all objects yields to those that have just changed. */
export const passPriority = -100

const statesOf = ({ previous, current }: Change): Array<KubeObject> =>
  [previous, current].filter((each) => each !== undefined)

export const listen = (resource: ResourceCache, listener: Listener): Effect.Effect<unknown, never, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => resource.listeners.add(listener)),
    () => Effect.sync(() => resource.listeners.delete(listener)),
  )

/** Whether a change came from one of these watches, or from none but is of their resource. */
const isFrom = (watches: ReadonlyArray<Watch>, change: Change): boolean =>
  watches.some(({ resource, cache }) => (change.cache ? cache === change.cache : resource === change.resource))

const keyFor = ({ primary }: BoundController<unknown>, name: string, namespace: string | undefined): string =>
  primary[0]?.cache.kind.scope === "Cluster" ? name : ObjectRef.key({ namespace, name })

const ownersOf = (controller: BoundController<unknown>, change: Change): Array<string> => {
  const { kind, owned } = controller
  return (isFrom(owned, change) ? statesOf(change) : []).flatMap(({ metadata }) =>
    (metadata.ownerReferences ?? [])
      .filter((owner) => owner.controller && owner.kind === kind.kind && Kind.group(owner) === Kind.group(kind))
      .map(({ name }) => keyFor(controller, name, metadata.namespace)),
  )
}

/** The keys of all the objects that a controller may have to reconcile. */
export const allKeys = (controller: BoundController<unknown>): Array<string> => {
  const keysOf = (watches: ReadonlyArray<Watch>): Array<string> =>
    watches.flatMap(({ cache }) => [...cache.states.keys()])
  return [
    ...keysOf(controller.primary),
    ...keysOf(controller.outside).filter((key) => awaitsCleanupOutside(controller, key)),
  ]
}

/**
 * A child usually goes because its owner has. If the owner's watch is behind, a reconcile would bring the child back,
 * for the garbage collector to delete again, over and over. So that reconcile first reads its object from the server.
 */
export const invalidateOwner = (controller: BoundController<unknown>, key: string, change: Change): void => {
  if (change.current !== undefined || !ownersOf(controller, change).includes(key)) return
  const watch = controller.primary.find(({ cache }) => lastSeen(cache.stateOf(key)) !== undefined)
  watch?.resource.invalidate(nameOfKey(key))
}

/** Enqueues each object now, and then whenever it, a child of it or something that its last reconcile read has changed. */
export const enqueueOnChanges = Effect.fnUntraced(function* (
  controller: BoundController<unknown>,
  dependencies: Dependencies,
  enqueue: Enqueue,
): Effect.fn.Return<void, never, Scope.Scope> {
  const enqueueAll = (cause: string): void => allKeys(controller).forEach((key) => enqueue(key, cause, passPriority))
  const listener: Listener = {
    onChange: (change) => {
      // A deleted object's key runs once more, to drop what is kept for it.
      const isUntracked = change.current === undefined || !dependencies.has(change.key)
      if (isUntracked && isFrom(controller.primary, change)) enqueue(change.key, change)
      if (isFrom(controller.outside, change) && awaitsCleanupOutside(controller, change.key))
        dependencies.notify(change.key, change)
      for (const key of new Set(ownersOf(controller, change))) dependencies.notify(key, change)
      dependencies.onChange(change)
    },
    onInterrupted: (resource, hasRelisted) => {
      dependencies.endEpoch()
      // A list cannot show a write that a restore has undone.
      if (hasRelisted && dependencies.involves(resource))
        enqueueAll(`${resource.cachesFor(undefined)[0]?.kind.kind} was listed again`)
    },
  }
  // All resources, since another controller's watch can report a change of what this one read from the server.
  for (const resource of controller.caches.resources) yield* listen(resource, listener)
  enqueueAll("the start")
})

const backoff = Schedule.min([Schedule.exponential(100), Schedule.spaced("1 minute")])

const logFailure = (cause: Cause.Cause<unknown>): Effect.Effect<void> =>
  Cause.hasInterruptsOnly(cause) ? Effect.void : Effect.logError("a trigger failed", cause)

/** A stream is run again for ever. */
const restarting = <R>(stream: Effect.Effect<void, unknown, R>): Effect.Effect<void, never, R> =>
  stream.pipe(Effect.tapCause(logFailure), Effect.catchDefect(Effect.fail), Effect.retry(backoff), Effect.orDie)

/** Each change starts a mapping, so one that cannot succeed must end, or they would pile up. A defect is not retried. */
const retrying = <R>(mapping: Effect.Effect<void, unknown, R>): Effect.Effect<void, never, R> =>
  mapping.pipe(Effect.retry({ schedule: backoff, times: 10 }), Effect.catchCause(logFailure))

/** Runs the explicit triggers until the scope closes. It returns an Effect that waits for the mappings under way. */
export const enqueueOnTriggers = Effect.fnUntraced(function* <R>(
  controller: BoundController<R>,
  dependencies: Dependencies,
  enqueue: Enqueue,
): Effect.fn.Return<Effect.Effect<void>, never, R | Transport | Scope.Scope> {
  const inner = yield* Transport
  const transport = { ...inner, send: cachedSend(controller.caches, inner) }
  const keyOf = ({ name, namespace }: ObjectRef.NamespacedName, fallback?: string): string =>
    keyFor(controller, name, namespace ?? fallback ?? inner.namespace)
  const mappings = yield* FiberSet.make()
  const fork = yield* FiberSet.runtime(mappings)<R | Transport | Scope.Scope>()

  for (const [index, trigger] of (controller.options.triggers ?? []).entries()) {
    if (trigger._tag === "Stream") {
      yield* Effect.forkScoped(
        Effect.provideService(
          restarting(Stream.runForEach(trigger.stream, (name) => Effect.sync(() => enqueue(keyOf(name), "a trigger")))),
          Transport,
          transport,
        ),
      )
      continue
    }
    const map = (object: KubeObject, change: Change) =>
      trigger.map(object).pipe(
        Effect.map((names) =>
          names.forEach((name) => dependencies.notify(keyOf(name, object.metadata.namespace), change)),
        ),
        retrying,
        Effect.provideService(Transport, { ...transport, namespace: object.metadata.namespace ?? inner.namespace }),
      )
    const watches = controller.triggered[index] ?? []
    const onChange = (change: Change): void => {
      if (isFrom(watches, change)) for (const object of statesOf(change)) fork(map(object, change))
    }
    if (watches[0] !== undefined) yield* listen(watches[0].resource, { onChange })
  }
  return FiberSet.awaitEmpty(mappings)
})
