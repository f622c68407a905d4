import { clusterOf } from "../request/Call.ts"
import { heed, type Stage } from "./Write.ts"

/** Lets the kind set what the server decides, such as a cluster IP, and counts the generation. */
export const prepare: Stage = (write) => {
  const { place, part, old } = write
  const { rules, isCustom, copy } = place.resource
  const cluster = clusterOf(place, write.dryRun)
  if (part.isMain) heed(write, rules.prepare?.(write.object, old, cluster))
  if (old && place.subresource === "status") rules.prepareStatus?.(write.object, old, cluster)
  // The rules may have left empty lists and zeros about, which must not count as a change.
  if (!isCustom) write.object = copy(write.object)
  if (!part.isMain || rules.raisesGeneration === undefined) return
  const { metadata } = write.object
  if (old === undefined) metadata.generation = 1
  else if (rules.raisesGeneration(write.object, old)) metadata.generation = (old.metadata.generation ?? 0) + 1
}
