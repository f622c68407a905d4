import { mutatingAdmission, validatingAdmission } from "../admission/index.ts"
import type { Attributes } from "../admission/Plugin.ts"
import type { Stage, Write } from "./Write.ts"

/** A write, as admission sees it. */
const attributesOf = ({ target, verb, object, old, dryRun, sentOptions, warnings }: Write): Attributes => ({
  target,
  operation: old ? "UPDATE" : "CREATE",
  kind: target.resource,
  object,
  old,
  dryRun,
  options: sentOptions,
  isSeed: verb === "seed",
  warnings,
})

/** Mutating admission. */
export const mutate: Stage = function* (write) {
  const attributes = attributesOf(write)
  yield* mutatingAdmission(attributes)
  write.object = attributes.object ?? write.object
}

/** Validating admission, which sees only objects that are otherwise fit to store. */
export const admit: Stage = (write) => validatingAdmission(attributesOf(write))
