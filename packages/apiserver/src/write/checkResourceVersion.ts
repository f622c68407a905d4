import { invalid as invalidValue } from "../builtin/FieldError.ts"
import { conflict, invalid, unexpected } from "../Failure.ts"
import type { Stage } from "./Write.ts"

/** An update that carries a resourceVersion must carry the latest. Some kinds insist on one. */
export const checkResourceVersion: Stage = ({ target: { resource, name }, old, object: { metadata } }) => {
  const sent = metadata.resourceVersion ?? "0"
  if (old?.metadata.resourceVersion === undefined) return
  if (!/^\d+$/.test(sent)) throw unexpected(`strconv.ParseUint: parsing ${JSON.stringify(sent)}: invalid syntax`)
  if (Number(sent) === 0 && resource.rules.needsResourceVersion) {
    const error = invalidValue("metadata.resourceVersion", 0, "must be specified for an update")
    throw invalid({ group: resource.group, kind: resource.plural }, name, [error])
  }
  if (Number(sent) !== 0 && Number(sent) !== Number(old.metadata.resourceVersion)) {
    const why = "the object has been modified; please apply your changes to the latest version and try again"
    throw conflict(resource, name, why)
  }
  metadata.resourceVersion = old.metadata.resourceVersion
}
