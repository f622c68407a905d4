import type { Call, Target } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import type { Task } from "../Task.ts"
import { commit } from "../write/stages.ts"
import type { Draft, Part } from "../write/Write.ts"

/** What a GET, a PUT and a PATCH of one path work on. Mostly the object itself; for `/scale`, a Scale made from it. */
export interface View {
  readonly part: Part
  /** The target, with the resource that bodies and responses belong to. */
  readonly target: (target: Target) => Target
  /** What a write starts from, given the stored object. */
  readonly open: (target: Target, live: Item) => Item
  /** What a client is shown of that. */
  readonly show: (opened: Item) => Item
  readonly commit: (draft: Draft, call: Call) => Task<Item>
}

/** The object itself, of which a write may change this part. */
export const direct = (part: Part): View => ({
  part,
  target: (target) => target,
  open: (_, live) => live,
  show: (opened) => opened,
  commit: (draft) => commit(draft),
})
