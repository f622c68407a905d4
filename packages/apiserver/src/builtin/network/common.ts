import { each, formatted } from "../checks.ts"
import { type Errors, invalid } from "../FieldError.ts"
import { dnsSubdomain, type Format, inRange, ipAddress, ipFamily } from "../formats.ts"

/** The protocols of a port. */
export const protocols: ReadonlyArray<string> = ["SCTP", "TCP", "UDP"]

const specialRanges = [
  ["the loopback range", "127.0.0.0/8", "::1/128"],
  ["the link-local range", "169.254.0.0/16", "fe80::/10"],
  ["the link-local multicast range", "224.0.0.0/24", "ff02::/10"],
] as const

/** An address that traffic can be sent to from anywhere in a cluster. */
export const routableAddress: Format = (address) => {
  if (!ipFamily(address)) return ipAddress(address)
  if (/^[0.:]+$/.test(address)) return [`may not be unspecified (${address})`]
  // The server's message says /10 for multicast, where its check looks at the first 16 bits.
  return specialRanges
    .filter(([, v4, v6]) => inRange(address, v4) || inRange(address, v6.replace("ff02::/10", "ff02::/16")))
    .map(([name, v4, v6]) => `may not be in ${name} (${v4}, ${v6})`)
}

/** Checks where the status of a Service or an Ingress says that its load balancer is. */
export function* validateIngressPoints(points: ReadonlyArray<{ ip?: string; hostname?: string }> | undefined): Errors {
  for (const [field, { ip, hostname }] of each("status.loadBalancer.ingress", points)) {
    yield* formatted(`${field}.ip`, ip, ipAddress)
    yield* formatted(`${field}.hostname`, hostname, dnsSubdomain)
    if (hostname && ipFamily(hostname))
      yield invalid(`${field}.hostname`, hostname, "must be a DNS name, not an IP address")
  }
}

/** A list of addresses or ranges has at most one of each family. */
export function* validateDualStack(field: string, values: ReadonlyArray<string>): Errors {
  if (new Set(values.map((it) => ipFamily(it.split("/")[0] ?? ""))).size < values.length) {
    yield invalid(field, values, "may specify no more than one IP for each IP family")
  }
}
