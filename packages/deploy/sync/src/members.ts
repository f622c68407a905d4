import { ObjectRef, type Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { withRun } from "./internal/Run.ts"
import { findAllMembers } from "./inventory/findMembers.ts"
import * as Inventory from "./inventory/Inventory.ts"
import type { Manifest, PlanOptions, SetOptions } from "./options.ts"
import { prune } from "./prune/prune.ts"
import { readItems } from "./read/readItems.ts"
import type { SyncError } from "./SyncError.ts"

/** The objects that a set has applied and that still exist. It fails rather than leave out a kind that it cannot list. */
export const members = (options: SetOptions): Effect.Effect<Array<ObjectRef>, SyncError, Transport> =>
  withRun(
    options,
    Effect.fnUntraced(function* (run) {
      const inventory = yield* Inventory.read(run)
      return inventory === undefined ? [] : (yield* findAllMembers(run, inventory)).map(({ ref }) => ref)
    }),
  )

/** The members that a `sync` of these objects would prune. It needs only the rights to read. */
export const stale = <M extends Manifest>(
  objects: ReadonlyArray<M>,
  options: PlanOptions,
): Effect.Effect<Array<ObjectRef>, SyncError, Transport> =>
  withRun(
    { ...options, prune: true, dryRun: true },
    Effect.fnUntraced(function* (run) {
      const inventory = yield* Inventory.read(run)
      const { items, skippedHooks } = yield* readItems(run, objects, inventory !== undefined)
      yield* prune(run, Inventory.join(Inventory.extentOf(items), inventory), items, { skippedHooks })
      return run.results.filter(({ action }) => action === "pruned").map((ref) => ObjectRef.to(ref, ref))
    }),
  )
