import type { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { joinsSet } from "./hooks/hook.ts"
import { removeLeftovers } from "./hooks/leftovers.ts"
import { runHooks } from "./hooks/runHooks.ts"
import { groupKind, namespaceKind } from "./internal/refs.ts"
import { emit, record, type Run, type Step, withRun } from "./internal/Run.ts"
import * as Inventory from "./inventory/Inventory.ts"
import type { Lock } from "./lock/Lock.ts"
import { withLock } from "./lock/withLock.ts"
import type { Manifest, PlanOptions, SyncOptions } from "./options.ts"
import { check, type Verdicts } from "./plan/check.ts"
import { preview } from "./plan/preview.ts"
import { prune } from "./prune/prune.ts"
import type { Item } from "./read/Item.ts"
import { readRelease, type Release } from "./read/readRelease.ts"
import type { Source } from "./read/Source.ts"
import type { Report } from "./results.ts"
import type { SyncError } from "./SyncError.ts"
import { untilReady } from "./wait/untilReady.ts"
import { aheadOfHooks } from "./write/waves.ts"
import { makeWriter } from "./write/Writer.ts"

const startApplying = (run: Run, { items, schedule, leftovers, untouched }: Release) => {
  const total = [items, schedule.pre, leftovers, untouched, run.options.dryRun ? schedule.post : []].flat().length
  return Effect.andThen(emit(run, { _tag: "Phase", phase: "apply", total }), record(run, untouched))
}

const planSet = Effect.fnUntraced(function* (run: Run, source: Source) {
  const inventory = yield* Inventory.read(run)
  const release = yield* readRelease(run, source, inventory)
  const { items, schedule, leftovers, spared } = release
  yield* startApplying(run, release)
  yield* removeLeftovers(run, leftovers)
  yield* preview(run, items, schedule)
  if (run.options.prune) yield* prune(run, Inventory.join(Inventory.extentOf(items), inventory), items, { spared })
})

/** Everything that comes before the lock is taken. */
const prepare = Effect.fnUntraced(function* (run: Run, source: Source, inventory: Inventory.Inventory | undefined) {
  const release = yield* readRelease(run, source, inventory)
  const { items, schedule } = release
  const hooks = [...schedule.pre, ...schedule.post]
  // Where none of the objects exists yet, a failure cannot leave one half upgraded.
  const needsCheck = !run.options.skipCheck && [...items, ...hooks].some(({ live }) => live !== undefined)
  const verdicts: Verdicts = needsCheck ? yield* check(run, items, schedule) : new Map()
  const writer = makeWriter(items, hooks, verdicts)
  yield* startApplying(run, release)
  // The inventory needs its Namespace, so that is the one write that is made without the lock.
  const isInventoryNamespace = ({ ref }: Item) => groupKind(ref) === namespaceKind && ref.name === run.set.namespace
  const home = items.filter((item) => !item.live && isInventoryNamespace(item))
  yield* Effect.tapError(writer.writeStage(run, home), () => writer.skipRest(run))
  const extent = Inventory.extentOf([...items, ...hooks.filter(joinsSet)])
  return { ...release, writer, extent, annotations: { ...schedule.atStart, ...release.revision } }
})

type Prepared = Effect.Success<ReturnType<typeof prepare>>

const commit = Effect.fnUntraced(function* (run: Run, prepared: Prepared, lock: Lock) {
  const { items, schedule, leftovers, spared, revision, writer } = prepared
  // A run without the lock has not recorded that yet, and must not start hooks that a crash would lose.
  if (schedule.pre.length + schedule.post.length > 0) yield* lock.annotate(schedule.atStart)
  if (Object.keys(revision).length > 0) yield* lock.annotate(revision)
  yield* removeLeftovers(run, leftovers)
  if (schedule.pre.length > 0) yield* writer.writeStage(run, aheadOfHooks(items))
  yield* runHooks(run, writer, schedule.pre, lock.annotate(schedule.afterPre))

  const notAwaited = yield* writer.writeWaves(run)
  if (run.options.wait) {
    yield* untilReady(run, notAwaited, {
      onWaiting: ({ length }) => emit(run, { _tag: "Phase", phase: "wait", total: length }),
      onReady: (object) => emit(run, { _tag: "Ready", object }),
    })
  }
  const wanted = items.map((item) => ({ ...item, live: writer.applied.get(item)?.stored }))
  const { rest } = run.options.prune ? yield* prune(run, lock.extent, wanted, { spared }) : { rest: lock.extent }

  if (schedule.post.length > 0) yield* emit(run, { _tag: "Phase", phase: "apply", total: schedule.post.length })
  yield* runHooks(run, writer, schedule.post, lock.annotate(schedule.afterPost))
  yield* lock.release(rest)
})

const syncSet = (run: Run, source: Source): Step<void> =>
  withLock<Prepared>(run, {
    prepare: (attempt, inventory) => prepare(attempt, source, inventory),
    onLockError: ({ writer }) => writer.skipRest(run),
    commit: (locked, prepared, lock) =>
      Effect.tapError(commit(locked, prepared, lock), () => prepared.writer.skipRest(locked)),
  })

/** `sync`, for objects that depend on the state of the set. */
export const syncFrom = (source: Source, options: SyncOptions): Step<Report> =>
  withRun(options, (run) => Effect.as((options.dryRun ? planSet : syncSet)(run, source), { results: run.results }))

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
): Effect.Effect<Report, SyncError, Transport> => syncFrom(() => Effect.succeed({ objects }), options)

/** What `sync` would do, with the fields that would change. It writes nothing: the server tries each object in a dry run. */
export const plan = <M extends Manifest>(
  objects: ReadonlyArray<M>,
  options: PlanOptions,
): Effect.Effect<Report, SyncError, Transport> => sync(objects, { ...options, dryRun: true })
