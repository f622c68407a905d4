import type { Call, Place } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import { commit, type Draft } from "../write/stages.ts"
import type { Part } from "../write/Write.ts"

/** What a GET, a PUT and a PATCH of one path work on. Mostly the object itself; for `/scale`, a Scale made from it. */
export interface View {
  readonly part: Part
  /** The place, with the resource that bodies and answers belong to. */
  readonly place: (place: Place) => Place
  /** What a write starts from, given the stored object. */
  readonly open: (place: Place, live: Item) => Item
  /** What a client is shown of that. */
  readonly show: (opened: Item) => Item
  readonly commit: (draft: Draft, call: Call) => Item
}

/** The object itself, of which a write may change this part. */
export const direct = (part: Part): View => ({
  part,
  place: (place) => place,
  open: (_, live) => live,
  show: (opened) => opened,
  commit: (draft) => commit(draft),
})
