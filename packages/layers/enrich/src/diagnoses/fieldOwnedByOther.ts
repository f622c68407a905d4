import type { Diagnosis, FieldConflict, KubeError, KubeRequest } from "@kubeverb/core"
import { listed, unique } from "../internal/messages.ts"

/** An apply would change fields that another manager owns. */
export interface FieldOwnedByOther extends Diagnosis {
  readonly _tag: "FieldOwnedByOther"
  readonly conflicts: ReadonlyArray<FieldConflict>
}

export const fieldOwnedByOther = ({ reason }: KubeError, request?: KubeRequest): FieldOwnedByOther | undefined => {
  if (reason._tag !== "ApplyConflict") return undefined
  const { conflicts } = reason
  const managers = unique(conflicts.map(({ manager }) => manager))
  const owners = managers.map((owner) => {
    const fields = conflicts.filter(({ manager }) => manager === owner).map(({ field }) => field)
    return `"${owner}" owns ${listed(fields)}`
  })
  const itself = managers.some((manager) => manager === request?.query["fieldManager"])
    ? " That is this apply's own name, but what it wrote by another verb or subresource counts as another manager's."
    : ""
  return {
    _tag: "FieldOwnedByOther",
    summary: `The manager ${owners.join("; ")}.${itself}`,
    remedy: "Leave those fields out, give them their present values, or take them over with force: true.",
    conflicts,
  }
}
