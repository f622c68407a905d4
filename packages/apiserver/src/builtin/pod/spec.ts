import type * as V1 from "@kubeverb/kinds/core/v1"
import { isEmpty } from "../../json.ts"
import { allFormatted, between, chosen, each, formatted, oneOf, unique } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain, ipAddress, qualifiedName } from "../formats.ts"
import { validateAnnotations, validateLabels } from "../metadata.ts"
import { validatePodAnnotations } from "./annotations.ts"
import { validateAppArmorFields } from "./appArmor.ts"
import { validateContainers } from "./containers.ts"
import { validateEphemeralContainers } from "./ephemeral.ts"
import { validateOperatingSystem } from "./operatingSystem.ts"
import { validatePodLevelResources } from "./podLevelResources.ts"
import { validatePodResources } from "./resources.ts"
import { validateAffinity, validateSpread, validateTolerations } from "./scheduling.ts"
import { validateSeccompFields } from "./seccomp.ts"
import { validatePodSecurity } from "./security.ts"
import { validateVolumes } from "./volumes.ts"

function* validateNetwork(path: string, spec: V1.PodSpec): Errors {
  const { dnsPolicy, dnsConfig } = spec
  yield* oneOf(`${path}.dnsPolicy`, dnsPolicy, ["ClusterFirstWithHostNet", "ClusterFirst", "Default", "None"])
  if (dnsPolicy === "None" && dnsConfig === undefined) {
    yield required(`${path}.dnsConfig`, "must provide `dnsConfig` when `dnsPolicy` is None")
  } else if (dnsPolicy === "None" && isEmpty(dnsConfig?.nameservers)) {
    yield required(`${path}.dnsConfig.nameservers`, "must provide at least one DNS nameserver when `dnsPolicy` is None")
  }
  yield* allFormatted(`${path}.dnsConfig.nameservers`, dnsConfig?.nameservers, ipAddress)
  for (const [list, most] of [
    ["nameservers", 3],
    ["searches", 32],
  ] as const) {
    const values = dnsConfig?.[list] ?? []
    if (values.length > most)
      yield invalid(`${path}.dnsConfig.${list}`, values, `must not have more than ${most} ${list}`)
  }
  for (const [field, domain] of each(`${path}.dnsConfig.searches`, dnsConfig?.searches)) {
    if (domain !== ".")
      yield* formatted(field, domain, () => dnsSubdomain(domain.replace(/\.$/, "").replaceAll("_", "a")))
  }
  for (const [field, { name }] of each(`${path}.dnsConfig.options`, dnsConfig?.options)) {
    if (!name) yield required(field, "must not be empty")
  }
  for (const [field, { ip, hostnames }] of each(`${path}.hostAliases`, spec.hostAliases)) {
    yield* formatted(`${field}.ip`, ip, ipAddress)
    yield* allFormatted(`${field}.hostnames`, hostnames, dnsSubdomain)
  }
  for (const [container, { ports }] of each(`${path}.containers`, spec.hostNetwork ? spec.containers : [])) {
    for (const [field, { hostPort, containerPort }] of each(`${container}.ports`, ports)) {
      if (hostPort && hostPort !== containerPort) {
        yield invalid(`${field}.hostPort`, hostPort, "must match `containerPort` when `hostNetwork` is true")
      }
    }
  }
}

/** Checks a pod's spec, in a template as in a Pod. */
export function* validatePodSpec(path: string, spec: V1.PodSpec = { containers: [] }): Errors {
  const volumes = new Set<string>()
  yield* validateVolumes(`${path}.volumes`, spec.volumes, volumes)
  yield* validateContainers(path, spec, volumes)
  yield* oneOf(`${path}.restartPolicy`, spec.restartPolicy, ["Always", "OnFailure", "Never"])
  yield* validateNetwork(path, spec)
  yield* validateLabels(`${path}.nodeSelector`, spec.nodeSelector)
  yield* validatePodSecurity(`${path}.securityContext`, spec)
  yield* validateAffinity(`${path}.affinity`, spec.affinity)
  yield* validateSpread(`${path}.topologySpreadConstraints`, spec.topologySpreadConstraints)
  yield* validateTolerations(`${path}.tolerations`, spec.tolerations)
  for (const [field, { conditionType }] of each(`${path}.readinessGates`, spec.readinessGates)) {
    yield* formatted(`${field}.conditionType`, conditionType, qualifiedName)
  }
  for (const key of ["serviceAccountName", "nodeName", "priorityClassName", "runtimeClassName"] as const) {
    yield* formatted(`${path}.${key}`, spec[key], dnsSubdomain)
  }
  for (const key of ["hostname", "subdomain"] as const) yield* formatted(`${path}.${key}`, spec[key], dnsLabel)
  yield* between(`${path}.activeDeadlineSeconds`, spec.activeDeadlineSeconds, 1, 2 ** 31 - 1)
  yield* validateOperatingSystem(path, spec)
  yield* validatePodResources(path, spec)
  yield* validatePodLevelResources(`${path}.resources`, spec)
  if (spec.ephemeralContainers) yield* validateEphemeralContainers(path, spec)
  if (spec.preemptionPolicy !== undefined)
    yield* chosen(`${path}.preemptionPolicy`, spec.preemptionPolicy, ["PreemptLowerPriority", "Never"])
  const gates = spec.schedulingGates?.map(({ name }) => name)
  yield* unique(`${path}.schedulingGates`, gates)
  yield* allFormatted(`${path}.schedulingGates`, gates, qualifiedName)
  if (spec.shareProcessNamespace && spec.hostPID) {
    yield invalid(`${path}.shareProcessNamespace`, true, "ShareProcessNamespace and HostPID cannot both be enabled")
  }
}

/** Checks a template of pods. */
export function* validateTemplate(path: string, { metadata, spec }: V1.PodTemplateSpec = {}): Errors {
  yield* validateLabels(`${path}.labels`, metadata?.labels)
  yield* validateAnnotations(`${path}.annotations`, metadata?.annotations)
  yield* validatePodAnnotations(`${path}.annotations`, metadata?.annotations, spec)
  yield* validateSeccompFields(`${path}.spec`, metadata?.annotations, spec)
  yield* validateAppArmorFields(`${path}.spec`, metadata?.annotations, spec)
  yield* validatePodSpec(`${path}.spec`, spec)
  if (!isEmpty(spec?.ephemeralContainers)) {
    yield forbidden(`${path}.spec.ephemeralContainers`, "ephemeral containers not allowed in pod template")
  }
}
