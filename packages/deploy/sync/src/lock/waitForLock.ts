import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Random from "effect/Random"
import { type Run, type Step, syncError } from "../internal/Run.ts"
import * as Inventory from "../inventory/Inventory.ts"
import { abandonedLocks, lockOf } from "./record.ts"
import { isCalledBy } from "./reentrancy.ts"

/** A lock that names a longer lease than this is waited for only until the timeout. */
const maxLeaseSeconds = 60

/**
 * Gives an effect that reads the inventory until its lock is free or has expired. All runs of that effect share one
 * timeout. As in client-go's leader election, a lock expires by this machine's clock, counted from when it was last seen
 * to change, so the clocks of two machines need not agree. The timeout ends the wait only once the lock has been seen
 * to change: until then its holder may be dead, and a run with a short timeout would never outlast the lease.
 */
export const makeWaitForLock = (run: Run): Step<Inventory.Inventory | undefined> => {
  let seen: { readonly id: string; readonly renewTime: string; readonly at: number } | undefined
  let waitingSince: number | undefined
  let hasChanged = false
  let mayTake: boolean | undefined
  return Effect.gen(function* () {
    for (let pause = 50; ; pause = Math.min(pause * 2, 1000)) {
      const inventory = yield* Inventory.read(run)
      const lock = lockOf(inventory?.metadata)
      if (lock === undefined || abandonedLocks.has(lock.id) || (yield* isCalledBy(lock.id))) return inventory
      // A user who may create the inventory but not patch it leaves a lock behind, and can never take that over.
      if (!(mayTake ??= yield* Inventory.mayPatch(run))) return inventory

      const now = yield* Clock.currentTimeMillis
      const locked = `the set "${run.set.name}" is locked by ${lock.holder}`
      if (lock.id !== seen?.id) yield* Effect.logWarning(`${locked}: waiting for that run to end`)
      if (lock.id !== seen?.id || lock.renewTime !== seen.renewTime) {
        hasChanged = seen !== undefined
        seen = { ...lock, at: now }
      }
      if (now - seen.at >= lock.leaseDurationSeconds * 1000) return inventory
      const isLate = now - (waitingSince ??= now) >= Duration.toMillis(run.timeout)
      if (isLate && (hasChanged || lock.leaseDurationSeconds > maxLeaseSeconds)) {
        const waited = `still after ${Duration.format(run.timeout)}, so nothing was written`
        return yield* syncError(run, { _tag: "Inventory" }, `${locked}, ${waited}`)
      }
      yield* Effect.sleep(pause * (yield* Random.nextBetween(0.5, 1)))
    }
  })
}
