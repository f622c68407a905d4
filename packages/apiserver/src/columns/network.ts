import type { Endpoints, Service } from "@kubeverb/kinds/core/v1"
import type { EndpointSlice } from "@kubeverb/kinds/discovery/v1"
import type { Ingress, IngressClass, NetworkPolicy } from "@kubeverb/kinds/networking/v1"
import { age, type Columns, joined, selectorText, text, wide } from "./cells.ts"

/** The first three items, and how many more there are. */
const firstFew = (items: ReadonlyArray<unknown>): string | undefined =>
  items.length > 3 ? `${items.slice(0, 3).join(",")} + ${items.length - 3} more...` : joined(items)

const balancerAddresses = ({ status }: Service | Ingress): Array<string> =>
  [...new Set(status?.loadBalancer?.ingress?.flatMap(({ ip, hostname }) => ip ?? hostname ?? []))].sort()

const externalIp = (service: Service): string | undefined => {
  const { type, externalIPs = [], externalName } = service.spec ?? {}
  if (type === "LoadBalancer") return joined([...balancerAddresses(service), ...externalIPs]) ?? "<pending>"
  return type === "ExternalName" ? externalName : joined(externalIPs)
}

/** The columns of a Service. */
export const service: Columns<Service> = [
  text("Type", ({ spec }) => spec?.type),
  text("Cluster-IP", ({ spec }) => spec?.clusterIP),
  text("External-IP", externalIp),
  text("Port(s)", ({ spec }) =>
    joined(spec?.ports?.map(({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ""}/${protocol}`)),
  ),
  age,
  wide(text("Selector", ({ spec }) => selectorText(spec?.selector))),
]

/** The columns of an Endpoints. */
export const endpoints: Columns<Endpoints> = [
  text("Endpoints", ({ subsets }) => {
    const all = subsets?.flatMap(({ addresses = [], ports }) =>
      (ports ?? [undefined]).flatMap((port) =>
        addresses.map(({ ip }) => (port ? `${ip.includes(":") ? `[${ip}]` : ip}:${port.port}` : ip)),
      ),
    )
    return all && (firstFew(all) ?? "")
  }),
  age,
]

/** The columns of an EndpointSlice. */
export const endpointSlice: Columns<EndpointSlice> = [
  text("AddressType", ({ addressType }) => addressType),
  text("Ports", ({ ports }) => firstFew(ports?.map(({ port, name }) => port ?? name ?? "*") ?? []) ?? "<unset>"),
  text("Endpoints", (slice) => firstFew(slice.endpoints?.flatMap(({ addresses }) => addresses) ?? []) ?? "<unset>"),
  age,
]

/** The columns of an Ingress. */
export const ingress: Columns<Ingress> = [
  text("Class", ({ spec }) => spec?.ingressClassName),
  text("Hosts", ({ spec }) => firstFew(spec?.rules?.flatMap(({ host }) => host ?? []) ?? []) ?? "*"),
  text("Address", (it) => balancerAddresses(it).join(",")),
  text("Ports", ({ spec }) => (spec?.tls ? "80, 443" : "80")),
  age,
]

/** The columns of an IngressClass. */
export const ingressClass: Columns<IngressClass> = [
  text("Controller", ({ spec }) => spec?.controller),
  text(
    "Parameters",
    ({ spec: { parameters: it } = {} }) => it && `${it.kind}${it.apiGroup ? `.${it.apiGroup}` : ""}/${it.name}`,
  ),
  age,
]

/** The columns of a NetworkPolicy. */
export const networkPolicy: Columns<NetworkPolicy> = [
  text("Pod-Selector", ({ spec }) => selectorText(spec?.podSelector)),
  age,
]
