import { type KubeError, ObjectRef, type Transport, type Verb } from "@kubeverb/core"
import { metadataOnly } from "@kubeverb/crud"
import type * as Cause from "effect/Cause"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import { listSelection } from "../cache/refresh.ts"
import type { Watch } from "../cache/Watch.ts"
import type { EventRecorder } from "../events/EventRecorder.ts"
import { listen } from "../reconcile/enqueue.ts"
import type { RunningController } from "../reconcile/start.ts"

/** An object whose reconciles keep failing. */
export interface FailingObject {
  readonly controller: string
  /** `NAMESPACE/NAME`, or `NAME`. */
  readonly key: string
  readonly cause: Cause.Cause<unknown>
}

/** The parts of an operator that run on the leader. */
export interface Workers {
  readonly controllers: ReadonlyArray<RunningController>
  readonly events: EventRecorder
}

/** A key that has failed this often in a row is left to its backoff. */
const maxEagerRetries = 5

/** Whether the server holds anything else than the watch has reported. */
const isBehind = ({ cache }: Watch): Verb<boolean> =>
  Effect.map(listSelection(cache, metadataOnly(cache.kind)), ({ items }) => {
    const watched = [...cache.states.values()].filter((state) => state.watched !== undefined)
    const differs = items.some(({ metadata }) => {
      const known = cache.stateOf(ObjectRef.key(metadata)).watched?.metadata
      return known?.resourceVersion !== metadata.resourceVersion || known?.uid !== metadata.uid
    })
    return differs || watched.length !== items.length
  })

/** Waits until the caches hold what the server does and no reconcile is due. It sleeps for nothing. */
export const waitUntilIdle = Effect.fnUntraced(function* (
  watches: ReadonlyArray<Watch>,
  { controllers, events }: Workers,
): Effect.fn.Return<ReadonlyArray<FailingObject>, KubeError, Transport> {
  let changed = Deferred.makeUnsafe<void>()
  const onChange = (): void => void Deferred.doneUnsafe(changed, Effect.void)
  const statuses = Effect.forEach(controllers, (controller) =>
    Effect.map(controller.queue.status, (status) => ({ ...controller, ...status })),
  )
  const settle = Effect.gen(function* () {
    for (;;) {
      yield* Effect.forEach(controllers, ({ triggersIdle, queue }) => Effect.andThen(triggersIdle, queue.idle))
      yield* events.idle
      changed = Deferred.makeUnsafe()
      if ((yield* Effect.forEach(watches, isBehind)).includes(true)) yield* Deferred.await(changed)
      const all = yield* statuses
      if (Deferred.isDoneUnsafe(changed) || all.some(({ ready, running }) => ready + running > 0)) continue
      const retries = all.flatMap(({ queue, failing }) =>
        failing.filter(({ failures }) => failures < maxEagerRetries).map(({ key }) => queue.add(key)),
      )
      if (retries.length === 0)
        return all.flatMap(({ name, failing }) => failing.map(({ key, cause }) => ({ controller: name, key, cause })))
      yield* Effect.all(retries)
    }
  })
  const listening = Effect.forEach(watches, ({ resource }) => listen(resource, { onChange, onInterrupted: onChange }))
  return yield* Effect.scoped(Effect.andThen(listening, settle))
})
