// Kubernetes' functions for IP addresses, CIDR ranges and URLs.
import { isIP } from "node:net"
import { inRange } from "../../builtin/formats.ts"
import { fail, Opaque } from "../values.ts"
import { type Overload, succeeds, traversal } from "./Overload.ts"

/** An address, in its canonical spelling. */
type Ip = Opaque<string>
type Cidr = Opaque<{ readonly address: Ip; readonly bits: number }>

const ip = (text: string): Ip => {
  const family = text.includes("%") ? 0 : isIP(text)
  if (family === 0) fail(`IP Address ${JSON.stringify(text)} parse error during conversion from string`)
  const canonical = family === 4 ? text : new URL(`http://[${text}]`).hostname.slice(1, -1)
  if (/^::ffff:\w+:\w+$/.test(canonical)) fail(`IPv4-mapped IPv6 address ${JSON.stringify(text)} is not allowed`)
  return new Opaque("IP", canonical)
}

const isV6 = ({ value }: Ip): boolean => value.includes(":")

const cidr = (text: string): Cidr => {
  const [, host = "", bits] = /^(.*)\/(0|[1-9]\d*)$/.exec(text) ?? []
  const address = succeeds(ip)(host) ? ip(host) : undefined
  if (!address || Number(bits) > (isV6(address) ? 128 : 32))
    return fail("network address parse error during conversion from string")
  return new Opaque("CIDR", { address, bits: Number(bits) }, `${address.value}/${bits}`)
}

const groupsOf = (address: Ip): Array<number> => {
  if (!isV6(address)) return address.value.split(".").map(Number)
  const [head = [], tail = []] = address.value.split("::").map((half) => half.match(/\w+/g) ?? [])
  return [...head, ...Array<string>(8 - head.length - tail.length).fill("0"), ...tail].map((it) =>
    Number.parseInt(it, 16),
  )
}

const masked = ({ value: { address, bits } }: Cidr): Cidr => {
  const [width, radix, separator] = isV6(address) ? [16, 16, ":"] : [8, 10, "."]
  const groups = groupsOf(address).map((group, index) => {
    const dropped = Math.min(width, Math.max(0, (index + 1) * width - bits))
    return ((group >> dropped) << dropped).toString(radix)
  })
  return cidr(`${groups.join(separator)}/${bits}`)
}

const containsIp = (range: Cidr, address: Ip): boolean => inRange(address.value, range.key as string)
const containsCidr = (range: Cidr, { value }: Cidr): boolean =>
  range.value.bits <= value.bits && containsIp(range, value.address)

const within =
  (...ranges: ReadonlyArray<string>) =>
  ({ value }: Ip): boolean =>
    ranges.some((range) => inRange(value, range))

const unspecified = ["0.0.0.0/32", "::/128"]
const loopback = ["127.0.0.0/8", "::1/128"]
const linkLocal = ["169.254.0.0/16", "fe80::/10"]
const isSpecial = within(...unspecified, ...loopback, ...linkLocal, "224.0.0.0/4", "ff00::/8", "255.255.255.255/32")

type Url = Opaque<Readonly<Record<string, string | undefined>>>

/** Go's reading of a URL, which unlike `URL` takes a bare path and normalises nothing. */
const urlShape =
  /^(?:(?<scheme>[a-z][a-z\d+.-]*):(?:\/\/(?:[^/?#]*@)?(?<host>(?<name>\[[^\]/]*\]|[^\s/?#:\\^`{|}]*)(?::(?<port>\d*))?)(?=[/?]|$)|(?!\/)[^?#]*|(?=\/(?!\/)))|(?=\/))(?<path>[^?#]*)(?:\?(?<query>[^#]*))?(?:#.*)?$/i

const url = (text: string): Url => {
  const parts = /\p{Cc}/u.test(text) ? undefined : urlShape.exec(text)?.groups
  if (parts && !/%(?![\da-f]{2})/i.test(parts["path"] ?? "")) return new Opaque("URL", parts, text)
  return fail(`URL parse error during conversion from string: parse ${JSON.stringify(text)}: invalid URI for request`)
}

const queryOf = ({ value }: Url): Map<string, Array<string>> => {
  const query = new URLSearchParams(value["query"])
  return new Map([...query.keys()].map((name) => [name, query.getAll(name)]))
}

/** The overloads. */
export const network: ReadonlyArray<Overload> = [
  ["ip(string): IP", ip, traversal],
  ["isIP(string): bool", succeeds(ip), traversal],
  ["ip.isCanonical(string): bool", (text: string) => ip(text).value === text, traversal],
  ["string(T): string where IP, CIDR", ({ key }: Opaque) => key],
  ["IP.family(): int", (address: Ip) => (isV6(address) ? 6n : 4n)],
  ["IP.isUnspecified(): bool", within(...unspecified)],
  ["IP.isLoopback(): bool", within(...loopback)],
  ["IP.isLinkLocalUnicast(): bool", within(...linkLocal)],
  ["IP.isLinkLocalMulticast(): bool", ({ value }: Ip) => /^(?:224\.0\.0\.|ff\w2:)/.test(value)],
  ["IP.isGlobalUnicast(): bool", (address: Ip) => !isSpecial(address)],
  ["cidr(string): CIDR", cidr, traversal],
  ["isCIDR(string): bool", succeeds(cidr), traversal],
  ["CIDR.containsIP(IP): bool", containsIp],
  ["CIDR.containsIP(string): bool", (range: Cidr, text: string) => containsIp(range, ip(text))],
  ["CIDR.containsCIDR(CIDR): bool", containsCidr],
  ["CIDR.containsCIDR(string): bool", (range: Cidr, text: string) => containsCidr(range, cidr(text))],
  ["CIDR.ip(): IP", ({ value }: Cidr) => value.address],
  ["CIDR.prefixLength(): int", ({ value }: Cidr) => BigInt(value.bits)],
  ["CIDR.masked(): CIDR", masked],
  ["url(string): URL", url, traversal],
  ["isURL(string): bool", succeeds(url)],
  ["URL.getScheme(): string", ({ value }: Url) => value["scheme"]?.toLowerCase() ?? ""],
  ["URL.getHost(): string", ({ value }: Url) => value["host"] ?? ""],
  ["URL.getHostname(): string", ({ value }: Url) => value["name"]?.replace(/^\[|\]$/g, "") ?? ""],
  ["URL.getPort(): string", ({ value }: Url) => value["port"] ?? ""],
  ["URL.getEscapedPath(): string", ({ value }: Url) => encodeURI(value["path"] ?? "").replaceAll("%25", "%")],
  ["URL.getQuery(): map<string, list<string>>", queryOf],
]
