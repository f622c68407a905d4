import type { Fields } from "./fields.ts"

/** One object, or the outside system, as it is compared. */
export interface Item {
  readonly kind: string
  /** `Deployment.apps web`: the kind with its group, and the namespace. */
  readonly family: string
  /** `web/shop`. */
  readonly name: string
  /** `web/shop-`, if the server generated the name from that. */
  readonly prefix: string | undefined
  readonly fields: Fields
}

/** What a run has changed so far. The rest of the cluster is the same in every run. */
export interface Snapshot {
  /** By family and name. */
  readonly items: ReadonlyMap<string, Item>
  /** The objects that were there at the start and have since been changed or deleted, as they were. */
  readonly originals: ReadonlyMap<string, Item>
}
