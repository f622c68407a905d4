import { ipFamily } from "../builtin/addresses.ts"
import { dnsLabel, dnsSubdomain } from "../builtin/formats.ts"
import { entry } from "../json.ts"
import { parseTime } from "../schema/scalars.ts"
import { goDuration } from "./goDuration.ts"

type Test = (value: string) => boolean

const matches =
  (pattern: RegExp): Test =>
  (value) =>
    pattern.test(value)

const uuid = (version: string, variant = "[\\da-f]"): Test =>
  matches(new RegExp(`^[\\da-f]{8}-?[\\da-f]{4}-?${version}[\\da-f]{3}-?${variant}[\\da-f]{3}-?[\\da-f]{12}$`, "i"))

const isCidr: Test = (value) => {
  const [, address = "", bits] = /^([^/]+)\/(\d+)$/.exec(value) ?? []
  const family = ipFamily(address)
  return family !== undefined && Number(bits) <= (family === "IPv4" ? 32 : 128)
}

const hostLabel = /^[\p{L}\p{S}\d](?:[\p{L}\p{S}\d-]{0,61}[\p{L}\p{S}\d])?$/u

const formats: Readonly<Record<string, Test>> = {
  byte: (value) => value.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(value),
  cidr: isCidr,
  date: (value) => !Number.isNaN(parseTime(`${value}T00:00:00Z`)),
  datetime: (value) => !Number.isNaN(parseTime(value.toUpperCase())),
  duration: (value) => goDuration(value) !== undefined,
  email: matches(/^[^\s@]+@[^\s@]+$|<[^\s@<]+@[^\s@<]+>$/),
  hexcolor: matches(/^#?(?:[\da-f]{3}){1,2}$/i),
  hostname: (value) => value.length <= 255 && value.split(".").every((label) => hostLabel.test(label)),
  ipv4: (value) => ipFamily(value) !== undefined && value.includes("."),
  ipv6: (value) => ipFamily(value) === "IPv6",
  k8slongname: (value) => dnsSubdomain(value).length === 0,
  k8sshortname: (value) => dnsLabel(value).length === 0,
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
