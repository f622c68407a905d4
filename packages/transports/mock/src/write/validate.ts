import { validateMetadata } from "../builtin/index.ts"
import { decodeMetadata } from "../custom/coerce.ts"
import { invalid } from "../Failure.ts"
import type { Stage } from "./Write.ts"

/** Refuses an invalid object with all that is wrong with it, and warns of what is merely unwise. */
export const validate: Stage = (write) => {
  const { place, part, object, old, warnings } = write
  const { rules, isCustom } = place.resource
  const metadata = isCustom ? decodeMetadata(object.metadata) : object.metadata
  const errors = [...validateMetadata(metadata, old?.metadata, rules), ...part.validate(write)]
  if (errors.length > 0) throw invalid(place.resource, object.metadata.name ?? "", errors)
  if (part.isMain) warnings.push(...(rules.warnings?.(object, old) ?? []))
}
