import type { Item } from "../resources/Resource.ts"
import { admit } from "./admit.ts"
import { confine } from "./confine.ts"
import { dedupe, dedupeWhole } from "./dedupe.ts"
import { identify } from "./identify.ts"
import { keepTimes } from "./keepTimes.ts"
import { locate } from "./locate.ts"
import { lock } from "./lock.ts"
import { persist } from "./persist.ts"
import { prepare } from "./prepare.ts"
import { stamp } from "./stamp.ts"
import { track } from "./track.ts"
import { validate } from "./validate.ts"
import type { Stage, Write } from "./Write.ts"

/** What every write passes through once it is decoded, in the real server's order. */
const stages: ReadonlyArray<Stage> = [
  identify,
  locate,
  dedupeWhole,
  track,
  admit,
  dedupe,
  keepTimes,
  lock,
  stamp,
  confine,
  prepare,
  validate,
  persist,
]

/** A write that has yet to start. */
export type Draft = Omit<Write, "old">

/** Carries out a write, and gives the object that it answers with. */
export const commit = (draft: Draft, through: ReadonlyArray<Stage> = stages): Item => {
  const write = { ...draft, old: draft.live && draft.place.resource.copy(draft.live) }
  for (const stage of through) stage(write)
  return write.object
}
