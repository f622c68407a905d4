import { BlockList, isIPv4, isIPv6 } from "node:net"

/** The server takes `010.0.0.1` for `10.0.0.1`. */
const withoutZeros = (address: string): string => address.replace(/(^|\.)0+(?=\d+(?:\.|$))/g, "$1")

/** The family of an IP address, or `undefined` if the text is not one. */
export const ipFamily = (address: string): "IPv4" | "IPv6" | undefined => {
  if (isIPv4(withoutZeros(address))) return "IPv4"
  return isIPv6(address) && !address.includes("%") ? "IPv6" : undefined
}

/** Whether an address lies in a well-formed range, such as `10.0.0.0/16`. */
export const inRange = (address: string, range: string): boolean => {
  const [network = "", bits] = range.split("/")
  const family = ipFamily(network)
  if (family === undefined || family !== ipFamily(address)) return false
  const type = family === "IPv4" ? "ipv4" : "ipv6"
  const list = new BlockList()
  list.addSubnet(withoutZeros(network), Number(bits), type)
  return list.check(withoutZeros(address), type)
}
