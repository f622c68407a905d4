// The lock, and the outcome of the last run, as the inventory stores them: see docs/sync.md.
import type { ObjectMeta } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { SetIdentity } from "../inventory/membership.ts"
import type { SetSummary } from "../results.ts"

export const lockAnnotation = "sync.kubeverb.dev/lock"
export const lastRunAnnotation = "sync.kubeverb.dev/last-run"

/** A lock that has not been renewed for this long can be taken over. */
export const leaseDurationSeconds = 15

export interface LockRecord {
  readonly id: string
  /** Who runs it, for people to read. */
  readonly holder: string
  readonly renewTime: string
  readonly leaseDurationSeconds: number
}

/** The lock that an inventory holds. A damaged one counts as a stranger's, and so expires. */
export const lockOf = (metadata: ObjectMeta | undefined): LockRecord | undefined => {
  const text = metadata?.annotations?.[lockAnnotation]
  if (!text) return undefined
  const parsed = Result.getOrUndefined(Result.try(() => JSON.parse(text) as Record<string, unknown> | null))
  const field = (name: string, otherwise: string): string =>
    typeof parsed?.[name] === "string" ? parsed[name] : otherwise
  const seconds = Number(parsed?.["leaseDurationSeconds"])
  return {
    id: field("id", ""),
    holder: field("holder", "an unknown holder"),
    renewTime: field("renewTime", ""),
    leaseDurationSeconds: seconds > 0 ? seconds : leaseDurationSeconds,
  }
}

/**
 * The ids of this process's runs that ended and could not release their lock. Such a lock is certain never to be renewed,
 * so the next run here need not wait for it to expire.
 */
export const abandonedLocks: Set<string> = new Set()

/** What an inventory says about the set's last run. */
export const summarize = (set: SetIdentity, metadata: ObjectMeta): Effect.Effect<SetSummary> =>
  Effect.map(Clock.currentTimeMillis, (now) => {
    // Taking and renewing the lock are writes by the set's manager, and the server records when that last wrote.
    const times = (metadata.managedFields ?? []).flatMap(({ manager, time }) => (manager === set.manager && time) || [])
    const lastSynced = times.sort().at(-1) ?? metadata.creationTimestamp ?? ""
    const summary = { set: set.name, namespace: set.namespace, lastSynced }
    const lock = lockOf(metadata)
    if (lock !== undefined) {
      const isLive = now - Date.parse(lock.renewTime) < lock.leaseDurationSeconds * 1000
      return { ...summary, lastRun: isLive ? "running" : "interrupted", holder: lock.holder }
    }
    const recorded = metadata.annotations?.[lastRunAnnotation]
    return {
      ...summary,
      lastRun: recorded === undefined ? "finished" : recorded === "failed" ? "failed" : "interrupted",
    }
  })
