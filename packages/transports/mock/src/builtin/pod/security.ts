import type * as V1 from "@kubeverb/kinds/core/v1"
import { between, each, oneOf } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"

const validateId = (field: string, id: number | undefined): Errors => between(field, id, 0, 2 ** 31 - 1)

function* validateShared(field: string, context: V1.SecurityContext | V1.PodSecurityContext): Errors {
  yield* validateId(`${field}.runAsUser`, context.runAsUser)
  yield* validateId(`${field}.runAsGroup`, context.runAsGroup)
  if (context.seccompProfile === undefined) return
  const { type, localhostProfile } = context.seccompProfile
  const path = `${field}.seccompProfile`
  if (type) yield* oneOf(`${path}.type`, type, ["Localhost", "RuntimeDefault", "Unconfined"])
  else yield required(`${path}.type`, "type is required when seccompProfile is set")
  if (type === "Localhost" && localhostProfile === undefined) {
    yield required(`${path}.localhostProfile`, "must be set when seccomp type is Localhost")
  } else if (type !== "Localhost" && localhostProfile !== undefined) {
    yield invalid(`${path}.localhostProfile`, context.seccompProfile, "can only be set when seccomp type is Localhost")
  }
}

/** Checks a container's security context. */
export function* validateContainerSecurity(field: string, context: V1.SecurityContext = {}): Errors {
  yield* validateShared(field, context)
  if (context.allowPrivilegeEscalation !== false) return
  const clash = "cannot set `allowPrivilegeEscalation` to false and"
  if (context.privileged) yield invalid(field, context, `${clash} \`privileged\` to true`)
  if (context.capabilities?.add?.includes("CAP_SYS_ADMIN")) {
    yield invalid(field, context, `${clash} \`capabilities.Add\` CAP_SYS_ADMIN`)
  }
}

/** Checks a pod's security context. */
export function* validatePodSecurity(field: string, context: V1.PodSecurityContext = {}): Errors {
  yield* validateShared(field, context)
  yield* validateId(`${field}.fsGroup`, context.fsGroup)
  for (const group of each(`${field}.supplementalGroups`, context.supplementalGroups)) yield* validateId(...group)
  yield* oneOf(`${field}.fsGroupChangePolicy`, context.fsGroupChangePolicy, ["Always", "OnRootMismatch"])
}
