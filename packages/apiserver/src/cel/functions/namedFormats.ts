// Kubernetes' `format.dns1123Label().validate(text)` and its like.
import { dns1035Label, dnsLabel, dnsSubdomain, type Format, labelValue, qualifiedName } from "../../builtin/formats.ts"
import { hasFormat } from "../../custom/formats.ts"
import { Opaque, optional } from "../values.ts"
import { type Overload, traversal } from "./Overload.ts"

const prefix =
  (format: Format): Format =>
  (text) =>
    format(text.replace(/.-$/, "a"))
const openApi =
  (name: string, problem: string): Format =>
  (text) =>
    hasFormat(name, text) ? [] : [problem]

const formats = new Map(
  Object.entries({
    dns1123Label: dnsLabel,
    dns1123Subdomain: dnsSubdomain,
    dns1035Label,
    dns1123LabelPrefix: prefix(dnsLabel),
    dns1123SubdomainPrefix: prefix(dnsSubdomain),
    dns1035LabelPrefix: prefix(dns1035Label),
    qualifiedName,
    labelValue,
    uri: openApi("uri", "invalid URI"),
    uuid: openApi("uuid", "does not match the UUID format"),
    byte: openApi("byte", "invalid base64"),
    date: openApi("date", "invalid date"),
    datetime: openApi("datetime", "invalid datetime"),
  }).map(([name, format]) => [name, new Opaque("Format", format, name)]),
)

const validate = ({ value: format }: Opaque<Format>, text: string): Opaque => {
  const problems = format(text)
  return optional(problems.length > 0 ? problems : undefined)
}

/** The overloads. */
export const namedFormats: ReadonlyArray<Overload> = [
  ...[...formats].map(([name, format]): Overload => [`format.${name}(): Format`, () => format]),
  ["format.named(string): optional<Format>", (name: string) => optional(formats.get(name))],
  ["Format.validate(string): optional<list<string>>", validate, (_, text) => traversal(text) * 32],
]
