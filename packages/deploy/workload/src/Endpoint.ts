import type { Ingress, Service } from "@kubeverb/kinds"
import { isPublic } from "./network/address.ts"

/** The protocols that Services and NetworkPolicies know. */
export type Protocol = "TCP" | "UDP" | "SCTP"

/** Where something can be reached. */
export interface Endpoint {
  /** An IPv4 or IPv6 address, a CIDR, or a host name. */
  readonly address: string
  /** Leave it out for every port. A policy refuses `undefined`, which is more likely a lookup that found nothing. */
  readonly port?: number
  /** By default TCP if there is a port. */
  readonly protocol?: Protocol
  /** The Service, if the address is its name inside the cluster. A policy then goes by its selector. */
  readonly service?: Service
}

const balancers = ({ status }: Service): Array<string> =>
  (status?.loadBalancer?.ingress ?? []).flatMap(({ ip, hostname }) => ip ?? hostname ?? [])

const ofService = (service: Service): Array<Endpoint> => {
  const { metadata, spec } = service
  const address = metadata.namespace ? `${metadata.name}.${metadata.namespace}.svc` : metadata.name
  const ports = spec?.ports ?? []
  const inside = ports.map(({ port, targetPort, protocol = "TCP" }) => ({
    address,
    // The name of a headless Service leads straight to its pods, with nothing between to map a port.
    port: spec?.clusterIP === "None" && typeof targetPort === "number" ? targetPort : port,
    protocol,
    service,
  }))
  const outside = [...(spec?.externalIPs ?? []), ...balancers(service)].flatMap((address) =>
    ports.map(({ port, protocol = "TCP" }) => ({ address, port, protocol })),
  )
  return [...inside, ...outside]
}

/** A wildcard stands for one label. */
const covers = (pattern: string, host: string): boolean => pattern === host || pattern === host.replace(/^[^.]+/, "*")

const ofIngress = ({ spec }: Ingress): Array<Endpoint> =>
  [...new Set(spec?.rules?.flatMap(({ host }) => host ?? []))].map((address) => ({
    address,
    port: spec?.tls?.some(({ hosts }) => hosts?.some((pattern) => covers(pattern, address))) ? 443 : 80,
    protocol: "TCP",
  }))

/** Each port of a Service, by its name in the cluster and then by its outside addresses; or each host of an Ingress. */
export const of = (object: Service | Ingress): Array<Endpoint> =>
  object.kind === "Ingress" ? ofIngress(object) : ofService(object)

/** Of several ways to one thing: the first inside the cluster, else the first public IP address, else the first. */
export const best = (endpoints: ReadonlyArray<Endpoint>): Endpoint | undefined =>
  endpoints.find(({ service }) => service !== undefined) ??
  endpoints.find(({ address }) => isPublic(address)) ??
  endpoints[0]
