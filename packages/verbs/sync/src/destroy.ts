import type { Transport } from "@kubeverb/core"
import { get } from "@kubeverb/crud"
import { Namespace } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Inventory from "./internal/inventory.ts"
import { isMember } from "./internal/membership.ts"
import { prune } from "./internal/prune.ts"
import { namespaceKind } from "./internal/refs.ts"
import { type Run, start } from "./internal/run.ts"
import type { DestroyOptions } from "./options.ts"
import type { Report } from "./results.ts"
import type { SyncError } from "./SyncError.ts"

/** The inventory's Namespace is the one member that is written before the inventory, and so may not be recorded in it. */
const holdsItsHome = ({ set }: Run): Effect.Effect<boolean, never, Transport> =>
  Effect.match(get(Namespace, set.namespace), { onFailure: () => false, onSuccess: (home) => isMember(set, home) })

/**
 * Prunes a whole set, and then deletes its inventory. If objects were skipped, the inventory stays and records them.
 * A set that does not exist has no results.
 */
export const destroy = (options: DestroyOptions): Effect.Effect<Report, SyncError, Transport> =>
  Effect.gen(function* () {
    const run = yield* start(options)
    const inventory = yield* Inventory.read(run)
    const extent = Inventory.join(
      { kinds: (yield* holdsItsHome(run)) ? [namespaceKind] : [], namespaces: [] },
      inventory,
    )
    const rest = yield* prune(run, extent, [], { last: true })
    if (inventory !== undefined && !options.dryRun) {
      yield* rest.kinds.length > 0 ? Inventory.narrow(run, inventory, rest) : Inventory.discard(run, inventory)
    }
    return { results: run.results }
  })
