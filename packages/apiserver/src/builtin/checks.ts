import type { Condition } from "@kubeverb/kinds/meta/v1"
import { same } from "../json.ts"
import { duplicate, type Errors, forbidden, invalid, notSupported, required } from "./FieldError.ts"
import { type Format, percent, portName, qualifiedName } from "./formats.ts"

/** Each item of a list that may be absent, with its path. */
export const each = <A>(field: string, items: ReadonlyArray<A> | undefined): Array<[field: string, item: A]> =>
  items?.map((item, index) => [`${field}[${index}]`, item]) ?? []

/** The text, if there is one, has the format. */
export const formatted = (field: string, value: string | undefined, format: Format): Errors =>
  value === undefined ? [] : format(value).map((detail) => invalid(field, value, detail))

/** Each text of a list that may be absent has the format. */
export const allFormatted = (field: string, values: ReadonlyArray<string> | undefined, format: Format): Errors =>
  each(field, values).flatMap(([item, value]) => [...formatted(item, value, format)])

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

/** The value is there, and is among the supported. */
export const chosen = (field: string, value: string | undefined, supported: ReadonlyArray<string>): Errors =>
  value ? oneOf(field, value, supported) : [required(field)]

/** Each of these fields of an object is there. */
export const needs = <A extends object>(
  field: string,
  object: A | undefined,
  ...keys: Array<keyof A & string>
): Errors => keys.filter((key) => object !== undefined && !object[key]).map((key) => required(`${field}.${key}`))

/** The number, if there is one, is more than 0. */
export const positive = (field: string, value: number | undefined): Errors =>
  value !== undefined && value <= 0 ? [invalid(field, value, "must be greater than 0")] : []

/** The value, if there is one, is a count or a percentage. */
export const countOrPercent = (field: string, value: number | string | undefined): Errors =>
  typeof value === "string" ? formatted(field, value, percent) : nonNegative(field, value)

/** The value, if there is one, is a count or a percentage of at most 100. */
export const share = (field: string, value: number | string | undefined): Errors =>
  typeof value === "string" && percent(value).length === 0 && Number.parseInt(value) > 100
    ? [invalid(field, value, "must not be greater than 100%")]
    : countOrPercent(field, value)

/** An object has just one of `keys`, which are alternatives, such as the kinds of a volume. */
export const exactlyOne = <A extends object>(
  field: string,
  object: A,
  keys: ReadonlyArray<keyof A & string>,
  what: string,
): Errors => {
  const [first, ...more] = keys.filter((key) => object[key] !== undefined)
  return first === undefined
    ? [required(field, `must specify a ${what}`)]
    : more.map((key) => forbidden(`${field}.${key}`, `may not specify more than 1 ${what}`))
}

/** No two items of a list have the same key. `suffix` is the path of the key within an item. */
export const unique = (field: string, keys: ReadonlyArray<unknown> | undefined, suffix = ""): Errors => {
  const isRepeat = repeats()
  return each(field, keys).flatMap(([item, key]) => (isRepeat(key) ? [duplicate(item + suffix, key)] : []))
}

/** No two items of a list have the same value in this field. */
export const uniqueBy = <A>(field: string, items: ReadonlyArray<A> | undefined, key: keyof A & string): Errors =>
  unique(
    field,
    items?.map((item) => item[key] ?? ""),
    `.${key}`,
  )

const reasonFormat: Format = (reason) =>
  /^[A-Za-z](?:[\w,:]*\w)?$/.test(reason)
    ? []
    : [
        "a condition reason must start with alphabetic character, optionally followed by alphanumeric characters or '_,:'",
      ]

/** Checks a list of the standard `Condition`, in the few kinds whose server does. */
export function* validateConditions(path: string, conditions: ReadonlyArray<Condition> | undefined): Errors {
  const isRepeat = repeats()
  for (const [field, { type, status, reason, lastTransitionTime, observedGeneration }] of each(path, conditions)) {
    if (isRepeat(type)) yield duplicate(`${field}.type`, type)
    yield* formatted(`${field}.type`, type, qualifiedName)
    yield* oneOf(`${field}.status`, status, ["False", "True", "Unknown"])
    yield* nonNegative(`${field}.observedGeneration`, observedGeneration)
    if (!lastTransitionTime) yield required(`${field}.lastTransitionTime`)
    yield* present(`${field}.reason`, reason, reasonFormat)
  }
}
