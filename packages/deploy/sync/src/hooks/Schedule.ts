import type { Annotations } from "../inventory/Inventory.ts"
import type { Attempts } from "../plan/dryRun.ts"
import type { Item } from "../read/Item.ts"

/** The hooks that are due, and what the inventory records as the run gets past them. */
export interface Schedule {
  readonly pre: ReadonlyArray<Item>
  readonly post: ReadonlyArray<Item>
  readonly atStart: Annotations
  readonly afterPre: Annotations
  readonly afterPost: Annotations
  /** Whether an upgrade starts, as against one that goes on or changes nothing. It is absent if nothing depends on that. */
  readonly startsUpgrade?: boolean | undefined
  /** The dry runs that it took to tell. */
  readonly attempts?: Attempts | undefined
}
