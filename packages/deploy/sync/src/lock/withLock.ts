import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Result from "effect/Result"
import * as Schedule from "effect/Schedule"
import { backoff } from "../internal/backpressure.ts"
import { emit, type Run, type Step, syncError } from "../internal/Run.ts"
import * as Inventory from "../inventory/Inventory.ts"
import type { Progress } from "../results.ts"
import { fence } from "./fence.ts"
import { Lock } from "./Lock.ts"
import { makeWaitForLock } from "./waitForLock.ts"

/** How long an interrupted run tries to release its lock. A signal must not leave the user waiting on a dead server. */
const releaseTimeout = "300 millis"

/** What a run has worked out before it takes the lock. */
export interface Prepared {
  /** Where the run is going to put members. `undefined` if it needs no inventory, and so no lock. */
  readonly extent: Inventory.Extent | undefined
  /** What the inventory gets along with the lock. */
  readonly annotations?: Inventory.Annotations | undefined
}

/**
 * Runs `prepare` once the lock is free, and `commit` while holding it. The lock is taken only if the inventory has not
 * changed since before `prepare`, which proves that no other run has written meanwhile; otherwise `prepare` runs again.
 * So a set that is refused causes no write at all, and taking the lock costs no request of its own.
 */
export const withLock = <P extends Prepared>(
  run: Run,
  steps: {
    readonly prepare: (run: Run, inventory: Inventory.Inventory | undefined) => Step<P>
    readonly commit: (run: Run, prepared: P, lock: Lock) => Step<void>
    /** Runs if the lock could not be written. */
    readonly onLockError?: (prepared: P) => Effect.Effect<unknown>
  },
): Step<void> =>
  Effect.suspend(() => {
    const lock = new Lock(run)
    const waitForLock = makeWaitForLock(run)

    /** Returns `undefined` if the inventory has changed meanwhile. */
    const attempt = Effect.gen(function* () {
      const inventory = yield* waitForLock
      // An attempt that has to be repeated must not have reported anything.
      const events: Array<Progress> = []
      const onProgress = (event: Progress) => Effect.sync(() => void events.push(event))
      const report = Effect.suspend(() => Effect.forEach(events, (event) => emit(run, event)))
      run.results.length = 0

      const prepared = yield* Effect.result(
        steps.prepare({ ...run, options: { ...run.options, onProgress } }, inventory),
      )
      if (Result.isFailure(prepared)) {
        const latest = yield* Effect.orElseSucceed(Inventory.read(run), () => inventory)
        if (latest?.metadata.resourceVersion !== inventory?.metadata.resourceVersion) return undefined
        return yield* Effect.andThen(report, prepared.failure)
      }
      const { extent, annotations } = prepared.success
      const onError = () => Effect.andThen(report, steps.onLockError?.(prepared.success) ?? Effect.void)
      const isTaken =
        extent === undefined || (yield* Effect.tapError(lock.take(inventory, extent, annotations), onError))
      return isTaken ? { prepared: prepared.success, report } : undefined
    })

    return Effect.gen(function* () {
      const schedule = Schedule.upTo(backoff(15, 800), { duration: run.timeout })
      const acquired = yield* Effect.repeat(attempt, { until: (each): boolean => each !== undefined, schedule })
      if (acquired === undefined) {
        const problem = `the set "${run.set.name}" could not be locked in ${Duration.format(run.timeout)}`
        const cause = `the ConfigMap ${run.set.namespace}/${run.set.inventory} keeps changing`
        return yield* syncError({ results: [] }, { _tag: "Inventory" }, `${problem}, as ${cause}`)
      }
      yield* Effect.forkScoped(lock.keepRenewed)
      yield* acquired.report
      yield* fence(run, lock, steps.commit({ ...run, confirmLock: lock.confirm }, acquired.prepared, lock))
    }).pipe(
      Effect.scoped,
      Effect.tapError(() => lock.abandon("failed")),
      Effect.onExit((exit) =>
        Exit.hasInterrupts(exit) || Exit.hasDies(exit)
          ? Effect.asVoid(Effect.timeoutOption(Effect.interruptible(lock.abandon("interrupted")), releaseTimeout))
          : Effect.void,
      ),
    )
  })
