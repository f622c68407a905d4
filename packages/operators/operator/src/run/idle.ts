import { type KubeError, ObjectRef, type Transport, type Verb } from "@kubeverb/core"
import { metadataOnly } from "@kubeverb/crud"
import * as Cause from "effect/Cause"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import { listSelection } from "../cache/refresh.ts"
import type { Watch } from "../cache/Watch.ts"
import type { EventRecorder } from "../events/EventRecorder.ts"
import { OperatorError } from "../OperatorError.ts"
import { listen } from "../reconcile/enqueue.ts"
import { describeError, type RunningController } from "../reconcile/start.ts"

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
const differs = ({ cache }: Watch): Verb<boolean> =>
  Effect.map(listSelection(cache, metadataOnly(cache.kind)), ({ items }) => {
    const watched = [...cache.states.values()].filter((state) => state.watched !== undefined)
    const hasChanged = items.some(({ metadata }) => {
      const known = cache.stateOf(ObjectRef.key(metadata)).watched?.metadata
      return known?.resourceVersion !== metadata.resourceVersion || known?.uid !== metadata.uid
    })
    return hasChanged || watched.length !== items.length || cache.reached === undefined
  })

/** The same, or its kind or its namespace has come or gone, which the watch is then told at once. */
const isBehind = (watch: Watch): Verb<boolean> =>
  differs(watch).pipe(
    Effect.catchIf(
      (error) => watch.tolerates(error),
      () => Effect.sync(() => watch.refusal === undefined),
    ),
    Effect.tap((isSo) => Effect.sync(() => isSo && watch.recheck())),
  )

/** The error of `idle`. */
export const stillFailing = ([first, ...more]: readonly [FailingObject, ...Array<FailingObject>]): OperatorError => {
  const cause = Cause.squash(first.cause)
  const others = more.length === 0 ? "" : `, as do ${more.length} more`
  const message = `the reconcile of ${first.controller} for ${first.key} keeps failing${others}: ${describeError(cause)}`
  return new OperatorError({ reason: { _tag: "ReconcileFailed" }, message, cause })
}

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
