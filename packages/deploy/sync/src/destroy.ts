import type { Transport } from "@kubeverb/core"
import { get } from "@kubeverb/crud"
import { Namespace } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { joinsSet } from "./hooks/hook.ts"
import { removeLeftovers } from "./hooks/leftovers.ts"
import { runHooks } from "./hooks/runHooks.ts"
import { scheduleDeletion } from "./hooks/scheduleDeletion.ts"
import { namespaceKind } from "./internal/refs.ts"
import { emit, type Run, type Step, syncError, withRun } from "./internal/Run.ts"
import * as Inventory from "./inventory/Inventory.ts"
import { isMember } from "./inventory/membership.ts"
import type { Lock } from "./lock/Lock.ts"
import { withLock } from "./lock/withLock.ts"
import { type DestroyOptions, destroyOptionsProblem } from "./options.ts"
import { preview } from "./plan/preview.ts"
import { prune } from "./prune/prune.ts"
import type { Source } from "./read/Source.ts"
import type { Report } from "./results.ts"
import type { SyncError } from "./SyncError.ts"
import { makeWriter } from "./write/Writer.ts"

/** A user who may not read the Namespace cannot have applied it either. */
const ownsInventoryNamespace = (run: Run): Step<boolean> =>
  get(Namespace, run.set.namespace).pipe(
    Effect.map((namespace) => isMember(run.set, namespace)),
    Effect.catchIf(
      ({ code }) => code === 403 || code === 404,
      () => Effect.succeed(false),
    ),
    (request) => Inventory.orSyncError(run, request),
  )

/** The inventory's Namespace is the one member that is written before the inventory, and so may not be recorded in it. */
const fullExtent = (run: Run, inventory: Inventory.Inventory | undefined): Step<Inventory.Extent> =>
  Effect.map(ownsInventoryNamespace(run), (owns) =>
    Inventory.join({ kinds: owns ? [namespaceKind] : [], namespaces: [] }, inventory),
  )

const prepare = Effect.fnUntraced(function* (
  run: Run,
  inventory: Inventory.Inventory | undefined,
  from: Parameters<typeof scheduleDeletion>[2],
) {
  const full = yield* fullExtent(run, inventory)
  if (inventory === undefined) return { full, extent: undefined, hooks: undefined }
  const hooks = yield* scheduleDeletion(run, inventory, from)
  const { pre, post, atStart } = hooks.schedule
  const extent = Inventory.join(Inventory.extentOf([...pre, ...post].filter(joinsSet)), inventory)
  return { full, extent, hooks, annotations: atStart }
})

type Prepared = Effect.Success<ReturnType<typeof prepare>>

const startHooks = (run: Run, total: number) =>
  total > 0 ? emit(run, { _tag: "Phase", phase: "apply", total }) : Effect.void

const planRemoval = Effect.fnUntraced(function* (run: Run, { full, hooks }: Prepared) {
  if (hooks !== undefined) {
    yield* startHooks(run, hooks.schedule.pre.length + hooks.schedule.post.length)
    yield* preview(run, [], hooks.schedule)
  }
  yield* prune(run, full, [], { isDestroy: true })
})

const commit = Effect.fnUntraced(function* (run: Run, { full, hooks }: Prepared, lock: Lock) {
  if (hooks === undefined) return yield* Effect.asVoid(prune(run, full, [], { isDestroy: true }))
  const { schedule, leftovers } = hooks
  const { pre, post } = schedule
  const writer = makeWriter([], [...pre, ...post], new Map())
  yield* startHooks(run, leftovers.length + pre.length)
  yield* removeLeftovers(run, leftovers)
  if (pre.length > 0) yield* runHooks(run, writer, pre, lock.annotate(schedule.afterPre))
  const runPost = Effect.andThen(
    startHooks(run, post.length),
    runHooks(run, writer, post, lock.annotate(schedule.afterPost)),
  )
  const { rest } = yield* prune(run, full, [], { isDestroy: true, beforeLast: post.length > 0 ? runPost : Effect.void })
  yield* rest.kinds.length > 0 ? lock.release(rest) : lock.discardInventory()
})

/** `destroy`, with the delete hooks of a source. */
export const destroyFrom = (
  source: Source | undefined,
  { skipHooks, ...options }: Omit<DestroyOptions, "objects">,
): Step<Report> =>
  withRun(
    options,
    Effect.fnUntraced(function* (run) {
      let exists = false
      const prepareOnce = (attempt: Run, inventory: Inventory.Inventory | undefined) => {
        exists = inventory !== undefined
        return prepare(attempt, inventory, { source, skipHooks })
      }
      if (options.dryRun) yield* planRemoval(run, yield* prepareOnce(run, yield* Inventory.read(run)))
      else yield* withLock<Prepared>(run, { prepare: prepareOnce, commit })
      const { results } = run
      return exists || results.length > 0 ? { results } : { results, missing: true as const }
    }),
  )

/**
 * Prunes a whole set, and then deletes its inventory. If objects were skipped, the inventory stays and records them.
 * A set that does not exist has no results, and is reported as `missing`. One with Helm's delete hooks needs `objects` or `skipHooks`.
 *
 * @example
 * ```ts
 * import { destroy } from "kubeverb/sync"
 *
 * const removal = destroy({ set: "shop", allowDelete: ["PersistentVolumeClaim/cache"], wait: true })
 * ```
 */
export const destroy = (options: DestroyOptions): Effect.Effect<Report, SyncError, Transport> => {
  const problem = destroyOptionsProblem(options)
  if (problem !== undefined) return syncError({ results: [] }, { _tag: "InvalidSet" }, problem)
  const { objects, ...rest } = { ...options }
  return destroyFrom(objects && (() => Effect.succeed({ objects })), rest)
}
