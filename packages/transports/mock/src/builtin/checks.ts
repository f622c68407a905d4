import { type Errors, invalid, notSupported, required } from "./FieldError.ts"
import { type Format, portName } from "./formats.ts"
import { same } from "./values.ts"

/** Each item of a list that may be absent, with its path. */
export const each = <A>(field: string, items: ReadonlyArray<A> | undefined): Array<[field: string, item: A]> =>
  items?.map((item, index) => [`${field}[${index}]`, item]) ?? []

/** The text, if there is one, has the format. */
export const formatted = (field: string, value: string | undefined, format: Format): Errors =>
  value === undefined ? [] : format(value).map((detail) => invalid(field, value, detail))

/** The text is there and, if a format is given, has it. */
export const present = (field: string, value: string | undefined, format?: Format): Errors =>
  value ? (format ? formatted(field, value, format) : []) : [required(field)]

/** The value, if there is one, is among the supported. */
export const oneOf = (field: string, value: string | undefined, supported: ReadonlyArray<string>): Errors =>
  value === undefined || supported.includes(value) ? [] : [notSupported(field, value, supported)]

/** The number, if there is one, is 0 or more. */
export const nonNegative = (field: string, value: number | undefined): Errors =>
  value !== undefined && value < 0 ? [invalid(field, value, "must be greater than or equal to 0")] : []

/** The number, if there is one, is in the range. */
export const between = (field: string, value: number | undefined, least: number, most: number): Errors =>
  value !== undefined && (value < least || value > most)
    ? [invalid(field, value, `must be between ${least} and ${most}, inclusive`)]
    : []

/** The port, if there is one, is a port's number or name. */
export const port = (field: string, value: number | string | undefined): Errors =>
  typeof value === "string" ? formatted(field, value, portName) : between(field, value, 1, 65_535)

/** An update leaves the field as it was. */
export const immutable = (field: string, value: unknown, old: unknown): Errors =>
  same(value, old) ? [] : [invalid(field, value, "field is immutable")]

/** Makes a function that says whether it has been given this key before. */
export const repeats = (): ((key: unknown) => boolean) => {
  const seen = new Set<unknown>()
  return (key) => seen.size === seen.add(key).size
}
