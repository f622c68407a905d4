// Maps the changes that the cache sees, and the explicit triggers, to keys of the work queue.
import { Kind, type KubeObject, ObjectRef, Transport } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import * as Schedule from "effect/Schedule"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { cachedSend } from "../cache/cachedSend.ts"
import type { Change } from "../cache/Echoes.ts"
import { groupResource, type Source } from "../cache/Source.ts"
import type { WorkQueue } from "../queue/WorkQueue.ts"
import type { BoundController } from "./bind.ts"
import type { Dependencies } from "./Dependencies.ts"
import { nameOfKey, writerId } from "./Runner.ts"

/** The objects that were there at the start yield to those that have just changed. */
const initialPriority = -100

const statesOf = ({ previous, current }: Change): Array<KubeObject> =>
  [previous, current].filter((each) => each !== undefined)

const listen = (source: Source, listener: (change: Change) => void): Effect.Effect<unknown, never, Scope.Scope> =>
  Effect.acquireRelease(
    Effect.sync(() => source.listeners.add(listener)),
    () => Effect.sync(() => source.listeners.delete(listener)),
  )

const keyFor = ({ primary }: BoundController<unknown>, name: string, namespace: string | undefined): string =>
  primary[0]?.kind.scope === "Cluster" ? name : ObjectRef.key({ namespace, name })

/** Enqueues each object now, and then whenever it, a child of it or something that its last reconcile read has changed. */
export const enqueueOnChanges = Effect.fnUntraced(function* (
  controller: BoundController<unknown>,
  dependencies: Dependencies,
  queue: WorkQueue,
): Effect.fn.Return<void, never, Scope.Scope> {
  const { kind, primary, owned, cache } = controller
  const ownerOf = ({ metadata }: KubeObject): Array<string> =>
    (metadata.ownerReferences ?? [])
      .filter((owner) => owner.controller && owner.kind === kind.kind && Kind.group(owner) === Kind.group(kind))
      .map(({ name }) => keyFor(controller, name, metadata.namespace))

  // A child usually goes because its owner has. If the owner's watch is behind, a reconcile would bring the child back, for
  // the garbage collector to delete again, over and over. So that reconcile first reads its object from the server.
  const doubt = (key: string): void => {
    const name = nameOfKey(key)
    for (const source of primary) if (source.get(name) !== undefined) source.unsure.set(key, name)
  }

  // All sources, since a read that went to the server can still be woken by another controller's watch.
  for (const source of cache.all) {
    const resource = groupResource(source.kind)
    const isPrimary = primary.includes(source)
    const isOwned = owned.includes(source)
    yield* listen(source, (change) => {
      for (const object of statesOf(change)) {
        const keys = [
          ...(isPrimary ? [ObjectRef.key(object.metadata)] : []),
          ...(isOwned ? ownerOf(object) : []),
          ...dependencies.dependentsOf(resource, object),
        ]
        // A deleted object's key runs once more, to drop what is kept for it.
        const isEcho = (key: string): boolean =>
          change.writer === writerId(controller, key) && !(isPrimary && !change.current)
        if (isOwned && change.current === undefined && change.writer === undefined) ownerOf(object).forEach(doubt)
        for (const key of keys) if (!isEcho(key)) queue.addUnsafe(key)
      }
    })
  }
  for (const source of primary) {
    for (const { metadata } of source.list(source.query)) queue.addUnsafe(ObjectRef.key(metadata), initialPriority)
  }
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
  queue: WorkQueue,
): Effect.fn.Return<Effect.Effect<void>, never, R | Transport | Scope.Scope> {
  const inner = yield* Transport
  const transport = { ...inner, send: cachedSend(controller.cache, inner) }
  const add = (
    { name, namespace }: ObjectRef.NamespacedName,
    fallback?: string,
    writer?: string,
  ): Effect.Effect<void> => {
    const key = keyFor(controller, name, namespace ?? fallback ?? inner.namespace)
    return writer === writerId(controller, key) ? Effect.void : queue.add(key)
  }
  const mappings = yield* FiberSet.make()
  const fork = yield* FiberSet.runtime(mappings)<R | Transport | Scope.Scope>()

  for (const [index, trigger] of (controller.options.triggers ?? []).entries()) {
    if (trigger._tag === "Stream") {
      yield* Effect.forkScoped(
        Effect.provideService(restarting(Stream.runForEach(trigger.stream, (name) => add(name))), Transport, transport),
      )
      continue
    }
    const map = (object: KubeObject, writer: string | undefined) =>
      trigger.map(object).pipe(
        Effect.flatMap((names) =>
          Effect.forEach(names, (name) => add(name, object.metadata.namespace, writer), { discard: true }),
        ),
        retrying,
        Effect.provideService(Transport, { ...transport, namespace: object.metadata.namespace ?? inner.namespace }),
      )
    for (const source of controller.triggered[index] ?? []) {
      yield* listen(source, (change) => statesOf(change).forEach((object) => fork(map(object, change.writer))))
    }
  }
  return FiberSet.awaitEmpty(mappings)
})
