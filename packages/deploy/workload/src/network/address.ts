import { BlockList, isIP, SocketAddress } from "node:net"
import { show } from "@kubeverb/core/internal"
import { refuse } from "../internal/refuse.ts"

const familyOf = (address: string): "ipv4" | "ipv6" => (isIP(address) === 4 ? "ipv4" : "ipv6")

const blockList = (...cidrs: ReadonlyArray<string>): BlockList => {
  const list = new BlockList()
  for (const [address = "", length] of cidrs.map((cidr) => cidr.split("/"))) {
    list.addSubnet(address, Number(length), familyOf(address))
  }
  return list
}

/** Whether an address, or the start of a CIDR, is outside the private, shared, loopback, link-local and multicast ranges. */
export const isPublic = (text: string): boolean => {
  const [address = ""] = String(text).split("/")
  if (isIP(address) === 6) return blockList("2000::/3").check(address, "ipv6")
  const local = [
    "0.0.0.0/8",
    "10.0.0.0/8",
    "100.64.0.0/10",
    "127.0.0.0/8",
    "169.254.0.0/16",
    "172.16.0.0/12",
    "192.168.0.0/16",
    "224.0.0.0/3",
  ]
  return isIP(address) === 4 && !blockList(...local).check(address)
}

const binary = (parts: ReadonlyArray<string>, radix: number, width: number): string =>
  parts.map((part) => Number.parseInt(part, radix).toString(2).padStart(width, "0")).join("")

const bitsOf = (address: string): string => {
  if (isIP(address) === 4) return binary(address.split("."), 10, 8)
  const [head = "", tail = ""] = address.split("::").map((half) => binary(half.match(/\w+/g) ?? [], 16, 16))
  return head + tail.padStart(128 - head.length, "0")
}

/** An address or a CIDR as a canonical CIDR. Whatever a network plugin could read as a wider range is refused. */
export const cidrOf = (path: string, text: unknown): string => {
  const [, written = "", length] = (typeof text === "string" && /^([^/%]+)(?:\/(0|[1-9]\d{0,2}))?$/.exec(text)) || []
  if (isIP(written) === 0) {
    return refuse(
      path,
      `expected an IP address or a CIDR, but got ${show(text)}: a NetworkPolicy cannot express a host name`,
    )
  }
  const { address, family } = new SocketAddress({ address: written, family: familyOf(written) })
  // Go reads ::ffff:0:0/96 as 0.0.0.0/0.
  if (family === "ipv6" && address.includes(".")) return refuse(path, `write ${show(text)} as an IPv4 address`)
  const bits = bitsOf(address)
  const prefix = Number(length ?? bits.length)
  if (prefix > bits.length) return refuse(path, `the prefix of ${show(text)} is longer than its address`)
  return bits.includes("1", prefix)
    ? refuse(path, `${show(text)} has bits set past its prefix, so it could mean one address or a whole network`)
    : `${address}/${prefix}`
}
