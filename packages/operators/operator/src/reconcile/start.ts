import { KubeError, ObjectRef, Transport } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Formatter from "effect/Formatter"
import * as Predicate from "effect/Predicate"
import * as Random from "effect/Random"
import type * as Scope from "effect/Scope"
import { nameOfKey } from "../cache/refresh.ts"
import type { EventRecorder } from "../events/EventRecorder.ts"
import { monotonicMillis } from "../monotonic.ts"
import { checked, type OperatorError } from "../OperatorError.ts"
import { TimedOut } from "../queue/TimedOut.ts"
import * as WorkQueue from "../queue/WorkQueue.ts"
import type { BoundController } from "./bind.ts"
import { resyncMillis } from "./definition.ts"
import { Dependencies } from "./Dependencies.ts"
import { allKeys, enqueueOnChanges, enqueueOnTriggers, invalidateOwner, passPriority } from "./enqueue.ts"
import { controllerMetrics } from "./metrics.ts"
import { type ReconcileResult, Runner } from "./Runner.ts"
import { TerminalError } from "./TerminalError.ts"

/** A controller whose reconciles are running. */
export interface RunningController {
  readonly name: string
  readonly queue: WorkQueue.WorkQueue
  /** Waits until no trigger is working out which keys to add. */
  readonly triggersIdle: Effect.Effect<void>
}

const isTerminal = (cause: Cause.Cause<unknown>): boolean => Predicate.isTagged(Cause.squash(cause), "TerminalError")

export const describeError = (error: unknown): string =>
  error instanceof Error
    ? error.message || Formatter.format(Object.fromEntries(Object.entries(error)))
    : Formatter.format(error)

/** The message of these two says all. Any other error may have its reason in a field, a cause or its stack. */
const logFailure = (what: string, cause: Cause.Cause<unknown>): Effect.Effect<void> => {
  const error = Cause.squash(cause)
  const isPlain = KubeError.is(error) || (error instanceof TerminalError && error.cause === undefined)
  if (isPlain) return Effect.logError(`${what}: ${error.message}`)
  return Effect.logError(`${what}: ${describeError(error)}`, cause)
}

/** Starts a controller's work queue and what feeds it. They stop when the scope closes. */
export const start = Effect.fnUntraced(function* <R>(
  controller: BoundController<R>,
  events: EventRecorder,
): Effect.fn.Return<RunningController, OperatorError, R | Transport | Scope.Scope> {
  const { name, kind, options } = controller
  const clock = yield* Clock.Clock
  const context = yield* Effect.context()
  const { counters, time, activeWorkers, maxWorkers } = controllerMetrics(name)
  const dependencies = new Dependencies((key, change) => {
    invalidateOwner(controller, key, change)
    queue.addUnsafe(key)
  })
  const onWrongSkip = (object: ObjectRef.NamespacedName & { readonly kind: string }): Effect.Effect<void> => {
    counters.wrongSkips.updateUnsafe(1, context)
    return Effect.logWarning(`a resync changed ${ObjectRef.describe(object)} with a write that is otherwise skipped`)
  }
  const runner = new Runner(controller, yield* Transport, events, dependencies, onWrongSkip)
  /** The keys whose reconciles skip no write, until one has succeeded. */
  const resyncing = new Set<string>()
  const describe = (key: string): Record<string, unknown> => ({ controller: name, kind: kind.kind, ...nameOfKey(key) })

  const count = (exit: Exit.Exit<ReconcileResult, unknown>): Array<keyof typeof counters> => {
    if (Exit.isSuccess(exit)) return [exit.value.requeueAfter === undefined ? "success" : "requeueAfter"]
    if (isTerminal(exit.cause)) return ["error", "errors", "terminalErrors"]
    return Cause.hasDies(exit.cause) ? ["panics"] : []
  }

  const measured = (
    reconcile: Effect.Effect<ReconcileResult, unknown, R>,
  ): Effect.Effect<ReconcileResult, unknown, R> =>
    Effect.suspend(() => {
      const since = monotonicMillis(clock)
      activeWorkers.modifyUnsafe(1, context)
      return Effect.onExit(reconcile, (exit) =>
        Effect.sync(() => {
          activeWorkers.modifyUnsafe(-1, context)
          time.updateUnsafe((monotonicMillis(clock) - since) / 1000, context)
          for (const counter of count(exit)) counters[counter].updateUnsafe(1, context)
        }),
      )
    })

  const handler = (key: string): Effect.Effect<void, unknown, R> => {
    const isResync = resyncing.has(key)
    const endResync = Effect.sync(() => isResync && resyncing.delete(key))
    return Effect.flatMap(runner.prepare(key, isResync), (reconcile) => {
      if (reconcile === undefined) return Effect.asVoid(endResync)
      const attributes = describe(key)
      return measured(reconcile).pipe(
        Effect.withSpan(`reconcile ${kind.kind}`, { attributes, root: true }, { captureStackTrace: false }),
        Effect.flatMap(({ requeueAfter }) =>
          requeueAfter === undefined ? Effect.void : queue.addAfter(key, requeueAfter),
        ),
        Effect.catchCauseIf(isTerminal, (cause) => logFailure("the reconcile failed, and is not retried", cause)),
        Effect.tap(endResync),
        Effect.annotateLogs(attributes),
      )
    })
  }

  const onFailure = ({ key, cause, retryIn }: WorkQueue.KeyFailure): Effect.Effect<void> => {
    for (const counter of [counters.error, counters.errors]) counter.updateUnsafe(1, context)
    if (Cause.squash(cause) instanceof TimedOut) counters.timeouts.updateUnsafe(1, context)
    return Effect.annotateLogs(
      logFailure(`the reconcile failed, and is retried in ${Duration.format(retryIn)}`, cause),
      describe(key),
    )
  }

  // A series that starts at its first event hides that event from a dashboard's rate().
  for (const counter of Object.values(counters)) counter.updateUnsafe(0, context)
  activeWorkers.modifyUnsafe(0, context)
  maxWorkers.updateUnsafe(options.concurrency ?? 1, context)
  const queue: WorkQueue.WorkQueue = yield* WorkQueue.make({
    concurrency: options.concurrency,
    timeout: options.timeout,
    backoff: options.backoff,
    name,
    handler,
    onFailure,
  })
  yield* enqueueOnChanges(controller, dependencies, queue)
  const interval = yield* checked(resyncMillis(options))
  const resync = Effect.gen(function* () {
    yield* Effect.sleep(interval * (yield* Random.nextBetween(0.9, 1.1)))
    for (const key of allKeys(controller)) {
      resyncing.add(key)
      queue.addUnsafe(key, passPriority)
    }
  })
  yield* Effect.forkScoped(Effect.forever(resync))
  return {
    name,
    queue,
    triggersIdle: yield* Effect.annotateLogs(enqueueOnTriggers(controller, dependencies, queue), { controller: name }),
  }
})
