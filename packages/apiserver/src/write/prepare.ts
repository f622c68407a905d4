import { clusterOf } from "../request/Call.ts"
import { throwIfRefused, type Stage } from "./Write.ts"

/** Lets the kind set what the server decides, such as a cluster IP, and counts the generation. */
export const prepare: Stage = (write) => {
  const { target, part, old } = write
  const { rules, tidy } = target.resource
  const cluster = clusterOf(target, write.dryRun)
  if (part.isMain) throwIfRefused(write, rules.prepare?.(write.object, old, cluster))
  if (old && target.subresource === "status") rules.prepareStatus?.(write.object, old, cluster)
  // The rules may have left empty lists and zeros about, which must not count as a change.
  write.object = tidy(write.object)
  if (!part.raisesGeneration || rules.raisesGeneration === undefined) return
  const { metadata } = write.object
  if (old === undefined) metadata.generation = 1
  else if (rules.raisesGeneration(write.object, old)) metadata.generation = (old.metadata.generation ?? 0) + 1
}
