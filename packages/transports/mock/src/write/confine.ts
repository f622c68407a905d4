import type { Stage } from "./Write.ts"

/** Undoes what the write may not change: the status through the main resource, the spec through `/status`. */
export const confine: Stage = (write) => {
  write.object = write.part.confine(write.place.resource, write.object, write.old)
}
