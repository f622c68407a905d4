import type { ContainerStatus, Pod } from "@kubeverb/kinds/core/v1"
import { allFormatted, each, formatted, immutable, nonNegative, unique } from "../checks.ts"
import { type Errors, forbidden, invalid } from "../FieldError.ts"
import { dnsSubdomain, ipAddress, qualifiedName } from "../formats.ts"
import { validateDualStack } from "../network/common.ts"
import { validateId } from "./security.ts"

const lists = {
  containerStatuses: "containers",
  initContainerStatuses: "initContainers",
  ephemeralContainerStatuses: "ephemeralContainers",
} as const

function* validateContainerStatuses({ spec, status }: Pod, old: Pod, list: keyof typeof lists): Errors {
  const mayRestart = ({ name, state }: ContainerStatus): boolean => {
    const own = spec?.[lists[list]]?.find((it) => it.name === name)?.restartPolicy
    const policy = list === "ephemeralContainerStatuses" ? "Never" : (own ?? spec?.restartPolicy)
    return !state?.terminated || policy === "Always" || (policy === "OnFailure" && state.terminated.exitCode !== 0)
  }
  for (const [field, { name, state, user }] of each(`status.${list}`, status?.[list])) {
    const before = old.status?.[list]?.find((it) => it.name === name)
    if (before && !mayRestart(before) && !state?.terminated)
      yield forbidden(`${field}.state`, "may not be transitioned to non-terminated state")
    for (const key of ["uid", "gid"] as const) yield* validateId(`${field}.user.linux.${key}`, user?.linux?.[key])
    for (const group of each(`${field}.user.linux.supplementalGroups`, user?.linux?.supplementalGroups))
      yield* validateId(...group)
  }
}

/** Checks a write to a Pod's `/status`. */
export function* validatePodStatus(pod: Pod, old: Pod): Errors {
  const { spec, status = {} } = pod
  for (const [field, { type, observedGeneration }] of each("status.conditions", status.conditions)) {
    yield* formatted(`${field}.Type`, type, qualifiedName)
    yield* nonNegative(`${field}.observedGeneration`, observedGeneration)
  }
  yield* nonNegative("status.observedGeneration", status.observedGeneration)
  yield* formatted("status.nominatedNodeName", status.nominatedNodeName, dnsSubdomain)
  yield* immutable("status.qosClass", status.qosClass, old.status?.qosClass)
  for (const list of ["podIPs", "hostIPs"] as const) {
    const addresses = status[list]?.map(({ ip }) => ip) ?? []
    yield* allFormatted(`status.${list}`, addresses, ipAddress)
    yield* validateDualStack(`status.${list}`, addresses)
  }
  const first = status.hostIPs?.[0]?.ip
  if (first && first !== status.hostIP) yield invalid("status.hostIPs[0].ip", first, "must be equal to `hostIP`")
  for (const list of Object.keys(lists) as Array<keyof typeof lists>) yield* validateContainerStatuses(pod, old, list)
  const claims = status.resourceClaimStatuses?.map(({ name }) => name)
  yield* unique("status.resourceClaimStatuses", claims, ".name")
  for (const [field, name] of each("status.resourceClaimStatuses", claims)) {
    if (!spec?.resourceClaims?.some((it) => it.name === name))
      yield invalid(`${field}.name`, name, "must match the name of an entry in `spec.resourceClaims`")
  }
}

/** Whether a pod has succeeded or failed. */
export const hasEnded = ({ status }: Pod): boolean => status?.phase === "Succeeded" || status?.phase === "Failed"
