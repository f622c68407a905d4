// The kinds that record the addresses of Services.
import type { IPAddress, ServiceCIDR } from "@kubeverb/kinds/networking/v1"
import { allFormatted, formatted, immutable, present } from "../checks.ts"
import { required } from "../FieldError.ts"
import { cidr, dnsSubdomain, ipAddress, pathSegment } from "../formats.ts"
import type { Rules } from "../Rules.ts"
import { validateDualStack } from "./common.ts"

/** The rules of an IPAddress. */
export const ipAddressRules: Rules<IPAddress> = {
  name: ipAddress,
  *validate({ spec }, old) {
    const path = "spec.parentRef"
    const parent = spec?.parentRef
    if (!parent) return yield required(path)
    yield* formatted(`${path}.group`, parent.group, dnsSubdomain)
    for (const key of ["resource", "name"] as const) yield* present(`${path}.${key}`, parent[key], pathSegment)
    yield* formatted(`${path}.namespace`, parent.namespace, pathSegment)
    if (old) yield* immutable(path, parent, old.spec?.parentRef)
  },
}

/** The rules of a ServiceCIDR. */
export const serviceCidr: Rules<ServiceCIDR> = {
  *validate({ spec: { cidrs = [] } = {} }) {
    if (cidrs.length === 0) yield required("spec.cidrs", "at least one CIDR required")
    yield* allFormatted("spec.cidrs", cidrs, cidr)
    yield* validateDualStack("spec.cidrs", cidrs)
  },
}
