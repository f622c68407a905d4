import { BlockList, isIPv4, isIPv6 } from "node:net"

/** Says what is wrong with a text, in the server's words, which core's `isDnsLabel` and `isDnsSubdomain` lack. */
export type Format = (value: string) => Array<string>

const all =
  (...formats: ReadonlyArray<Format>): Format =>
  (value) =>
    formats.flatMap((format) => format(value))

const atMost =
  (length: number): Format =>
  (value) =>
    Buffer.byteLength(value) > length ? [`must be no more than ${length} characters`] : []

const matching = (pattern: string, rule: string, ...examples: ReadonlyArray<string>): Format => {
  const expression = new RegExp(`^(?:${pattern})$`)
  const shown = examples.map((example) => `'${example}', `).join(" or ")
  return (value) => (expression.test(value) ? [] : [`${rule} (e.g. ${shown}regex used for validation is '${pattern}')`])
}

const label = "[a-z0-9]([-a-z0-9]*[a-z0-9])?"
const qualified = "([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]"
const alphanumericEnds = "must start and end with an alphanumeric character"

const subdomainShape = matching(
  `${label}(\\.${label})*`,
  `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${alphanumericEnds}`,
  "example.com",
)

const labelShape = matching(
  label,
  `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${alphanumericEnds}`,
  "my-name",
  "123-abc",
)

/** `example.com`: the name of most objects. */
export const dnsSubdomain: Format = all(atMost(253), subdomainShape)

/** `123-abc`: the name of a namespace, a container or a volume. */
export const dnsLabel: Format = all(atMost(63), (value) =>
  value.includes(".") && subdomainShape(value).length === 0 ? ["must not contain dots"] : labelShape(value),
)

/** `abc-123`, with a letter first: the name of a Service. */
export const dns1035Label: Format = all(
  atMost(63),
  matching(
    "[a-z]([-a-z0-9]*[a-z0-9])?",
    "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
    "my-name",
    "abc-123",
  ),
)

/** `*.example.com`. */
export const wildcardSubdomain: Format = all(
  atMost(253),
  matching(
    `\\*\\.${label}(\\.${label})*`,
    "a wildcard DNS-1123 subdomain must start with '*.', followed by a valid DNS subdomain, which must consist of lower case alphanumeric characters, '-' or '.' and end with an alphanumeric character",
    "*.example.com",
  ),
)

/** Anything that can stand in a URL's path: the name of a Role. */
export const pathSegment: Format = (value) =>
  value === "." || value === ".."
    ? [`may not be '${value}'`]
    : ["/", "%"].filter((sign) => value.includes(sign)).map((sign) => `may not contain '${sign}'`)

const nameShape = matching(
  qualified,
  `must consist of alphanumeric characters, '-', '_' or '.', and ${alphanumericEnds}`,
  "MyName",
  "my.name",
  "123-abc",
)

const namePart = all((value) => (value === "" ? ["must be non-empty"] : []), atMost(63), nameShape)

/** `example.com/MyName`: the key of a label, or a finalizer. */
export const qualifiedName: Format = (value) => {
  const [name = "", prefix, ...more] = value.split("/").reverse()
  if (more.length > 0) {
    return nameShape(value).map(
      (rule) => `a qualified name ${rule} with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')`,
    )
  }
  const ofPrefix = prefix === undefined ? [] : prefix === "" ? ["must be non-empty"] : dnsSubdomain(prefix)
  return [...ofPrefix.map((rule) => `prefix part ${rule}`), ...namePart(name).map((rule) => `name part ${rule}`)]
}

/** The value of a label. */
export const labelValue: Format = all(
  atMost(63),
  matching(
    `(${qualified})?`,
    `a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and ${alphanumericEnds}`,
    "MyValue",
    "my_value",
    "12345",
  ),
)

/** A key of a ConfigMap or a Secret. */
export const dataKey: Format = all(
  atMost(253),
  matching(
    "[-._a-zA-Z0-9]+",
    "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
    "key.name",
    "KEY_NAME",
    "key-name",
  ),
  (value) => {
    if (value === "." || value === "..") return [`must not be '${value}'`]
    return value.startsWith("..") ? ["must not start with '..'"] : []
  },
)

/** The name of a container's port. */
export const portName: Format = all(atMost(15), (value) => [
  ...(/^[-a-z0-9]+$/.test(value) ? [] : ["must contain only alpha-numeric characters (a-z, 0-9), and hyphens (-)"]),
  ...(/[a-z]/.test(value) ? [] : ["must contain at least one letter (a-z)"]),
  ...(value.includes("--") ? ["must not contain consecutive hyphens"] : []),
  ...(value.startsWith("-") || value.endsWith("-") ? ["must not begin or end with a hyphen"] : []),
])

/** The name of an environment variable. */
export const variableName: Format = (value) =>
  /^[ -<>-~]+$/.test(value)
    ? []
    : ["a valid environment variable name must consist only of printable ASCII characters other than '='"]

/** The name of an HTTP header. */
export const headerName: Format = matching(
  "[-A-Za-z0-9]+",
  "a valid HTTP header must consist of alphanumeric characters or '-'",
  "X-Header-Name",
)

/** `25%`. */
export const percent: Format = matching(
  "[0-9]+%",
  "a valid percent string must be a numeric string followed by an ending '%'",
  "1%",
  "93%",
)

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

/** An IPv4 or IPv6 address. */
export const ipAddress: Format = (value) =>
  ipFamily(value) ? [] : ["must be a valid IP address, (e.g. 10.9.8.7 or 2001:db8::ffff)"]

/** A range of addresses, such as `10.9.8.0/24`. */
export const cidr: Format = (value) => {
  const [, address = "", bits] = /^(.*)\/(\d+)$/.exec(value) ?? []
  const family = ipFamily(address)
  return family && Number(bits) <= (family === "IPv4" ? 32 : 128)
    ? []
    : ["must be a valid CIDR value, (e.g. 10.9.8.0/24 or 2001:db8::/64)"]
}
