import type { Outcome } from "../../run/runOnce.ts"
import type { Difference, Expected } from "../../state/Expected.ts"
import { type Item, keyOf } from "../../state/Item.ts"
import { holdsData, isSecret } from "../../state/losses.ts"
import type { Fresh } from "../Lab.ts"
import { isLeftToOthers, ownedFields } from "./ownedFields.ts"

const isMarkedToStay = ({ object: { metadata } }: Item): boolean =>
  metadata.annotations?.["sync.kubeverb.dev/prune"] === "false" ||
  metadata.annotations?.["helm.sh/resource-policy"] === "keep"

/** Sorts out the differences between a run and the runs of the fresh objects that it is held to. */
export class Comparison {
  readonly #fresh: ReadonlyArray<Fresh>
  readonly #outcomes: ReadonlyArray<Outcome>
  readonly #states: ReadonlyArray<Expected>

  constructor(outcome: Outcome, fresh: ReadonlyArray<Fresh>) {
    this.#fresh = fresh
    this.#outcomes = [outcome, ...fresh.map((each) => each.outcome)]
    this.#states = fresh.flatMap(({ states }) => states.slice(1))
  }

  /** Each version of the object that a difference is about. */
  itemsOf({ object }: Difference): Array<Item> {
    const snapshots = this.#outcomes.flatMap(({ settled }) => settled.map(({ snapshot }) => snapshot))
    const items = new Set(snapshots.flatMap(({ items, originals }) => [...items.values(), ...originals.values()]))
    return [...items].filter(
      (item) => object.startsWith(item.kind) && this.#states.some((state) => state.titleOf(item) === object),
    )
  }

  /**
   * Whether it is in what the program has written. The server's defaults and the work of the cluster's own controllers
   * depend on history too, and no program is to blame for that. A condition's message may tell of the past.
   */
  readonly isProgramsDoing = (difference: Difference): boolean => {
    const { object, field } = difference
    if (object === "outside") return true
    if (this.#fresh.some(({ title }) => title === object))
      return field === undefined || (field.startsWith("status.") && !/onditions\[.*\]\.message$/.test(field))
    const items = this.itemsOf(difference)
    const isWritten = (item: Item): boolean =>
      this.#outcomes.some(({ writes }) => writes.some(({ key }) => key === keyOf(item.object)))
    if (!items.some(isWritten)) return false
    if (field === undefined) return true
    const isOwned = (item: Item): boolean =>
      ownedFields(item.object, ({ manager = "" }) => this.#outcomes.some(({ managers }) => managers.has(manager))).some(
        (owned) => owned.field === field,
      )
    return items.some(isOwned) && !items.some((item) => isLeftToOthers(item.object, field))
  }

  /** Whether it comes of keeping a claim, a generated Secret or what is marked to stay. */
  readonly isKeptOnPurpose = (difference: Difference): boolean => {
    const { field, expected } = difference
    if (field === undefined && expected !== undefined) return false
    const isGenerated = (item: Item): boolean =>
      isSecret(item.object) && this.#states.some((state) => state.varies(item))
    return this.itemsOf(difference).some(
      (item) =>
        isGenerated(item) ||
        (field === undefined
          ? holdsData(item.object) || isMarkedToStay(item)
          : item.kind.startsWith("PersistentVolume")),
    )
  }
}
