// The settings of a pod that are for Linux alone, or for Windows alone.
import type * as V1 from "@kubeverb/kinds/core/v1"
import { formatted, oneOf } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dnsSubdomain } from "../formats.ts"
import { containersAt } from "./resources.ts"

/** Checks the `windowsOptions` of a pod or a container. */
export function* validateWindowsOptions(path: string, options: V1.WindowsSecurityContextOptions = {}): Errors {
  yield* formatted(`${path}.gmsaCredentialSpecName`, options.gmsaCredentialSpecName, dnsSubdomain)
  if (options.gmsaCredentialSpec === "")
    yield invalid(`${path}.gmsaCredentialSpec`, "", "gmsaCredentialSpec cannot be an empty string")
  yield* formatted(`${path}.runAsUserName`, options.runAsUserName, (name) =>
    /^(?:[^\\]+\\)?[^"/\\:;|=,+*?<>@[\]]+$/.test(name)
      ? []
      : ["runAsUserName must be a user's name, after an optional domain and a backslash"],
  )
}

const linuxOnly = new Set([
  "appArmorProfile",
  "seLinuxOptions",
  "seLinuxChangePolicy",
  "seccompProfile",
  "fsGroup",
  "fsGroupChangePolicy",
  "sysctls",
  "runAsUser",
  "runAsGroup",
  "supplementalGroups",
  "supplementalGroupsPolicy",
  "capabilities",
  "readOnlyRootFilesystem",
  "privileged",
  "allowPrivilegeEscalation",
  "procMount",
])

function* validateHostProcess(
  path: string,
  spec: V1.PodSpec,
  containers: ReadonlyArray<[string, V1.Container]>,
): Errors {
  const inherited = spec.securityContext?.windowsOptions?.hostProcess
  const count = containers.filter(([, it]) => it.securityContext?.windowsOptions?.hostProcess ?? inherited).length
  for (const [field, { securityContext }] of inherited === undefined ? [] : containers) {
    const own = securityContext?.windowsOptions?.hostProcess ?? inherited
    const detail = `pod hostProcess value must be identical if both are specified, was ${inherited}`
    if (own !== inherited) yield invalid(`${field}.securityContext.windowsOptions.hostProcess`, own, detail)
  }
  if (count === 0) return
  if (count < containers.length)
    yield invalid(
      path,
      "",
      "If pod contains any hostProcess containers then all containers must be HostProcess containers",
    )
  if (!spec.hostNetwork)
    yield invalid(`${path}.hostNetwork`, false, "hostNetwork must be true if pod contains any hostProcess containers")
}

/** Checks that a pod's settings suit its operating system, and its user namespace. */
export function* validateOperatingSystem(path: string, spec: V1.PodSpec): Errors {
  const containers = containersAt(path, spec)
  yield* validateHostProcess(path, spec, containers)
  for (const [field, { securityContext }] of spec.hostUsers === false ? [] : containers) {
    if (securityContext?.procMount === "Unmasked")
      yield invalid(`${field}.securityContext.procMount`, "Unmasked", "`hostUsers` must be false to use `Unmasked`")
  }
  for (const key of spec.hostUsers === false ? (["hostNetwork", "hostPID", "hostIPC"] as const) : []) {
    if (spec[key]) yield forbidden(`${path}.${key.replace(/^host(?=[PI])/, "Host")}`, "when `hostUsers` is false")
  }
  for (const [field, { volumeDevices }] of spec.hostUsers === false ? containers : []) {
    if (volumeDevices?.length) yield forbidden(`${field}.volumeDevices`, "when `hostUsers` is false")
  }
  if (!spec.os) return
  const { name } = spec.os
  yield* name ? oneOf(`${path}.os`, name, ["linux", "windows"]) : [required(`${path}.os.name`)]
  for (const [field, { securityContext = {} }] of [[path, spec] as const, ...containers]) {
    for (const key of Object.keys(securityContext)) {
      if (name === "windows" ? linuxOnly.has(key) : name === "linux" && key === "windowsOptions")
        yield forbidden(`${field}.securityContext.${key}`, `cannot be set for a ${name} pod`)
    }
  }
  for (const key of name === "windows" ? (["hostUsers", "hostPID", "hostIPC", "shareProcessNamespace"] as const) : []) {
    if (spec[key] !== undefined) yield forbidden(`${path}.${key}`, "cannot be set for a windows pod")
  }
}
