import type { ObjectRef, Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { withRun } from "./internal/Run.ts"
import { findAllMembers } from "./inventory/findMembers.ts"
import * as Inventory from "./inventory/Inventory.ts"
import type { Manifest, PlanOptions, SetOptions } from "./options.ts"
import { findStale } from "./prune/prune.ts"
import { readItems, resolveItems } from "./read/readItems.ts"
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
    { ...options, prune: true },
    Effect.fnUntraced(function* (run) {
      const inventory = yield* Inventory.read(run)
      const resolved = yield* resolveItems(run, objects)
      const items = yield* readItems(run, resolved.objects, inventory !== undefined)
      const spared = resolved.hooks.map(({ ref }) => ref)
      return (yield* findStale(run, inventory, items, spared)).map(({ ref }) => ref)
    }),
  )
