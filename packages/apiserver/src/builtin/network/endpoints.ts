import type { EndpointAddress, Endpoints, EndpointSubset } from "@kubeverb/kinds/core/v1"
import type { Endpoint, EndpointSlice } from "@kubeverb/kinds/discovery/v1"
import { isEmpty, same } from "../../json.ts"
import { chosen, each, formatted, immutable, oneOf, port, present, repeats, unique } from "../checks.ts"
import { duplicate, type Errors, invalid, required, tooMany } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain, ipFamily, labelValue, qualifiedName } from "../formats.ts"
import type { Rules } from "../Rules.ts"
import { protocols, routableAddress } from "./common.ts"

function* validateHost(field: string, { hostname, nodeName }: EndpointAddress | Endpoint): Errors {
  yield* formatted(`${field}.hostname`, hostname, dnsLabel)
  yield* formatted(`${field}.nodeName`, nodeName, dnsSubdomain)
}

function* validateSubset(path: string, { addresses, notReadyAddresses, ports = [] }: EndpointSubset): Errors {
  const all = [...each(`${path}.addresses`, addresses), ...each(`${path}.notReadyAddresses`, notReadyAddresses)]
  if (all.length === 0) yield required(path, "must specify `addresses` or `notReadyAddresses`")
  for (const [field, address] of all) {
    yield* formatted(`${field}.ip`, address.ip, routableAddress)
    // The server checks an address twice, in other words each time.
    if (!ipFamily(address.ip)) yield invalid(`${field}.ip`, address.ip, "must be a valid IP address")
    yield* validateHost(field, address)
  }
  for (const [field, it] of each(`${path}.ports`, ports)) {
    if (it.name || ports.length > 1) yield* present(`${field}.name`, it.name, dnsLabel)
    yield* port(`${field}.port`, it.port)
    yield* oneOf(`${field}.protocol`, it.protocol, protocols)
    yield* formatted(`${field}.appProtocol`, it.appProtocol, qualifiedName)
  }
}

/** The rules of an Endpoints. */
export const endpoints: Rules<Endpoints> = {
  defaults({ subsets = [] }) {
    for (const it of subsets.flatMap(({ ports = [] }) => ports)) it.protocol ||= "TCP"
  },
  validate: ({ subsets }) => each("subsets", subsets).flatMap(([field, subset]) => [...validateSubset(field, subset)]),
  createsOnUpdate: true,
  deprecation: "v1 Endpoints is deprecated in v1.33+; use discovery.k8s.io/v1 EndpointSlice",
}

function* validateEndpoint(path: string, endpoint: Endpoint, type: string): Errors {
  const addresses = endpoint.addresses ?? []
  if (isEmpty(addresses)) yield required(`${path}.addresses`, "must contain at least 1 address")
  if (addresses.length > 100) yield tooMany(`${path}.addresses`, addresses.length, 100)
  for (const [field, address] of each(`${path}.addresses`, addresses)) {
    if (type === "FQDN") yield* formatted(field, address.replace(/\.$/, ""), dnsSubdomain)
    else if (type !== "IPv4" && type !== "IPv6") continue
    else if ((ipFamily(address) ?? type) === type) yield* formatted(field, address, routableAddress)
    else yield invalid(`${path}.addresses`, address, `must be an ${type} address`)
  }
  yield* validateHost(path, endpoint)
  for (const [hint, format] of [
    ["forZones", labelValue],
    ["forNodes", dnsSubdomain],
  ] as const) {
    const field = `${path}.hints.${hint}`
    const names = endpoint.hints?.[hint]?.map(({ name }) => name)
    yield* unique(field, names, ".name")
    for (const [item, name] of each(field, names)) yield* formatted(`${item}.name`, name, format)
  }
}

/** The rules of an EndpointSlice. */
export const endpointSlice: Rules<EndpointSlice> = {
  defaults({ ports = [] }) {
    for (const it of ports) {
      it.name ??= ""
      it.protocol ??= "TCP"
    }
  },
  raisesGeneration: (object, old) =>
    !same({ ...object, metadata: object.metadata.labels }, { ...old, metadata: old.metadata.labels }),
  *validate(slice, old) {
    const { addressType, ports } = slice
    const endpoints = slice.endpoints ?? []
    yield* chosen("addressType", addressType, ["FQDN", "IPv4", "IPv6"])
    if (endpoints.length > 1000) yield tooMany("endpoints", endpoints.length, 1000)
    else for (const [field, it] of each("endpoints", endpoints)) yield* validateEndpoint(field, it, addressType)
    const isRepeat = repeats()
    for (const [field, { name, protocol, appProtocol }] of each("ports", ports)) {
      if (name) yield* formatted(`${field}.name`, name, dnsLabel)
      if (isRepeat(name)) yield duplicate(`${field}.name`, name)
      yield* oneOf(`${field}.protocol`, protocol, protocols)
      yield* formatted(`${field}.appProtocol`, appProtocol, qualifiedName)
    }
    if (old) yield* immutable("addressType", addressType, old.addressType)
  },
  warnings: ({ addressType }, old) =>
    addressType === "FQDN" && !old ? ["spec.addressType: FQDN endpoints are deprecated"] : [],
}
