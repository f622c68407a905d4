import { show } from "@kubeverb/core/internal"
import type { Service } from "@kubeverb/kinds"
import type { NetworkPolicyPeer, NetworkPolicyPort } from "@kubeverb/kinds/networking/v1"
import type { Endpoint, Protocol } from "../Endpoint.ts"
import { fieldsAt, listAt, objectAt, portAt, refuse, textAt } from "../internal/refuse.ts"
import { cidrOf } from "./address.ts"

/** An IP address, a CIDR, a Service, an endpoint, or a Service with one of its ports. */
export type Peer = string | Service | Endpoint | (Omit<Endpoint, "address"> & { readonly service: Service })

/** One peer, and the ports on which it is allowed. Kubernetes reads an empty list of either as "all". */
interface Rule {
  readonly peers: [NetworkPolicyPeer]
  readonly ports: Array<NetworkPolicyPort> | undefined
}

/** A selector that cannot match every pod. An `undefined` value would vanish in JSON, and leave a wider one. */
export const selectorOf = (
  path: string,
  labels: Readonly<Record<string, string>> | undefined,
): { matchLabels: Record<string, string> } => {
  const entries = Object.entries(objectAt(path, labels ?? {}))
  if (entries.length === 0) return refuse(path, "it has no labels, and so would select every pod")
  for (const [key, value] of entries) {
    if (typeof value !== "string") refuse(path, `the label ${show(key)} needs a string, but has ${show(value)}`)
  }
  return { matchLabels: Object.fromEntries(entries) }
}

const protocolAt = (path: string, value: unknown): Protocol =>
  value === "TCP" || value === "UDP" || value === "SCTP"
    ? value
    : refuse(path, `expected TCP, UDP or SCTP, but got ${show(value)}`)

const podsOf = (path: string, service: Service): NetworkPolicyPeer => {
  const { metadata, spec } = objectAt(path, service)
  if (spec?.type === "ExternalName")
    return refuse(path, "an ExternalName Service is a host name, which a NetworkPolicy cannot express")
  const podSelector = selectorOf(`${path}.spec.selector`, spec?.selector)
  if (metadata?.namespace === undefined) return { podSelector }
  const namespace = textAt(`${path}.metadata.namespace`, metadata.namespace)
  return { podSelector, namespaceSelector: { matchLabels: { "kubernetes.io/metadata.name": namespace } } }
}

/** A policy sees traffic after the Service has mapped it, so it must name the pods' ports. */
const targetPorts = (path: string, { spec }: Service, wanted: NetworkPolicyPort): Array<NetworkPolicyPort> => {
  const ports = listAt(`${path}.spec.ports`, spec?.ports).flatMap((each, index) => {
    const at = `${path}.spec.ports[${index}]`
    const protocol = protocolAt(`${at}.protocol`, objectAt(at, each).protocol ?? "TCP")
    const target = each.targetPort || portAt(`${at}.port`, each.port)
    const port = typeof target === "string" ? target : portAt(`${at}.targetPort`, target)
    const numbers = spec?.clusterIP === "None" ? [each.port, port] : [each.port]
    const isWanted =
      (wanted.port === undefined || numbers.includes(wanted.port)) && (wanted.protocol ?? protocol) === protocol
    return isWanted ? [{ port, protocol }] : []
  })
  const which = [wanted.protocol, "port", wanted.port].filter(Boolean).join(" ")
  return ports.length > 0 ? ports : refuse(path, `the Service has no ${which}`)
}

/** The rule for one peer. */
export const ruleOf = (path: string, peer: Peer, direction: "Ingress" | "Egress"): Rule => {
  if (typeof peer === "string") return ruleOf(path, { address: peer }, direction)
  // A `port` that is misspelt, or put on the Service itself, would otherwise mean every port.
  if ("metadata" in objectAt(path, peer)) {
    const service = fieldsAt(path, peer as Service, ["apiVersion", "kind", "metadata", "spec", "status"])
    return ruleOf(path, { service }, direction)
  }
  const endpoint = fieldsAt(path, peer as Partial<Endpoint>, ["address", "port", "protocol", "service"])
  const wanted: NetworkPolicyPort = {
    ...("port" in endpoint && { port: portAt(`${path}.port`, endpoint.port), protocol: "TCP" }),
    ...("protocol" in endpoint && { protocol: protocolAt(`${path}.protocol`, endpoint.protocol) }),
  }
  const ports = wanted.protocol && [wanted]
  const { service } = endpoint
  if (service !== undefined) {
    const pods = podsOf(path, service)
    return { peers: [pods], ports: direction === "Egress" ? targetPorts(path, service, wanted) : ports }
  }
  const cidr = cidrOf(path, endpoint.address)
  if (cidr.endsWith("/0") && wanted.port === undefined)
    return refuse(path, `${cidr} is every address, and so needs a port`)
  return { peers: [{ ipBlock: { cidr } }], ports }
}
