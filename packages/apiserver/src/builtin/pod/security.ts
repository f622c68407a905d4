import type * as V1 from "@kubeverb/kinds/core/v1"
import { between, each, oneOf, present, uniqueBy } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import type { Format } from "../formats.ts"
import { validateRelative } from "../storage/sources.ts"
import { validateWindowsOptions } from "./operatingSystem.ts"

/** Checks the id of a user or a group. */
export const validateId = (field: string, id: number | undefined): Errors => between(field, id, 0, 2 ** 31 - 1)

function* validateProfile(
  path: string,
  name: string,
  profile: V1.SeccompProfile | V1.AppArmorProfile | undefined,
): Errors {
  if (profile === undefined) return
  const { type, localhostProfile: file } = profile
  const field = `${path}.localhostProfile`
  if (type) yield* oneOf(`${path}.type`, type, ["Localhost", "RuntimeDefault", "Unconfined"])
  else yield required(`${path}.type`, `type is required when ${path.split(".").at(-1)} is set`)
  if (type !== "Localhost") {
    if (file !== undefined) yield invalid(field, profile, `can only be set when ${name} type is Localhost`)
  } else if (file === undefined || (file === "" && name === "AppArmor"))
    yield required(field, `must be set when ${name} type is Localhost`)
  else if (name === "seccomp") yield* validateRelative(field, file)
}

function* validateShared(field: string, context: V1.SecurityContext | V1.PodSecurityContext): Errors {
  yield* validateId(`${field}.runAsUser`, context.runAsUser)
  yield* validateId(`${field}.runAsGroup`, context.runAsGroup)
  yield* validateProfile(`${field}.seccompProfile`, "seccomp", context.seccompProfile)
  yield* validateProfile(`${field}.appArmorProfile`, "AppArmor", context.appArmorProfile)
  yield* validateWindowsOptions(`${field}.windowsOptions`, context.windowsOptions)
}

const sysctlShape = /^(?:[a-z\d](?:[-_a-z\d]*[a-z\d])?[./])*[a-z\d](?:[-_a-z\d]*[a-z\d])?$/

const sysctlName: Format = (name) =>
  name.length <= 253 && sysctlShape.test(name)
    ? []
    : [`must have at most 253 characters and match regex ${sysctlShape.source}`]

/** The sysctls of each Linux namespace that a pod can share with its node, where they would change the node. */
const namespacedSysctls = {
  hostNetwork: /^net[./]/,
  hostIPC: /^(?:kernel[./](?:sem|shm|shmall|shmmax|shmmni|shm_rmid_forced|msg|msgmax|msgmnb|msgmni)$|fs[./]mqueue[./])/,
}

/** Checks a container's security context. */
export function* validateContainerSecurity(field: string, context: V1.SecurityContext | undefined): Errors {
  if (context === undefined) return
  yield* validateShared(field, context)
  yield* oneOf(`${field}.procMount`, context.procMount, ["Default", "Unmasked"])
  if (context.allowPrivilegeEscalation !== false) return
  const clash = "cannot set `allowPrivilegeEscalation` to false and"
  if (context.privileged) yield invalid(field, context, `${clash} \`privileged\` to true`)
  if (context.capabilities?.add?.includes("CAP_SYS_ADMIN")) {
    yield invalid(field, context, `${clash} \`capabilities.Add\` CAP_SYS_ADMIN`)
  }
}

/** Checks a pod's security context. */
export function* validatePodSecurity(field: string, spec: V1.PodSpec): Errors {
  const { securityContext: context = {} } = spec
  yield* validateShared(field, context)
  yield* validateId(`${field}.fsGroup`, context.fsGroup)
  for (const group of each(`${field}.supplementalGroups`, context.supplementalGroups)) yield* validateId(...group)
  yield* oneOf(`${field}.supplementalGroupsPolicy`, context.supplementalGroupsPolicy, ["Merge", "Strict"])
  yield* oneOf(`${field}.seLinuxChangePolicy`, context.seLinuxChangePolicy, ["Recursive"])
  yield* uniqueBy(`${field}.sysctls`, context.sysctls, "name")
  for (const [sysctl, { name }] of each(`${field}.sysctls`, context.sysctls)) {
    yield* present(`${sysctl}.name`, name, sysctlName)
    for (const shared of ["hostNetwork", "hostIPC"] as const) {
      if (!spec[shared] || !namespacedSysctls[shared].test(name)) continue
      yield invalid(`${sysctl}.name`, name, `may not be specified when '${shared}' is true`)
    }
  }
  yield* oneOf(`${field}.fsGroupChangePolicy`, context.fsGroupChangePolicy, ["Always", "OnRootMismatch"])
}
