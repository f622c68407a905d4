import type { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { findMembers } from "./internal/find.ts"
import * as Inventory from "./internal/inventory.ts"
import { prune } from "./internal/prune.ts"
import { refTo } from "./internal/refs.ts"
import { start, stop } from "./internal/run.ts"
import { survey } from "./internal/survey.ts"
import type { Manifest, PlanOptions, SetOptions } from "./options.ts"
import type { ObjectRef } from "./results.ts"
import type { SyncError } from "./SyncError.ts"

/** The objects that a set has applied and that still exist. It fails rather than leave out a kind that it cannot list. */
export const members = (options: SetOptions): Effect.Effect<Array<ObjectRef>, SyncError, Transport> =>
  Effect.gen(function* () {
    const run = yield* start(options)
    const inventory = yield* Inventory.read(run)
    if (inventory === undefined) return []
    const found = yield* findMembers(run, inventory, [])
    if (found.unlisted.length === 0) return found.members.map(({ ref }) => ref)
    const errors = found.unlisted.map(({ groupKind, error }) => `${groupKind}: ${error.message}`)
    return yield* stop(run, { _tag: "Failed" }, `the members of the set "${options.set}" could not be listed`, errors)
  })

/** The members that a `sync` of these objects would prune. It needs only the rights to read. */
export const stale = <M extends Manifest>(
  objects: ReadonlyArray<M>,
  options: PlanOptions,
): Effect.Effect<Array<ObjectRef>, SyncError, Transport> =>
  Effect.gen(function* () {
    const run = yield* start({ ...options, prune: true, dryRun: true })
    const inventory = yield* Inventory.read(run)
    const items = yield* survey(run, objects)
    yield* prune(run, Inventory.join(Inventory.extentOf(items.map(({ ref }) => ref)), inventory), items)
    return run.results.filter(({ action }) => action === "pruned").map((ref) => refTo(ref, ref.namespace, ref.name))
  })
