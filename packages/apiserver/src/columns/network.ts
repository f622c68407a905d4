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

/** The columns of these kinds. */
export const networkColumns: Readonly<Record<string, Columns>> = {
  EndpointSlice: [
    text("AddressType", ({ addressType }) => addressType),
    text("Ports", ({ ports }) => firstFew(ports?.map(({ port, name }) => port ?? name ?? "*") ?? []) ?? "<unset>"),
    text("Endpoints", (slice) => firstFew(slice.endpoints?.flatMap(({ addresses }) => addresses) ?? []) ?? "<unset>"),
    age,
  ] satisfies Columns<EndpointSlice>,
  Endpoints: [
    text("Endpoints", ({ subsets }) => {
      const all = subsets?.flatMap(({ addresses = [], ports }) =>
        (ports ?? [undefined]).flatMap((port) =>
          addresses.map(({ ip }) => (port ? `${ip.includes(":") ? `[${ip}]` : ip}:${port.port}` : ip)),
        ),
      )
      return all && (firstFew(all) ?? "")
    }),
    age,
  ] satisfies Columns<Endpoints>,
  Ingress: [
    text("Class", ({ spec }) => spec?.ingressClassName),
    text("Hosts", ({ spec }) => firstFew(spec?.rules?.flatMap(({ host }) => host ?? []) ?? []) ?? "*"),
    text("Address", (it) => balancerAddresses(it).join(",")),
    text("Ports", ({ spec }) => (spec?.tls ? "80, 443" : "80")),
    age,
  ] satisfies Columns<Ingress>,
  IngressClass: [
    text("Controller", ({ spec }) => spec?.controller),
    text(
      "Parameters",
      ({ spec: { parameters: it } = {} }) => it && `${it.kind}${it.apiGroup ? `.${it.apiGroup}` : ""}/${it.name}`,
    ),
    age,
  ] satisfies Columns<IngressClass>,
  NetworkPolicy: [
    text("Pod-Selector", ({ spec }) => selectorText(spec?.podSelector)),
    age,
  ] satisfies Columns<NetworkPolicy>,
  Service: [
    text("Type", ({ spec }) => spec?.type),
    text("Cluster-IP", ({ spec }) => spec?.clusterIP),
    text("External-IP", externalIp),
    text("Port(s)", ({ spec }) =>
      joined(
        spec?.ports?.map(({ port, nodePort, protocol }) => `${port}${nodePort ? `:${nodePort}` : ""}/${protocol}`),
      ),
    ),
    age,
    wide(text("Selector", ({ spec }) => selectorText(spec?.selector))),
  ] satisfies Columns<Service>,
}
