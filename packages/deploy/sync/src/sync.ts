import type { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { groupKind, namespaceKind } from "./internal/refs.ts"
import { emit, record, type Run, type Step, withRun } from "./internal/Run.ts"
import * as Inventory from "./inventory/Inventory.ts"
import type { Lock } from "./lock/Lock.ts"
import { withLock } from "./lock/withLock.ts"
import type { Manifest, PlanOptions, SyncOptions } from "./options.ts"
import { check, type Verdicts } from "./plan/check.ts"
import { preview } from "./plan/preview.ts"
import { prune } from "./prune/prune.ts"
import { checkOwnership } from "./read/checkOwnership.ts"
import type { Item } from "./read/Item.ts"
import { readItems } from "./read/readItems.ts"
import type { ObjectResult, Report } from "./results.ts"
import type { SyncError } from "./SyncError.ts"
import { untilReady } from "./wait/untilReady.ts"
import { makeWriter } from "./write/Writer.ts"

const startApplying = (run: Run, items: ReadonlyArray<Item>, skippedHooks: ReadonlyArray<ObjectResult>) =>
  Effect.andThen(
    emit(run, { _tag: "Phase", phase: "apply", total: items.length + skippedHooks.length }),
    record(run, skippedHooks),
  )

const planSet = Effect.fnUntraced(function* (run: Run, objects: ReadonlyArray<Manifest>) {
  const inventory = yield* Inventory.read(run)
  const { items, skippedHooks } = yield* readItems(run, objects, inventory !== undefined)
  yield* checkOwnership(run, items)
  yield* startApplying(run, items, skippedHooks)
  yield* preview(run, items)
  if (run.options.prune)
    yield* prune(run, Inventory.join(Inventory.extentOf(items), inventory), items, { skippedHooks })
})

/** Everything that comes before the lock is taken. */
const prepare = Effect.fnUntraced(function* (run: Run, objects: ReadonlyArray<Manifest>, setExists: boolean) {
  const { items, skippedHooks } = yield* readItems(run, objects, setExists)
  yield* checkOwnership(run, items)
  // Where none of the objects exists yet, a failure cannot leave one half upgraded.
  const needsCheck = !run.options.skipCheck && items.some(({ live }) => live !== undefined)
  const verdicts: Verdicts = needsCheck ? yield* check(run, items) : new Map()
  const writer = makeWriter(items, verdicts)
  yield* startApplying(run, items, skippedHooks)
  // The inventory needs its Namespace, so that is the one write that is made without the lock.
  const isInventoryNamespace = ({ ref }: Item) => groupKind(ref) === namespaceKind && ref.name === run.set.namespace
  yield* writer.writeStage(
    run,
    items.filter((item) => !item.live && isInventoryNamespace(item)),
  )
  return { extent: Inventory.extentOf(items), writer, skippedHooks }
})

type Prepared = Effect.Success<ReturnType<typeof prepare>>

const commit = Effect.fnUntraced(function* (run: Run, { writer, skippedHooks }: Prepared, lock: Lock) {
  const notAwaited = yield* writer.writeWaves(run)
  if (run.options.wait) {
    yield* untilReady(run, notAwaited, {
      onWaiting: ({ length }) => emit(run, { _tag: "Phase", phase: "wait", total: length }),
      onReady: (object) => emit(run, { _tag: "Ready", object }),
    })
  }
  const wanted = Array.from(writer.applied.values(), (item) => ({ ...item, live: item.stored }))
  yield* lock.release(run.options.prune ? yield* prune(run, lock.extent, wanted, { skippedHooks }) : undefined)
})

const syncSet = (run: Run, objects: ReadonlyArray<Manifest>): Step<void> =>
  withLock<Prepared>(run, {
    prepare: (attempt, inventory) => prepare(attempt, objects, inventory !== undefined),
    onLockError: ({ writer }) => writer.skipRest(run),
    commit,
  })

/**
 * Makes the cluster hold a set of objects. Runs of one set go one at a time. Every object is checked before the first write,
 * and nothing is pruned until all are applied and, with `wait`, ready. A run that stops at any point is completed by the next.
 *
 * @example
 * ```ts
 * import { load } from "kubeverb/manifest"
 * import { sync } from "kubeverb/sync"
 * import { Effect } from "effect"
 *
 * const deploy = Effect.flatMap(load("deploy", { refuseEmpty: true }), (objects) =>
 *   sync(objects, { set: "shop", prune: true, wait: true }),
 * )
 * ```
 */
export const sync = <M extends Manifest>(
  objects: ReadonlyArray<M>,
  options: SyncOptions,
): Effect.Effect<Report, SyncError, Transport> =>
  withRun(options, (run) => Effect.as((options.dryRun ? planSet : syncSet)(run, objects), { results: run.results }))

/** What `sync` would do, with the fields that would change. It writes nothing: the server tries each object in a dry run. */
export const plan = <M extends Manifest>(
  objects: ReadonlyArray<M>,
  options: PlanOptions,
): Effect.Effect<Report, SyncError, Transport> => sync(objects, { ...options, dryRun: true })
