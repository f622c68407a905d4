import { Check } from "@kubeverb/core"
import type * as Cause from "effect/Cause"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as FiberMap from "effect/FiberMap"
import * as Latch from "effect/Latch"
import type * as Scope from "effect/Scope"
import { monotonicMillis } from "../monotonic.ts"
import { checked, invalidOption, type OperatorError } from "../OperatorError.ts"
import { queueMetrics } from "./metrics.ts"
import { type QueueOptions, queueRules, queueSettings } from "./options.ts"
import { ReadyKeys } from "./ReadyKeys.ts"
import { TimedOut } from "./TimedOut.ts"

/** The options of `WorkQueue.make`. */
export interface WorkQueueOptions<E, R> extends QueueOptions {
  /** Names the queue in its metrics. */
  readonly name: string
  /** Does the work for one key. After a failure, a defect or a timeout, the key is added again with backoff. */
  readonly handler: (key: string) => Effect.Effect<unknown, E, R>
  /** Is told of each failure, and of the wait until the retry. By default it logs an error. */
  readonly onFailure?: ((failure: KeyFailure<E>) => Effect.Effect<void>) | undefined
}

/** A key whose last run failed. */
export interface KeyFailure<E = unknown> {
  readonly key: string
  readonly cause: Cause.Cause<E | Cause.TimeoutError>
  /** How many runs in a row have failed. */
  readonly failures: number
  readonly retryIn: Duration.Duration
}

/** What a work queue is doing. */
export interface QueueStatus<E = unknown> {
  /** How many keys wait for a worker. Those that wait for a timer are not counted. */
  readonly ready: number
  readonly running: number
  /** Keys that are still running 30 seconds after their timeout, because they cannot be interrupted. */
  readonly stuck: ReadonlyArray<string>
  readonly failing: ReadonlyArray<KeyFailure<E>>
}

/** A queue of keys, as in client-go. It holds a key once, and never runs one twice at the same time. */
export interface WorkQueue<E = unknown> {
  /** Has a key run, and run again if it is running now. A higher `priority` than the default of 0 goes first, but starves no other. */
  readonly add: (key: string, priority?: number) => Effect.Effect<void>
  /** As `add`, for a callback that is not an Effect. */
  readonly addUnsafe: (key: string, priority?: number) => void
  /** Adds a key later. A key has one timer, the earliest, and it is cancelled when the key runs. */
  readonly addAfter: (key: string, delay: Duration.Input) => Effect.Effect<void>
  /** Waits until no key is ready or running. It does not wait for timers. */
  readonly idle: Effect.Effect<void>
  /** Reading it also brings the metrics of running keys up to date. */
  readonly status: Effect.Effect<QueueStatus<E>>
}

const problemWith = Check.options<WorkQueueOptions<unknown, unknown>>({
  ...queueRules,
  name: true,
  handler: true,
  onFailure: true,
})

const stuckAfterMillis = 30_000

const logFailure = ({ key, cause, retryIn }: KeyFailure): Effect.Effect<void> =>
  Effect.logError(`${key} failed, and is retried in ${Duration.format(retryIn)}`, cause)

/** Starts a work queue, which runs until the scope closes. All its waiting is on Effect's Clock. */
export const make = Effect.fnUntraced(function* <E, R>(
  options: WorkQueueOptions<E, R>,
): Effect.fn.Return<WorkQueue<E>, OperatorError, R | Scope.Scope> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* invalidOption(problem)
  const { handler, onFailure = logFailure } = options
  const { concurrency, timeout, minBackoff, maxBackoff } = yield* checked(queueSettings(options))
  const clock = yield* Clock.Clock
  const context = yield* Effect.context()
  const metrics = queueMetrics(options.name)
  const ready = new ReadyKeys((priority, change) => metrics.depth(priority).modifyUnsafe(change, context))
  /** `again` is the priority with which the key was added while it ran. */
  const running = new Map<string, { readonly since: number; again?: number }>()
  const failing = new Map<string, KeyFailure<E>>()
  const dueAt = new Map<string, number>()
  const timers = yield* FiberMap.make<string>()
  const hasWork = Latch.makeUnsafe(false)
  const isIdle = Latch.makeUnsafe(true)

  const addUnsafe = (key: string, priority = 0): void => {
    const run = running.get(key)
    if (run !== undefined) run.again = Math.max(run.again ?? priority, priority)
    else if (ready.add(key, priority, monotonicMillis(clock))) {
      metrics.adds.updateUnsafe(1, context)
      isIdle.closeUnsafe()
      hasWork.openUnsafe()
    }
  }

  const addAfter = (key: string, delay: Duration.Input): Effect.Effect<void> =>
    Effect.suspend(() => {
      const due = monotonicMillis(clock) + Duration.toMillis(delay)
      if (due >= (dueAt.get(key) ?? Infinity)) return Effect.void
      dueAt.set(key, due)
      const timer = Effect.map(clock.sleep(Duration.fromInputUnsafe(delay)), () => {
        dueAt.delete(key)
        addUnsafe(key)
      })
      return Effect.asVoid(FiberMap.run(timers, key, Effect.setContext(timer, context)))
    })

  const retry = (key: string, cause: KeyFailure<E>["cause"]): Effect.Effect<void> => {
    const failures = (failing.get(key)?.failures ?? 0) + 1
    const retryIn = Duration.millis(Math.min(minBackoff * 2 ** (failures - 1), maxBackoff))
    const failure = { key, cause, failures, retryIn }
    failing.set(key, failure)
    metrics.retries.updateUnsafe(1, context)
    // The backoff replaces whatever timer the failed run had set.
    dueAt.delete(key)
    return Effect.andThen(addAfter(key, retryIn), () => onFailure(failure))
  }

  const finish = (key: string): void => {
    const { since = 0, again } = running.get(key) ?? {}
    running.delete(key)
    metrics.workTime.updateUnsafe((monotonicMillis(clock) - since) / 1000, context)
    if (again !== undefined) addUnsafe(key, again)
    if (ready.size > 0) hasWork.openUnsafe()
    else if (running.size === 0) isIdle.openUnsafe()
  }

  const timedOut = new TimedOut(`it ran for longer than ${Duration.format(Duration.millis(timeout))}`)
  const run = (key: string): Effect.Effect<void, never, R> =>
    (dueAt.delete(key) ? FiberMap.remove(timers, key) : Effect.void).pipe(
      Effect.andThen(() => handler(key)),
      Effect.timeoutOrElse({ duration: timeout, orElse: () => Effect.fail(timedOut) }),
      Effect.exit,
      Effect.flatMap((exit) =>
        Exit.isFailure(exit) ? retry(key, exit.cause) : Effect.sync(() => void failing.delete(key)),
      ),
      Effect.ensuring(Effect.sync(() => finish(key))),
    )

  const dispatch = Effect.suspend(() => {
    const next = running.size < concurrency ? ready.take() : undefined
    if (next === undefined) {
      hasWork.closeUnsafe()
      return hasWork.await
    }
    const now = monotonicMillis(clock)
    running.set(next.key, { since: now })
    metrics.waitTime.updateUnsafe((now - next.since) / 1000, context)
    return Effect.asVoid(Effect.forkChild(run(next.key)))
  })
  for (const counter of [metrics.adds, metrics.retries, metrics.depth(0)]) counter.updateUnsafe(0, context)
  yield* Effect.addFinalizer(() => Effect.sync(() => metrics.depths.forEach((gauge) => gauge.updateUnsafe(0, context))))
  yield* Effect.forkScoped(Effect.forever(dispatch))

  const status = Effect.sync((): QueueStatus<E> => {
    const now = monotonicMillis(clock)
    const ages = Array.from(running, ([key, { since }]) => ({ key, age: now - since }))
    metrics.longestRunning.updateUnsafe(ages.reduce((most, { age }) => Math.max(most, age), 0) / 1000, context)
    metrics.unfinished.updateUnsafe(ages.reduce((sum, { age }) => sum + age, 0) / 1000, context)
    const stuck = ages.filter(({ age }) => age > timeout + stuckAfterMillis).map(({ key }) => key)
    return { ready: ready.size, running: running.size, stuck, failing: [...failing.values()] }
  })

  return {
    add: (key, priority) => Effect.sync(() => addUnsafe(key, priority)),
    addUnsafe,
    addAfter,
    idle: isIdle.await,
    status,
  }
})
