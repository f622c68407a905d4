import type { Diagnosis, KubeError } from "@kubeverb/core"
import { applyFieldErrors, listed, serverMessage, unique } from "../internal/messages.ts"

/** The object has fields that the kind's schema does not. */
export interface UnknownField extends Diagnosis {
  readonly _tag: "UnknownField"
  /** Such as `spec.replicaz`. To an apply, the server reports only the first in each map. */
  readonly fields: ReadonlyArray<string>
}

/** A create or an update gets 400, and a patch 422. The object is quoted before these words, so the last ones count. */
const strictlyDecoded = (error: KubeError): Array<string> => {
  const start = serverMessage(error).lastIndexOf("strict decoding error: ")
  if (start < 0) return []
  const complaints = serverMessage(error).slice(start)
  return Array.from(complaints.matchAll(/unknown field "((?:[^"\\]|\\.)*)"/g), (match) => match[1] ?? "")
}

export const unknownField = (error: KubeError): UnknownField | undefined => {
  const applied = applyFieldErrors(error, /: (field not declared in schema)$/).map(({ field }) => field)
  const fields = unique([...applied, ...strictlyDecoded(error)])
  if (fields.length === 0) return undefined
  return {
    _tag: "UnknownField",
    summary: `The schema of ${error.request.target?.kind ?? "this kind"} does not have ${listed(fields)}.`,
    remedy: "Check the spelling and the nesting, and that this cluster's version of the kind has the field.",
    fields,
  }
}
