// The controls that the restricted level adds to the baseline.
import type { SecurityContext } from "@kubeverb/kinds/core/v1"
import { addedCapabilities, baseline } from "./baseline.ts"
import {
  type Candidate,
  type Check,
  distinct,
  inSecurityContexts,
  named,
  plural,
  quoted,
  use,
  violation,
} from "./Check.ts"

/** The containers whose security context is like this, or `""`. */
const containersWhere = ({ containers }: Candidate, test: (context: SecurityContext) => boolean): string =>
  named(
    "container",
    containers.filter(({ securityContext }) => test(securityContext ?? {})),
  )

/** A control that Windows pods have been exempt from since 1.25. */
const onLinux =
  (check: Check): Check =>
  (pod) =>
    pod.minor >= 25 && pod.spec.os?.name === "windows" ? undefined : check(pod)

const privilegeEscalation = onLinux((pod) => {
  const who = containersWhere(pod, ({ allowPrivilegeEscalation }) => allowPrivilegeEscalation !== false)
  return violation(
    "allowPrivilegeEscalation != false",
    who && `${who} must set securityContext.allowPrivilegeEscalation=false`,
  )
})

const capabilities = onLinux((pod) => {
  const who = containersWhere(pod, (context) => !context.capabilities?.drop?.includes("ALL"))
  const details = [
    who && `${who} must set securityContext.capabilities.drop=["ALL"]`,
    addedCapabilities(pod, ["NET_BIND_SERVICE"]),
  ]
  return violation("unrestricted capabilities", details.filter(Boolean).join("; "))
})

const safeVolumes = "configMap csi downwardAPI emptyDir ephemeral image persistentVolumeClaim projected secret".split(
  " ",
)

const volumes: Check = ({ spec }) => {
  const unsafe = spec.volumes?.filter((volume) => !safeVolumes.some((type) => type in volume)) ?? []
  const types = distinct(unsafe.map((volume) => Object.keys(volume).find((key) => key !== "name") ?? "unknown"))
  const who = named("volume", unsafe)
  return violation(
    "restricted volume types",
    who && `${who} ${use(unsafe)} ${plural("restricted volume type", types)} ${quoted(types)}`,
  )
}

const runAsNonRoot: Check = (pod) => {
  const reason = "runAsNonRoot != true"
  const { setters } = inSecurityContexts(pod, (context) => (context.runAsNonRoot === false ? ["false"] : []))
  if (setters) return violation(reason, `${setters} must not set securityContext.runAsNonRoot=false`)
  const who = containersWhere(pod, (context) => !(context.runAsNonRoot ?? pod.spec.securityContext?.runAsNonRoot))
  return violation(reason, who && `pod or ${who} must set securityContext.runAsNonRoot=true`)
}

const runAsUser: Check = (pod) => {
  const { setters } = inSecurityContexts(pod, (context) => (context.runAsUser === 0 ? ["0"] : []))
  return violation("runAsUser=0", setters && `${setters} must not set runAsUser=0`)
}

const seccomp = onLinux((pod) => {
  const who = containersWhere(pod, (context) => !(context.seccompProfile ?? pod.spec.securityContext?.seccompProfile))
  const detail = `pod or ${who} must set securityContext.seccompProfile.type to "RuntimeDefault" or "Localhost"`
  return baseline.seccomp(pod) ?? violation("seccompProfile", who && detail)
})

/** Each control, the minor version that brought it in, and the baseline's control that it replaces. */
const controls: ReadonlyArray<{ check: Check; since: number; replaces?: Check }> = [
  { check: privilegeEscalation, since: 8 },
  { check: capabilities, since: 22, replaces: baseline.capabilities },
  { check: volumes, since: 0, replaces: baseline.hostPathVolumes },
  { check: runAsNonRoot, since: 0 },
  { check: runAsUser, since: 23 },
  { check: seccomp, since: 19, replaces: baseline.seccomp },
]

/** All the controls of the restricted level in one minor version, in the order in which the server reports them. */
export const restricted = (minor: number): Array<Check> => {
  const own = controls.filter(({ since }) => minor >= since)
  const kept = Object.values(baseline).filter((check) => !own.some(({ replaces }) => replaces === check))
  return [...kept, ...own.map(({ check }) => check)]
}
