// The cluster IPs and node ports of Services, in a cluster that has IPv4 alone.
import type { ServiceSpec as Spec } from "@kubeverb/kinds/core/v1"
import { isEmpty, same } from "../../json.ts"
import { each, repeats } from "../checks.ts"
import { type Errors, invalid } from "../FieldError.ts"
import { ipFamily } from "../formats.ts"
import type { Cluster, Refusal } from "../Rules.ts"
import type { ServiceRange } from "./ServiceRange.ts"
import { getsNodePorts, hasClusterIp, hasHealthCheck, hasNodePorts, isBare, nodePortsOf } from "./serviceTypes.ts"

/** Numbers to hand out. Those below `spare` go last, so that a user who picks one seldom finds it taken. */
interface Pool {
  readonly first: number
  readonly spare: number
  readonly last: number
}

/** The first address is the API server's own. */
const hostsIn = ({ size }: ServiceRange): Pool => ({
  first: 2,
  spare: size <= 16 ? 2 : 1 + Math.min(Math.max(16, size / 16), 256),
  last: size - 2,
})
const nodePorts: Pool = { first: 30_000, spare: 30_086, last: 32_767 }

const portClaim = (port: number): string => `node port ${port}`
const ipClaim = (address: string): string => `cluster IP ${address}`

/** A prime that divides the size of no pool: steps of it visit every number, and do not crawl along a taken run. */
const stride = 7919

const pick = (
  { first, spare, last }: Pool,
  randomInt: Cluster["randomInt"],
  isTaken: (candidate: number) => boolean,
): number | undefined => {
  const size = last - spare + 1
  const start = randomInt(size)
  for (let step = 0; step <= last - first; step++) {
    const candidate = step < size ? spare + ((start + step * stride) % size) : first + step - size
    if (!isTaken(candidate)) return candidate
  }
  return undefined
}

/** What a Service holds that no other may. */
export const claimsOf = (spec: Spec): Array<string> => [
  ...(spec.clusterIP && spec.clusterIP !== "None" ? [ipClaim(spec.clusterIP)] : []),
  ...[...nodePortsOf(spec), ...(spec.healthCheckNodePort ? [spec.healthCheckNodePort] : [])].map(portClaim),
]

/** An update that leaves out what was allocated keeps it. */
export const keepAllocated = (spec: Spec, old: Spec): void => {
  if (hasClusterIp(old) && hasClusterIp(spec) && old.clusterIP) spec.clusterIP ||= old.clusterIP
  if (spec.clusterIP && isEmpty(spec.clusterIPs)) spec.clusterIPs = [...(old.clusterIPs ?? [])]
  if (spec.clusterIP !== old.clusterIP && same(spec.clusterIPs ?? [], old.clusterIPs ?? [])) {
    spec.clusterIPs = spec.clusterIP ? [spec.clusterIP] : []
  }
  if (hasHealthCheck(old) && hasHealthCheck(spec)) spec.healthCheckNodePort ||= old.healthCheckNodePort ?? 0
  if (!getsNodePorts(old) || !getsNodePorts(spec)) return
  const named = nodePortsOf(spec)
  const before = new Map(old.ports?.map(({ name, nodePort = 0 }) => [name, named.has(nodePort) ? 0 : nodePort]))
  for (const port of spec.ports ?? []) port.nodePort ||= before.get(port.name) ?? 0
}

const chooseFamilies = (spec: Spec, old: Spec | undefined): void => {
  spec.ipFamilyPolicy ??= old?.ipFamilyPolicy ?? (isBare(spec) ? "RequireDualStack" : "SingleStack")
  const [family = "IPv4", ...more] = spec.ipFamilies ?? []
  const isSingle = spec.ipFamilyPolicy === "SingleStack"
  const addsOther = isBare(spec) && !isSingle && more.length === 0
  if (addsOther) spec.ipFamilies = [family, family === "IPv4" ? "IPv6" : "IPv4"]
  else if (more.length === 0 || (isSingle && same(spec.ipFamilies, old?.ipFamilies))) spec.ipFamilies = [family]
}

const allocatePorts = (spec: Spec, isNew: boolean, take: () => number): void => {
  const ports = getsNodePorts(spec) ? (spec.ports ?? []) : []
  // In a new Service, the protocols of one port share a node port.
  const shared = new Map(ports.filter(({ nodePort }) => isNew && nodePort).map((it) => [it.port, it.nodePort]))
  for (const port of ports) {
    port.nodePort ||= shared.get(port.port) ?? take()
    if (isNew) shared.set(port.port, port.nodePort)
  }
  if (hasHealthCheck(spec)) spec.healthCheckNodePort ||= take()
}

/** Gives a Service the address and the node ports that it lacks. Those that it asks for are checked later. */
export const allocate = (
  spec: Spec,
  old: Spec | undefined,
  { isClaimed, randomInt, serviceRange }: Cluster,
): Refusal | undefined => {
  const full = (what: string): Refusal => ({
    reason: "InternalError",
    message: `failed to allocate a ${what}: range is full`,
  })
  if (hasClusterIp(spec)) chooseFamilies(spec, old)
  if (hasClusterIp(spec) && !spec.clusterIP && isEmpty(spec.clusterIPs)) {
    const host = pick(hostsIn(serviceRange), randomInt, (it) => isClaimed(ipClaim(serviceRange.addressAt(it))))
    if (host === undefined) return full("serviceIP")
    spec.clusterIP = serviceRange.addressAt(host)
  }
  if (spec.clusterIP && isEmpty(spec.clusterIPs)) spec.clusterIPs = [spec.clusterIP]

  const own = nodePortsOf(spec).add(spec.healthCheckNodePort ?? 0)
  let isFull = false
  allocatePorts(spec, old === undefined, () => {
    const port = isFull ? undefined : pick(nodePorts, randomInt, (it) => own.has(it) || isClaimed(portClaim(it)))
    if (port === undefined) isFull = true
    else own.add(port)
    return port ?? 0
  })
  return isFull ? full("nodePort") : undefined
}

/** Refuses the families that this cluster cannot give a Service. */
export function* checkFamilies(spec: Spec): Errors {
  const { ipFamilyPolicy: policy, ipFamilies = [], clusterIPs = [] } = spec
  if (!hasClusterIp(spec)) return
  const needsTwo = "must be 'RequireDualStack' or 'PreferDualStack' when multiple"
  if (policy === "SingleStack" && (clusterIPs.length === 2 || ipFamilies.length === 2)) {
    if (clusterIPs.length === 2) yield invalid("spec.ipFamilyPolicy", policy, `${needsTwo} cluster IPs are specified`)
    if (ipFamilies.length === 2) yield invalid("spec.ipFamilyPolicy", policy, `${needsTwo} IP families are specified`)
    return
  }
  for (const [field, address] of each("spec.clusterIPs", clusterIPs)) {
    if (ipFamily(address) === "IPv6") yield invalid(field, clusterIPs, "IPv6 is not configured on this cluster")
  }
  if (isBare(spec)) return
  if (policy === "RequireDualStack") {
    yield invalid("spec.ipFamilyPolicy", policy, "this cluster is not configured for dual-stack services")
  }
  for (const [field, family] of each("spec.ipFamilies", ipFamilies)) {
    if (family === "IPv6") yield invalid(field, family, "not configured on this cluster")
  }
}

const addressProblem = (address: string, { serviceRange, isClaimed, dryRun }: Cluster): string | undefined => {
  if (!serviceRange.includes(address)) {
    return "the provided network does not match the current range"
  }
  if (dryRun) return undefined
  // The first address is the API server's own.
  return address === serviceRange.addressAt(1) || isClaimed(ipClaim(address))
    ? "provided IP is already allocated"
    : undefined
}

/**
 * Refuses the first address or node port that a Service newly asks for and cannot have. As on the server, a dry run
 * lets a taken address pass, and a node port out of range.
 */
export function* checkAllocated(spec: Spec, old: Spec | undefined, cluster: Cluster): Errors {
  const { clusterIP = "None", clusterIPs, healthCheckNodePort } = spec
  const isNewAddress = hasClusterIp(spec) && clusterIP !== "None" && old?.clusterIP === undefined
  const problem = isNewAddress && addressProblem(clusterIP, cluster)
  if (problem) return yield invalid("spec.clusterIPs", clusterIPs, `failed to allocate IP ${clusterIP}: ${problem}`)

  const isRepeat = repeats()
  const portProblem = (port: number): string | undefined => {
    if (!cluster.dryRun && (port < nodePorts.first || port > nodePorts.last)) {
      return `provided port is not in the valid range. The range of valid ports is ${nodePorts.first}-${nodePorts.last}`
    }
    return cluster.isClaimed(portClaim(port)) || isRepeat(port) ? "provided port is already allocated" : undefined
  }
  const held = nodePortsOf(old ?? {})
  const isShared = repeats()
  for (const [field, { port, nodePort }] of each("spec.ports", hasNodePorts(spec) ? spec.ports : [])) {
    const why =
      nodePort && !held.has(nodePort) && !isShared(old ? nodePort : `${port} ${nodePort}`) && portProblem(nodePort)
    if (why) return yield invalid(`${field}.nodePort`, nodePort, why)
  }
  const why =
    hasHealthCheck(spec) && healthCheckNodePort && !old?.healthCheckNodePort && portProblem(healthCheckNodePort)
  if (why) yield invalid("spec.healthCheckNodePort", healthCheckNodePort, why)
}
