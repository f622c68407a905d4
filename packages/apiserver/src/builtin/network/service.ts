import type { LoadBalancerIngress, Service, ServiceSpec as Spec } from "@kubeverb/kinds/core/v1"
import { isEmpty, same } from "../../json.ts"
import { each, oneOf } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dns1035Label } from "../formats.ts"
import { fieldsAt, type Rules } from "../Rules.ts"
import { validateIngressPoints } from "./common.ts"
import { allocate, checkAllocated, checkFamilies, claimsOf, keepAllocated } from "./serviceAllocation.ts"
import { hasClusterIp, hasHealthCheck, hasNodePorts, isExternal, nodePortsOf } from "./serviceTypes.ts"
import { validateAddresses, validateRangesAnnotation, validateService } from "./serviceValidation.ts"

/** The fields that only some Services have, and which those are. */
const conditional: ReadonlyArray<readonly [(spec: Spec) => boolean, ...Array<keyof Spec>]> = [
  [hasClusterIp, "clusterIP", "clusterIPs", "ipFamilies", "ipFamilyPolicy"],
  [hasHealthCheck, "healthCheckNodePort"],
  [({ type }) => type === "LoadBalancer", "allocateLoadBalancerNodePorts", "loadBalancerClass"],
  [isExternal, "externalTrafficPolicy"],
]

/** A change of type clears what the new type cannot have, unless the same write changes that too. */
const dropUnused = (spec: Spec, old: Spec): void => {
  for (const [has, ...fields] of conditional) {
    for (const field of has(old) && !has(spec) ? fields : []) if (same(spec[field], old[field])) delete spec[field]
  }
  const held = nodePortsOf(old)
  if (hasNodePorts(old) && !hasNodePorts(spec) && [...nodePortsOf(spec)].every((port) => held.has(port))) {
    for (const port of spec.ports ?? []) delete port.nodePort
  }
}

function* validateIpModes(points: ReadonlyArray<LoadBalancerIngress> | undefined): Errors {
  for (const [field, { ip, ipMode }] of each("status.loadBalancer.ingress", points)) {
    if (ip && ipMode === undefined) yield required(`${field}.ipMode`, "must be specified when `ip` is set")
    else if (!ip && ipMode !== undefined)
      yield forbidden(`${field}.ipMode`, "may not be specified when `ip` is not set")
    else yield* oneOf(`${field}.ipMode`, ipMode, ["Proxy", "VIP"])
  }
}

const modeKey = "service.kubernetes.io/topology-mode"
const hintsKey = "service.kubernetes.io/topology-aware-hints"

const validateTopology = ({ [modeKey]: mode, [hintsKey]: hints }: Record<string, string> = {}): Errors =>
  mode === undefined || hints === undefined || mode === hints
    ? []
    : [invalid(`metadata.annotations[${modeKey}]`, mode, `must match annotations[${hintsKey}] when both are specified`)]

/** The rules of a Service. */
export const service: Rules<Service> = {
  name: dns1035Label,
  defaults(object) {
    const spec = (object.spec ??= {})
    spec.type ||= "ClusterIP"
    spec.sessionAffinity ||= "None"
    if (spec.sessionAffinity === "None") delete spec.sessionAffinityConfig
    if (spec.sessionAffinity === "ClientIP")
      ((spec.sessionAffinityConfig ??= {}).clientIP ??= {}).timeoutSeconds ??= 10_800
    for (const port of spec.ports ?? []) {
      port.protocol ||= "TCP"
      port.targetPort ||= port.port
    }
    if (isExternal(spec)) spec.externalTrafficPolicy ||= "Cluster"
    if (hasClusterIp(spec)) spec.internalTrafficPolicy ??= "Cluster"
    if (spec.type !== "LoadBalancer") return
    spec.allocateLoadBalancerNodePorts ??= true
    for (const point of object.status?.loadBalancer?.ingress ?? []) if (point.ip) point.ipMode ??= "VIP"
  },
  prepare(object, old, cluster) {
    const { spec = {} } = object
    if (old?.spec) keepAllocated(spec, old.spec)
    const refusal = allocate(spec, old?.spec, cluster)
    if (old?.spec) dropUnused(spec, old.spec)
    if (!hasClusterIp(spec)) delete spec.internalTrafficPolicy
    if (spec.type !== "LoadBalancer") object.status = { ...object.status, loadBalancer: {} }
    return refusal
  },
  validate({ metadata, spec = {} }, old, cluster) {
    // The server allocates before it validates, and stops at the first step that fails.
    for (const step of [validateAddresses(spec), checkFamilies(spec), checkAllocated(spec, old?.spec, cluster)]) {
      const errors = [...step]
      if (errors.length > 0) return errors
    }
    return [
      ...validateService(spec, old?.spec),
      ...validateRangesAnnotation(metadata.annotations, spec),
      ...validateTopology(metadata.annotations),
    ]
  },
  validateStatus: ({ spec, status }) =>
    spec?.type === "LoadBalancer" || isEmpty(status?.loadBalancer?.ingress)
      ? [...validateIngressPoints(status?.loadBalancer?.ingress), ...validateIpModes(status?.loadBalancer?.ingress)]
      : [forbidden("status.loadBalancer.ingress", "may only be used when `spec.type` is 'LoadBalancer'")],
  *warnings({ metadata, spec = {} }) {
    if (metadata.annotations?.[hintsKey] !== undefined) {
      yield `annotation ${hintsKey} is deprecated, please use ${modeKey} instead`
    }
    if (spec.clusterIP === "None") {
      if (spec.loadBalancerIP) yield "spec.loadBalancerIP is ignored for headless services"
      if (spec.externalIPs) yield "spec.externalIPs is ignored for headless services"
      if (spec.sessionAffinity !== "None") yield "spec.SessionAffinity is ignored for headless services"
    }
    if (!hasClusterIp(spec) && spec.externalIPs) yield 'spec.externalIPs is ignored when spec.type is "ExternalName"'
    if (hasClusterIp(spec) && spec.externalName)
      yield 'spec.externalName is ignored when spec.type is not "ExternalName"'
  },
  createsOnUpdate: true,
  deleteReturnsObject: true,
  fields: fieldsAt("spec.clusterIP", "spec.type"),
  claims: ({ spec = {} }) => claimsOf(spec),
}
