import type { Transport } from "@kubeverb/core"
import { get } from "@kubeverb/crud"
import { Namespace } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { namespaceKind } from "./internal/refs.ts"
import { type Run, type Step, withRun } from "./internal/Run.ts"
import * as Inventory from "./inventory/Inventory.ts"
import { isMember } from "./inventory/membership.ts"
import { withLock } from "./lock/withLock.ts"
import type { DestroyOptions } from "./options.ts"
import { prune } from "./prune/prune.ts"
import type { Report } from "./results.ts"
import type { SyncError } from "./SyncError.ts"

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

/**
 * Prunes a whole set, and then deletes its inventory. If objects were skipped, the inventory stays and records them.
 * A set that does not exist has no results, and is reported as `missing`.
 *
 * @example
 * ```ts
 * import { destroy } from "kubeverb/sync"
 *
 * const removal = destroy({ set: "shop", allowDelete: ["PersistentVolumeClaim/cache"], wait: true })
 * ```
 */
export const destroy = (options: DestroyOptions): Effect.Effect<Report, SyncError, Transport> =>
  withRun(
    options,
    Effect.fnUntraced(function* (outer) {
      const { results } = outer
      let exists = false
      if (options.dryRun) {
        const inventory = yield* Inventory.read(outer)
        exists = inventory !== undefined
        yield* prune(outer, yield* fullExtent(outer, inventory), [], { isDestroy: true })
      } else {
        yield* withLock(outer, {
          prepare: (run, inventory) => Effect.map(fullExtent(run, inventory), (full) => ({ extent: inventory, full })),
          commit: (run, { extent, full }, lock) =>
            Effect.gen(function* () {
              exists = extent !== undefined
              const rest = yield* prune(run, full, [], { isDestroy: true })
              if (exists) yield* rest.kinds.length > 0 ? lock.release(rest) : lock.discardInventory()
            }),
        })
      }
      return exists || results.length > 0 ? { results } : { results, missing: true as const }
    }),
  )
