import type { KubeError, Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { find } from "./internal/refs.ts"
import { syncError, withRun } from "./internal/Run.ts"
import { findAllMembers, type Member } from "./inventory/findMembers.ts"
import * as Inventory from "./inventory/Inventory.ts"
import { summarize } from "./lock/record.ts"
import type { SetOptions } from "./options.ts"
import type { SetStatus } from "./results.ts"
import type { SyncError } from "./SyncError.ts"
import { currentReadiness } from "./wait/judge.ts"

const withReadiness = Effect.fnUntraced(function* ({ ref, kind }: Member) {
  const found = yield* find(kind, ref)
  return found ? [{ ...ref, readiness: yield* currentReadiness(found) }] : []
})

/** A set's last run, and its members with their readiness now. It fails if there is no such set. */
export const status = (options: SetOptions): Effect.Effect<SetStatus, SyncError, Transport> =>
  withRun(
    options,
    Effect.fnUntraced(function* (run) {
      const { set, concurrency } = run
      const inventory = yield* Inventory.read(run)
      if (inventory === undefined) {
        return yield* syncError(run, { _tag: "Inventory" }, `no set ${set.name} in namespace ${set.namespace}`)
      }
      const unreadable = ({ message }: KubeError) =>
        syncError(run, { _tag: "Failed" }, `a member of the set "${set.name}" could not be read`, [message])
      const found = yield* findAllMembers(run, inventory)
      const members = yield* Effect.mapError(Effect.forEach(found, withReadiness, { concurrency }), unreadable)
      return { ...(yield* summarize(set, inventory.metadata)), members: members.flat() }
    }),
  )
