import type { ObjectMeta } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { lastRunAnnotation, lockOf } from "../lock/record.ts"
import type { SetSummary } from "../results.ts"
import type { SetIdentity } from "./membership.ts"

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
