import { sortedJson } from "../json.ts"
import type { Stage } from "./Write.ts"

/** Drops each owner reference that repeats an earlier one in every field, with a warning. */
export const dedupeOwners: Stage = ({ object: { metadata }, warnings }) => {
  const references = metadata.ownerReferences ?? []
  if (references.length < 2) return
  const groups = [...Map.groupBy(references, sortedJson).values()]
  if (groups.length === references.length) return
  metadata.ownerReferences = groups.flatMap((group) => group.slice(0, 1))
  const uids = groups.flatMap((group) => group.slice(1).map(({ uid }) => uid))
  warnings.push(`.metadata.ownerReferences contains duplicate entries; duplicate UID(s) observed: ${uids.join(", ")}`)
}

/** A whole object loses its repeats before its fields are tracked; the result of a patch, only afterwards. */
export const dedupeOwnersEarly: Stage = (write) => {
  if (write.verb !== "patch" && write.verb !== "apply") dedupeOwners(write)
}
