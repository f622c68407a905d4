import type { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { admit } from "./internal/admit.ts"
import * as Inventory from "./internal/inventory.ts"
import { preview } from "./internal/preview.ts"
import { prune } from "./internal/prune.ts"
import { start, tell } from "./internal/run.ts"
import { survey } from "./internal/survey.ts"
import { untilReady } from "./internal/wait.ts"
import { write } from "./internal/write.ts"
import type { Manifest, PlanOptions, SyncOptions } from "./options.ts"
import type { Report } from "./results.ts"
import type { SyncError } from "./SyncError.ts"

/**
 * Makes the cluster hold a set of objects. Every object is checked before the first write, and nothing is pruned until
 * all are applied and, with `wait`, ready. A run that stops at any point is completed by the next.
 */
export const sync = <M extends Manifest>(
  objects: ReadonlyArray<M>,
  options: SyncOptions,
): Effect.Effect<Report, SyncError, Transport> =>
  Effect.gen(function* () {
    const run = yield* start(options)
    const before = yield* Inventory.read(run)
    const items = yield* survey(run, objects)
    yield* admit(run, items)
    yield* tell(run, { _tag: "Phase", phase: "apply", total: items.length })

    if (options.dryRun) {
      yield* preview(run, items)
      const extent = Inventory.join(Inventory.extentOf(items.map(({ ref }) => ref)), before)
      if (options.prune) yield* prune(run, extent, items)
    } else {
      const { inventory, applied } = yield* write(run, items, before)
      if (options.wait) yield* untilReady(run, applied)
      if (options.prune) {
        const wanted = applied.map((item) => ({ ...item, live: item.stored }))
        yield* Inventory.narrow(run, inventory, yield* prune(run, inventory, wanted))
      }
    }
    return { results: run.results }
  })

/** What `sync` would do, with the fields that would change. It writes nothing: the server tries each object in a dry run. */
export const plan = <M extends Manifest>(
  objects: ReadonlyArray<M>,
  options: PlanOptions,
): Effect.Effect<Report, SyncError, Transport> => sync(objects, { ...options, dryRun: true })
