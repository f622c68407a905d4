import type { ServicePort, ServiceSpec as Spec } from "@kubeverb/kinds/core/v1"
import { isEmpty } from "../../json.ts"
import { allFormatted, each, formatted, oneOf, port, present, repeats } from "../checks.ts"
import { duplicate, type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { cidr, dnsLabel, dnsSubdomain, ipAddress, qualifiedName } from "../formats.ts"
import { validateLabels } from "../metadata.ts"
import { protocols, routableAddress } from "./common.ts"
import { hasClusterIp, hasHealthCheck, hasNodePorts, isExternal } from "./serviceTypes.ts"

/** Checks that a Service's addresses and families are well formed, and agree. */
export function* validateAddresses(spec: Spec): Errors {
  const { clusterIP, clusterIPs = [], ipFamilies, ipFamilyPolicy } = spec
  if (!hasClusterIp(spec)) return
  if (!clusterIP && clusterIPs.length > 0) {
    yield invalid("spec.clusterIPs", clusterIPs, "must be empty when `clusterIP` is not specified")
  } else if (clusterIP && clusterIPs[0] !== clusterIP) {
    yield invalid("spec.clusterIPs", clusterIPs, "first value must match `clusterIP`")
  }
  const isRepeat = repeats()
  for (const [field, family] of each("spec.ipFamilies", ipFamilies)) {
    yield* oneOf(field, family, ["IPv4", "IPv6"])
    if (isRepeat(family)) yield duplicate(field, family)
  }
  yield* oneOf("spec.ipFamilyPolicy", ipFamilyPolicy, ["PreferDualStack", "RequireDualStack", "SingleStack"])
  if (clusterIPs[0] !== "None") {
    yield* allFormatted("spec.clusterIPs", clusterIPs, ipAddress)
  } else if (clusterIPs.length > 1)
    yield invalid("spec.clusterIPs", clusterIPs, "'None' must be the first and only value")
  if (clusterIPs.length > 2) yield invalid("spec.clusterIPs", clusterIPs, "may only hold up to 2 values")
}

function* validatePorts({ type, clusterIP, ports = [] }: Spec): Errors {
  if (ports.length === 0 && clusterIP !== "None" && type !== "ExternalName") yield required("spec.ports")
  const isRepeat = repeats()
  const shown = ({ protocol }: ServicePort, port: number, nodePort: number): object => ({
    Name: "",
    Protocol: protocol,
    AppProtocol: null,
    Port: port,
    TargetPort: 0,
    NodePort: nodePort,
  })
  for (const [field, it] of each("spec.ports", ports)) {
    if (it.name || ports.length > 1) yield* present(`${field}.name`, it.name, dnsLabel)
    if (it.name && isRepeat(`name ${it.name}`)) yield duplicate(`${field}.name`, it.name)
    yield* port(`${field}.port`, it.port)
    yield* oneOf(`${field}.protocol`, it.protocol, protocols)
    yield* port(`${field}.targetPort`, it.targetPort)
    yield* formatted(`${field}.appProtocol`, it.appProtocol, qualifiedName)
    if (it.nodePort && type === "ClusterIP")
      yield forbidden(`${field}.nodePort`, "may not be used when `type` is 'ClusterIP'")
    if (it.nodePort && isRepeat(`node ${it.nodePort} ${it.protocol}`)) {
      yield duplicate(`${field}.nodePort`, shown(it, 0, it.nodePort))
    }
    if (isRepeat(`port ${it.port} ${it.protocol}`)) yield duplicate(field, shown(it, it.port, 0))
  }
}

function* validateExternalName({ externalName = "", clusterIPs, ipFamilies, ipFamilyPolicy }: Spec): Errors {
  const why = "may not be set for ExternalName services"
  if (!isEmpty(clusterIPs)) yield forbidden("spec.clusterIPs", why)
  if (!isEmpty(ipFamilies)) yield forbidden("spec.ipFamilies", why)
  if (ipFamilyPolicy !== undefined) yield forbidden("spec.ipFamilyPolicy", why)
  yield* present("spec.externalName", externalName.replace(/\.$/, ""), dnsSubdomain)
}

function* validateLoadBalancer(spec: Spec): Errors {
  const { loadBalancerSourceRanges: ranges, loadBalancerClass, allocateLoadBalancerNodePorts } = spec
  // The capital is the server's.
  const field = "spec.LoadBalancerSourceRanges"
  for (const [item, range] of each(field, ranges)) yield* formatted(item, range.trim(), cidr)
  if (spec.type === "LoadBalancer") return yield* formatted("spec.loadBalancerClass", loadBalancerClass, qualifiedName)
  const why = "may only be used when `type` is 'LoadBalancer'"
  if (!isEmpty(ranges)) yield forbidden(field, why)
  if (allocateLoadBalancerNodePorts !== undefined) yield forbidden("spec.allocateLoadBalancerNodePorts", why)
  if (loadBalancerClass !== undefined) yield forbidden("spec.loadBalancerClass", why)
}

/** Checks the annotation that `loadBalancerSourceRanges` replaces. */
export function* validateRangesAnnotation(
  annotations: Readonly<Record<string, string>> | undefined,
  spec: Spec,
): Errors {
  const key = "service.beta.kubernetes.io/load-balancer-source-ranges"
  const field = `metadata.annotations[${key}]`
  const ranges = annotations?.[key]?.trim()
  if (ranges === undefined || !isEmpty(spec.loadBalancerSourceRanges)) return
  if (spec.type !== "LoadBalancer") yield forbidden(field, "may only be used when `type` is 'LoadBalancer'")
  for (const range of ranges ? ranges.split(",") : []) yield* formatted(field, range.trim(), cidr)
}

function* validateTraffic(spec: Spec): Errors {
  const { externalTrafficPolicy: policy, healthCheckNodePort, sessionAffinityConfig } = spec
  yield* oneOf("spec.sessionAffinity", spec.sessionAffinity, ["ClientIP", "None"])
  const seconds = sessionAffinityConfig?.clientIP?.timeoutSeconds ?? 1
  if (seconds <= 0 || seconds > 86_400) {
    const field = "spec.sessionAffinityConfig.clientIP.timeoutSeconds"
    yield invalid(field, seconds, "must be greater than 0 and less than 86400")
  }
  if (isExternal(spec)) yield* oneOf("spec.externalTrafficPolicy", policy, ["Cluster", "Local"])
  else if (policy)
    yield invalid("spec.externalTrafficPolicy", policy, "may only be set for externally-accessible services")
  if (healthCheckNodePort && !hasHealthCheck(spec)) {
    const why = "may only be set when `type` is 'LoadBalancer' and `externalTrafficPolicy` is 'Local'"
    yield invalid("spec.healthCheckNodePort", healthCheckNodePort, why)
  }
  yield* oneOf("spec.internalTrafficPolicy", spec.internalTrafficPolicy, ["Cluster", "Local"])
  yield* oneOf("spec.trafficDistribution", spec.trafficDistribution, [
    "PreferClose",
    "PreferSameZone",
    "PreferSameNode",
  ])
}

function* validateChange(spec: Spec, old: Spec): Errors {
  const fixed = "may not change once set"
  if (hasClusterIp(spec) && hasClusterIp(old) && spec.clusterIPs?.[0] !== old.clusterIPs?.[0]) {
    yield invalid("spec.clusterIPs[0]", spec.clusterIPs, fixed)
  }
  if (spec.type === "LoadBalancer" && old.type === spec.type && spec.loadBalancerClass !== old.loadBalancerClass) {
    yield invalid("spec.loadBalancerClass", spec.loadBalancerClass, fixed)
  }
  if (hasHealthCheck(spec) && hasHealthCheck(old) && spec.healthCheckNodePort !== old.healthCheckNodePort) {
    yield forbidden("spec.healthCheckNodePort", "field is immutable")
  }
}

/** Checks a Service that has been given its address and its node ports. */
export function* validateService(spec: Spec, old: Spec | undefined): Errors {
  if (old) yield* validateChange(spec, old)
  if (hasNodePorts(spec) && spec.clusterIP === "None") {
    yield invalid("spec.clusterIPs[0]", "None", `may not be set to 'None' for ${spec.type} services`)
  }
  if (spec.type === "ExternalName") yield* validateExternalName(spec)
  yield* validatePorts(spec)
  yield* validateLabels("spec.selector", spec.selector)
  yield* allFormatted("spec.externalIPs", spec.externalIPs, routableAddress)
  yield* oneOf("spec.type", spec.type, ["ClusterIP", "ExternalName", "LoadBalancer", "NodePort"])
  yield* validateLoadBalancer(spec)
  yield* validateTraffic(spec)
}
