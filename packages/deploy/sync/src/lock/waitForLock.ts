import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { backoff } from "../internal/backpressure.ts"
import { isCalledBy, type Run, type Step, syncError } from "../internal/Run.ts"
import * as Inventory from "../inventory/Inventory.ts"
import { abandonedLocks, lockOf } from "./record.ts"

/** A lock that names a longer lease than this is waited for only until the timeout. */
const maxLeaseSeconds = 60

/**
 * Returns an effect that reads the inventory until its lock is free or has expired. All runs of that effect share one
 * timeout. As in client-go's leader election, a lock expires by this machine's clock, counted from when it was last seen
 * to change, so the clocks of two machines need not agree. The timeout ends the wait only once the lock has been seen
 * to change: until then its holder may be dead, and a run with a short timeout would never outlast the lease.
 */
export const makeWaitForLock = (run: Run): Step<Inventory.Inventory | undefined> => {
  let seen: { readonly id: string; readonly renewTime: string; readonly at: number } | undefined
  let waitingSince: number | undefined
  let hasChanged = false
  let mayTake: boolean | undefined
  const mayGoAhead = Effect.fnUntraced(function* (inventory: Inventory.Inventory | undefined) {
    const lock = lockOf(inventory?.metadata)
    if (lock === undefined || abandonedLocks.has(lock.id)) return true
    const locked = `the set "${run.set.name}" is locked by ${lock.holder}`
    const giveUp = (why: string) => syncError(run, { _tag: "Inventory" }, `${locked}, ${why}, so nothing was written`)
    if (yield* isCalledBy(lock.id))
      return yield* giveUp("whose onProgress or middleware started this run and waits for it")
    // A user who may create the inventory but not patch it leaves a lock behind, and can never take that over.
    mayTake ??= yield* Inventory.mayPatch(run)
    if (!mayTake) return true

    const now = yield* Clock.currentTimeMillis
    if (lock.id !== seen?.id) yield* Effect.logWarning(`${locked}: waiting for that run to end`)
    if (lock.id !== seen?.id || lock.renewTime !== seen.renewTime) {
      hasChanged = seen !== undefined
      seen = { ...lock, at: now }
    }
    if (now - seen.at >= lock.leaseDurationSeconds * 1000) return true
    waitingSince ??= now
    const isLate = now - waitingSince >= Duration.toMillis(run.timeout)
    const mayLast = hasChanged || lock.leaseDurationSeconds > maxLeaseSeconds
    return isLate && mayLast ? yield* giveUp(`still after ${Duration.format(run.timeout)}`) : false
  })
  return Effect.repeat(Inventory.read(run), { until: mayGoAhead, schedule: backoff(40, 800) })
}
