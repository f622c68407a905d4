import type { Diagnosis, KubeError } from "@kubeverb/core"
import { serverMessage } from "../internal/messages.ts"

/** A role or a binding would grant rights that its writer lacks. */
export interface RoleEscalation extends Diagnosis {
  readonly _tag: "RoleEscalation"
  /** The RBAC verb, on the role, that would allow the write whatever it grants. */
  readonly verb: "escalate" | "bind"
}

const refusal = /^(?:cluster)?role(binding)?s\.rbac\S* .*is attempting to grant RBAC permissions not currently held/s

export const roleEscalation = (error: KubeError): RoleEscalation | undefined => {
  const match = error.reason._tag === "Forbidden" ? refusal.exec(serverMessage(error)) : null
  if (match === null) return undefined
  const verb = match[1] ? "bind" : "escalate"
  return {
    _tag: "RoleEscalation",
    summary: "A user can grant only the rights that it has.",
    remedy: `Give the user those rights, for an operator in the rules of its manifests, or else "${verb}" on the role.`,
    verb,
  }
}
