import { validateMetadata } from "../builtin/index.ts"
import { invalid, notMocked } from "../Failure.ts"
import { main } from "./parts.ts"
import type { Stage } from "./Write.ts"

/** Refuses an invalid object with all that is wrong with it, and warns of what is merely unwise. */
export const validate: Stage = (write) => {
  const { target, part, object, old, warnings } = write
  const { rules } = target.resource
  const metadata = rules.metadataOf?.(object) ?? object.metadata
  const found = [...(old ? part : main).validate(write)]
  const own = found.filter(({ isRatcheted }) => !isRatcheted)
  for (const error of found) if (error.isRatcheted) warnings.push(`${error.field}: ${error.message}`)
  const stops = !old && rules.checksMetadataLast && own.length > 0
  const isLenient = target.subresource === "status" && rules.statusTakesBareFinalizers
  const errors = stops
    ? own
    : [
        ...validateMetadata(metadata, old?.metadata, isLenient ? { ...rules, takesBareFinalizers: true } : rules),
        ...own,
      ]
  if (errors.length > 0) throw invalid(target.resource, object.metadata.name ?? "", errors)
  // A real server would make a Service that has no address, and never gets one.
  if (!old && target.subresource === "status") throw notMocked("making an object by a write to its status")
  if (part.isMain) warnings.push(...(rules.warnings?.(object, old) ?? []))
}
