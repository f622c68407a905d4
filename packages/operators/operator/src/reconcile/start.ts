import { KubeError, ObjectRef, Transport } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Formatter from "effect/Formatter"
import * as LogLevel from "effect/LogLevel"
import * as Predicate from "effect/Predicate"
import * as Random from "effect/Random"
import type * as Scope from "effect/Scope"
import * as Tracer from "effect/Tracer"
import { nameOfKey } from "../cache/refresh.ts"
import type { EventRecorder } from "../events/EventRecorder.ts"
import { monotonicMillis } from "../monotonic.ts"
import { checked, type OperatorError } from "../OperatorError.ts"
import { TimedOut } from "../queue/TimedOut.ts"
import * as WorkQueue from "../queue/WorkQueue.ts"
import type { BoundController } from "./bind.ts"
import { Causes } from "./Causes.ts"
import { resyncMillis } from "./definition.ts"
import { Dependencies } from "./Dependencies.ts"
import { allKeys, enqueueOnChanges, enqueueOnTriggers, invalidateOwner, passPriority } from "./enqueue.ts"
import { controllerMetrics } from "./metrics.ts"
import { Outcome } from "./Outcome.ts"
import { Runner } from "./Runner.ts"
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
  const isDebugging = yield* LogLevel.isEnabled("Debug")
  const isTracing = (yield* Tracer.Tracer) !== Tracer.nativeTracer
  const causes = new Causes(isDebugging || isTracing)
  const enqueue = causes.feeding(() => queue)
  const dependencies = new Dependencies((key, change) => {
    invalidateOwner(controller, key, change)
    enqueue(key, change)
  })
  const onWrongSkip = (object: ObjectRef.NamespacedName & { readonly kind: string }): Effect.Effect<void> => {
    counters.wrongSkips.updateUnsafe(1, context)
    return Effect.logWarning(`a resync changed ${ObjectRef.describe(object)} with a write that is otherwise skipped`)
  }
  const runner = new Runner(controller, yield* Transport, events, dependencies, onWrongSkip)
  /** The keys whose reconciles skip no write, until one has succeeded. */
  const resyncing = new Set<string>()
  const describe = (key: string): Record<string, unknown> => ({ controller: name, kind: kind.kind, ...nameOfKey(key) })

  const count = (exit: Exit.Exit<unknown, unknown>, outcome: Outcome): Array<keyof typeof counters> => {
    if (Exit.isSuccess(exit)) return [outcome.requeueAfter === undefined ? "success" : "requeueAfter"]
    if (isTerminal(exit.cause)) return ["error", "errors", "terminalErrors"]
    return Cause.hasDies(exit.cause) ? ["panics"] : []
  }

  const measured = (reconcile: Effect.Effect<unknown, unknown, R>, outcome: Outcome): typeof reconcile =>
    Effect.suspend(() => {
      const since = monotonicMillis(clock)
      activeWorkers.modifyUnsafe(1, context)
      return Effect.onExit(reconcile, (exit) => {
        activeWorkers.modifyUnsafe(-1, context)
        time.updateUnsafe((monotonicMillis(clock) - since) / 1000, context)
        for (const counter of count(exit, outcome)) counters[counter].updateUnsafe(1, context)
        return outcome.log(Exit.isSuccess(exit), isDebugging)
      })
    })

  const requeue = (key: string, { requeueAfter }: Outcome): Effect.Effect<void> => {
    if (requeueAfter === undefined) return Effect.void
    causes.setTimer(key, "the timer of requeueAfter")
    return queue.addAfter(key, requeueAfter)
  }

  const handler = (key: string): Effect.Effect<void, unknown, R> => {
    const cause = causes.take(key)
    const outcome = new Outcome()
    const isResync = resyncing.has(key)
    const annotations = describe(key)
    const attributes = { ...annotations, cause }
    const run = (reconcile: Effect.Effect<unknown, unknown, R> | string): Effect.Effect<void, unknown, R> => {
      if (typeof reconcile === "string") return Effect.logDebug(`passed over, since ${reconcile}`)
      const logged = isDebugging ? Effect.andThen(Effect.logDebug(`reconciling, for: ${cause}`), reconcile) : reconcile
      return measured(logged, outcome).pipe(
        Effect.withSpan(`reconcile ${kind.kind}`, { attributes, root: true }, { captureStackTrace: false }),
        Effect.flatMap(() => requeue(key, outcome)),
        Effect.catchCauseIf(isTerminal, (failure) => logFailure("the reconcile failed, and is not retried", failure)),
      )
    }
    return runner.prepare(key, outcome, isResync).pipe(
      Effect.flatMap(run),
      Effect.tap(() => Effect.sync(() => isResync && resyncing.delete(key))),
      Effect.annotateLogs(annotations),
    )
  }

  const onFailure = ({ key, cause, failures, retryIn }: WorkQueue.KeyFailure): Effect.Effect<void> => {
    causes.setTimer(key, `retry ${failures}`)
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
  yield* enqueueOnChanges(controller, dependencies, enqueue)
  const interval = yield* checked(resyncMillis(options))
  const resync = Effect.gen(function* () {
    yield* Effect.sleep(interval * (yield* Random.nextBetween(0.9, 1.1)))
    for (const key of allKeys(controller)) {
      resyncing.add(key)
      enqueue(key, "the resync", passPriority)
    }
  })
  yield* Effect.forkScoped(Effect.forever(resync))
  return {
    name,
    queue,
    triggersIdle: yield* Effect.annotateLogs(enqueueOnTriggers(controller, dependencies, enqueue), {
      controller: name,
    }),
  }
})
