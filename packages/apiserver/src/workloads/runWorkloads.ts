import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { systemUser } from "../auth/User.ts"
import type { Timing } from "../options.ts"
import { showTime } from "../schema/scalars.ts"
import type { Server } from "../Server.ts"
import type { Task } from "../Task.ts"
import { affectedBy, keyOf, mayAdmitMore } from "./affectedBy.ts"
import { ensureNode, removePodsOf } from "./nodes.ts"
import type { Run } from "./Reconciler.ts"
import { reconcilers } from "./reconcilers.ts"
import { type Key, WorkQueue } from "./WorkQueue.ts"

/** After this many objects in a row, the worker lets other fibers run. */
const batchSize = 1000

/**
 * Starts the workload controllers, the scheduler and the kubelet, in one fiber that lasts as long as the scope. It has
 * the services of the caller: a request only adds to its queue. It returns a function that has every pod looked at again.
 * Once everything has rolled out it keeps no timer and changes no object, which a simulation relies on to come to rest.
 */
export const runWorkloads = Effect.fnUntraced(function* (
  server: Server,
  timing: Timing,
): Effect.fn.Return<() => void, never, Scope.Scope> {
  const { store } = server
  const clock = yield* Clock.Clock
  const queue = new WorkQueue()
  /** When each step of `Run.hasWaited` began, by the object's uid. */
  const waits = new Map<string | undefined, Map<string, number>>()
  let wake: (() => void) | undefined

  const runFor = (key: Key, uid?: string): Run => {
    const now = clock.currentTimeMillisUnsafe()
    const hasCome = (time: number): boolean => {
      if (time > now) queue.addAt(key, time)
      return time <= now
    }
    return {
      server,
      store,
      timing,
      now: showTime(now),
      user: systemUser,
      hasPassed: (seconds, since) => since === undefined || hasCome(Date.parse(since) + seconds * 1000),
      hasWaited: (millis, step) => {
        const steps = waits.get(uid) ?? new Map<string, number>()
        const began = steps.get(step) ?? now
        waits.set(uid, steps.set(step, began))
        return hasCome(began + millis)
      },
      retryWhenAdmissionChanges: () => queue.addRefused(key),
    }
  }

  function* reconcile(key: Key): Task<void> {
    const { storage, namespace, name } = key
    if (storage === "nodes" && !store.get(storage, "", name)) yield* removePodsOf(runFor(key), name)
    for (const reconciler of reconcilers.get(storage) ?? []) {
      const object = store.get(storage, namespace, name)?.object
      if (object) yield* reconciler(runFor(key, object.metadata.uid), object as never)
    }
    yield* server.controllers.run(runFor(key))
  }

  const drain = Effect.gen(function* () {
    queue.advance(clock.currentTimeMillisUnsafe())
    for (let count = 1; !queue.isEmpty; count++) {
      yield* reconcile(queue.take() as Key)
      if (count % batchSize === 0) yield* Effect.yieldNow
    }
  }).pipe(Effect.catchDefect((defect) => Effect.logError("A workload controller of the mock failed:", defect)))

  // `wake` is called in the middle of a write, so the worker yields before it touches the store.
  const changed = Effect.callback<void>((resume) => {
    if (!queue.isEmpty) return resume(Effect.yieldNow)
    wake = () => {
      wake = undefined
      resume(Effect.yieldNow)
    }
    return Effect.sync(() => (wake = undefined))
  })

  const idle = Effect.suspend(() => {
    const delay = queue.nextTime - clock.currentTimeMillisUnsafe()
    return Number.isFinite(delay) ? Effect.raceFirst(changed, Effect.sleep(Math.max(delay, 0))) : changed
  })

  const addAll = (storage: string): void => {
    for (const { object } of store.list(storage, "")) queue.add(keyOf(storage, object))
    if (!queue.isEmpty) wake?.()
  }

  yield* ensureNode(runFor({ storage: "nodes", namespace: "", name: "" }))
  for (const storage of reconcilers.keys()) addAll(storage)
  store.observers.add((change) => {
    if (change.after === undefined) waits.delete(change.entry.object.metadata.uid)
    for (const key of affectedBy(store, change)) if (reconcilers.has(key.storage)) queue.add(key)
    if (mayAdmitMore(change)) queue.retryRefused()
    if (!queue.isEmpty) wake?.()
  })
  const worker = Effect.forever(Effect.andThen(drain, idle), { disableYield: true })
  yield* Effect.forkScoped(worker, { startImmediately: true })
  return () => addAll("pods")
})
