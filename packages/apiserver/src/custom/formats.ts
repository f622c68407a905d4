import { isDnsLabel, isDnsSubdomain } from "@kubeverb/core/internal"
import { cidr, ipFamily } from "../builtin/formats.ts"
import { entry } from "../json.ts"
import { parseTime } from "../schema/scalars.ts"

/** A duration as Go writes one. */
export const goSyntax = /^[+-]?(?:0|(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[nuµm]s|[smh]))+)$/

/** The spellings of each unit, the Go unit that it is counted in, and how many of those it is. */
const units: ReadonlyArray<readonly [spellings: RegExp, unit: string, factor: bigint]> = [
  [/^(?:ns$|nano)/, "ns", 1n],
  [/^(?:[uµ]s$|micro)/, "us", 1n],
  [/^(?:ms$|milli)/, "ms", 1n],
  [/^(?:s$|sec)/, "s", 1n],
  [/^(?:m$|min)/, "m", 1n],
  [/^(?:hr?$|hour)/, "h", 1n],
  [/^(?:d$|day)/, "h", 24n],
  [/^(?:wk?$|week)/, "h", 168n],
]

/** A string of the OpenAPI format `duration`, such as `90m`, `1d` or `3 weeks`, in Go's syntax. `undefined` if it is none. */
export const goDuration = (text: string): string | undefined => {
  if (goSyntax.test(text)) return text
  const parts = [...text.toLowerCase().matchAll(/(?<!\d)(\d+)\s*([a-zµ]+)/g)].flatMap(([, count = "", name = ""]) =>
    units.filter(([spellings]) => spellings.test(name)).map(([, unit, factor]) => `${BigInt(count) * factor}${unit}`),
  )
  return parts.join("") || undefined
}

type Test = (value: string) => boolean

const matches =
  (pattern: RegExp): Test =>
  (value) =>
    pattern.test(value)

const uuid = (version: string, variant = "[\\da-f]"): Test =>
  matches(new RegExp(`^[\\da-f]{8}-?[\\da-f]{4}-?${version}[\\da-f]{3}-?${variant}[\\da-f]{3}-?[\\da-f]{12}$`, "i"))

const hostLabel = /^[\p{L}\p{S}\d](?:[\p{L}\p{S}\d-]{0,61}[\p{L}\p{S}\d])?$/u

const formats: Readonly<Record<string, Test>> = {
  byte: (value) => value.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(value),
  cidr: (value) => cidr(value).length === 0,
  date: (value) => !Number.isNaN(parseTime(`${value}T00:00:00Z`)),
  datetime: (value) => !Number.isNaN(parseTime(value.toUpperCase())),
  duration: (value) => goDuration(value) !== undefined,
  email: matches(/^[^\s@]+@[^\s@]+$|<[^\s@<]+@[^\s@<]+>$/),
  hexcolor: matches(/^#?(?:[\da-f]{3}){1,2}$/i),
  hostname: (value) => value.length <= 255 && value.split(".").every((label) => hostLabel.test(label)),
  ipv4: (value) => ipFamily(value) !== undefined && value.includes("."),
  ipv6: (value) => ipFamily(value) === "IPv6",
  k8slongname: isDnsSubdomain,
  k8sshortname: isDnsLabel,
  mac: matches(/^[\da-f]{2}([:-])(?:[\da-f]{2}\1){4,18}[\da-f]{2}$|^(?:[\da-f]{4}\.){2,9}[\da-f]{4}$/i),
  uri: matches(/^(?:\/|[a-z][a-z\d+.-]*:)/i),
  uuid: uuid("[\\da-f]"),
  uuid3: uuid("3"),
  uuid4: uuid("4", "[89ab]"),
  uuid5: uuid("5", "[89ab]"),
}

/** Whether a string has a format. As on the server, any string has a format that is not known. */
export const hasFormat = (format: string, value: string): boolean =>
  entry(formats, format.replaceAll("-", ""))?.(value) ?? true
