// The controls of the baseline level.
import type { Container } from "@kubeverb/kinds/core/v1"
import {
  type Candidate,
  type Check,
  inContainers,
  inSecurityContexts,
  named,
  plural,
  quoted,
  use,
  violation,
} from "./Check.ts"

const confined = ["RuntimeDefault", "Localhost"]

const unconfined = (profile: { readonly type: string } | undefined): Array<string> =>
  profile && !confined.includes(profile.type) ? [profile.type] : []

const appArmor: Check = (pod) => {
  const { setters, values } = inSecurityContexts(pod, ({ appArmorProfile }) => unconfined(appArmorProfile))
  const annotations = Object.entries(pod.annotations)
    .filter(([key]) => key.startsWith("container.apparmor.security.beta.kubernetes.io/"))
    .filter(([, value]) => !/^(?:$|runtime\/default$|localhost\/)/.test(value))
    .map(([key, value]) => `${key}=${JSON.stringify(value)}`)
  const all = [...values, ...annotations.sort()]
  const who = [setters, annotations.length > 0 && plural("annotation", annotations)].filter(Boolean).join(" and ")
  return violation(
    plural("forbidden AppArmor profile", all),
    who && `${who} must not set AppArmor profile type to ${quoted(all)}`,
  )
}

const defaultCapabilities =
  "AUDIT_WRITE CHOWN DAC_OVERRIDE FOWNER FSETID KILL MKNOD NET_BIND_SERVICE SETFCAP SETGID SETPCAP SETUID SYS_CHROOT".split(
    " ",
  )

/** Which containers add capabilities other than these, or `""`. */
export const addedCapabilities = (pod: Candidate, allowed: ReadonlyArray<string>): string => {
  const { offenders, values } = inContainers(
    pod,
    ({ securityContext }) => securityContext?.capabilities?.add?.filter((it) => !allowed.includes(it)) ?? [],
  )
  const who = named("container", offenders)
  return who && `${who} must not include ${quoted(values)} in securityContext.capabilities.add`
}

const capabilities: Check = (pod) => violation("non-default capabilities", addedCapabilities(pod, defaultCapabilities))

const hostNamespaces: Check = ({ spec }) => {
  const shared = (["hostNetwork", "hostPID", "hostIPC"] as const).filter((key) => spec[key])
  return violation("host namespaces", shared.map((key) => `${key}=true`).join(", "))
}

const hostPathVolumes: Check = ({ spec }) =>
  violation("hostPath volumes", named("volume", spec.volumes?.filter(({ hostPath }) => hostPath) ?? []))

const hostPorts: Check = (pod) => {
  const { offenders, values } = inContainers(pod, ({ ports = [] }) =>
    ports.flatMap(({ hostPort }) => (hostPort ? [String(hostPort)] : [])),
  )
  const who = named("container", offenders)
  return violation("hostPort", who && `${who} ${use(offenders)} ${plural("hostPort", values)} ${values.join(", ")}`)
}

const hostsOf = ({ livenessProbe, readinessProbe, startupProbe, lifecycle }: Container): Array<string> =>
  [livenessProbe, readinessProbe, startupProbe, lifecycle?.postStart, lifecycle?.preStop].flatMap((handler) =>
    [handler?.httpGet?.host, handler?.tcpSocket?.host].filter((host) => host !== undefined),
  )

const probeHosts: Check = (pod) => {
  const { offenders, values } = inContainers(pod, pod.minor >= 34 ? hostsOf : () => [])
  const reason = "probe or lifecycle host"
  const who = named("container", offenders)
  return violation(reason, who && `${who} ${use(offenders)} ${plural(reason, values)} ${quoted(values)}`)
}

const privileged: Check = ({ containers }) => {
  const who = named(
    "container",
    containers.filter(({ securityContext }) => securityContext?.privileged),
  )
  return violation("privileged", who && `${who} must not set securityContext.privileged=true`)
}

const procMount: Check = (pod) => {
  const { offenders, values } = inContainers(pod, ({ securityContext: { procMount = "Default" } = {} }) =>
    procMount === "Default" ? [] : [procMount],
  )
  const who = named("container", offenders)
  return violation("procMount", who && `${who} must not set securityContext.procMount to ${quoted(values)}`)
}

const seLinux: Check = (pod) => {
  const allowed = [
    "",
    "container_t",
    "container_init_t",
    "container_kvm_t",
    pod.minor >= 31 ? "container_engine_t" : "",
  ]
  const { setters, values } = inSecurityContexts(pod, ({ seLinuxOptions: { type = "", user, role } = {} }) =>
    [!allowed.includes(type) && `type:${type}`, user && "user", role && "role"].filter((it) => typeof it === "string"),
  )
  const types = values.filter((it) => it.startsWith("type:")).map((it) => it.slice("type:".length))
  const problems = [
    ...(types.length > 0 ? [`${plural("type", types)} ${quoted(types)}`] : []),
    ...["user", "role"].filter((it) => values.includes(it)).map((it) => `${it} may not be set`),
  ]
  return violation(
    "seLinuxOptions",
    setters && `${setters} set forbidden securityContext.seLinuxOptions: ${problems.join("; ")}`,
  )
}

const seccomp: Check = (pod) => {
  const { setters, values } = inSecurityContexts(pod, ({ seccompProfile }) =>
    pod.minor >= 19 ? unconfined(seccompProfile) : [],
  )
  return violation(
    "seccompProfile",
    setters && `${setters} must not set securityContext.seccompProfile.type to ${quoted(values)}`,
  )
}

/** The minor version from which each sysctl counts as safe. */
const safeSysctls = new Map([
  ["kernel.shm_rmid_forced", 0],
  ["net.ipv4.ip_local_port_range", 0],
  ["net.ipv4.ip_unprivileged_port_start", 0],
  ["net.ipv4.ping_group_range", 0],
  ["net.ipv4.tcp_syncookies", 0],
  ["net.ipv4.ip_local_reserved_ports", 27],
  ["net.ipv4.tcp_fin_timeout", 29],
  ["net.ipv4.tcp_keepalive_intvl", 29],
  ["net.ipv4.tcp_keepalive_probes", 29],
  ["net.ipv4.tcp_keepalive_time", 29],
  ["net.ipv4.tcp_rmem", 32],
  ["net.ipv4.tcp_wmem", 32],
])

const sysctls: Check = ({ spec, minor }) => {
  const names = spec.securityContext?.sysctls?.map(({ name }) => name) ?? []
  const unsafe = names.filter((name) => !safeSysctls.has(name) || minor < (safeSysctls.get(name) ?? 0))
  return violation("forbidden sysctls", unsafe.join(", "))
}

const hostProcess: Check = (pod) => {
  const { setters } = inSecurityContexts(pod, ({ windowsOptions }) => (windowsOptions?.hostProcess ? ["true"] : []))
  return violation("hostProcess", setters && `${setters} must not set securityContext.windowsOptions.hostProcess=true`)
}

/** The controls, in the order in which the server reports them. */
export const baseline = {
  appArmor,
  capabilities,
  hostNamespaces,
  hostPathVolumes,
  hostPorts,
  probeHosts,
  privileged,
  procMount,
  seLinux,
  seccomp,
  sysctls,
  hostProcess,
} satisfies Record<string, Check>
