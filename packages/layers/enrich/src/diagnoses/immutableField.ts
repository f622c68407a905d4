import type { Diagnosis, KubeError } from "@kubeverb/core"
import { listed } from "../internal/messages.ts"

/** A write would change fields that are fixed once the object exists. */
export interface ImmutableField extends Diagnosis {
  readonly _tag: "ImmutableField"
  /** Of a Pod, a StatefulSet or a claim, the server names only `spec`, and its message says which parts may change. */
  readonly fields: ReadonlyArray<string>
}

export const immutableField = (error: KubeError): ImmutableField | undefined => {
  const fields = error.immutableFields()
  if (fields.length === 0) return undefined
  return {
    _tag: "ImmutableField",
    summary: `This change to ${listed(fields)} cannot be made once the ${error.request.target?.kind ?? "object"} exists.`,
    remedy: "Keep the stored value, or delete the object and create it again, or create one under a new name.",
    fields,
  }
}
