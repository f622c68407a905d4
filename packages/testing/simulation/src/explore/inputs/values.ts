// Which values to try for a string, a number or a boolean, the likeliest to work first.
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Schema } from "./Schema.ts"

/** A bound beyond this is that of an integer type, and no program is meant to make that many of anything. */
const maxBound = 65_535

const ofFormat: Readonly<Record<string, ReadonlyArray<string>>> = {
  "date-time": ["2031-01-01T00:00:00Z", "2032-01-01T00:00:00Z"],
  date: ["2031-01-01", "2032-01-01"],
  duration: ["1m", "2m"],
  byte: ["b25l", "dHdv"],
  uri: ["https://example.com/a", "https://example.com/b"],
  email: ["a@example.com", "b@example.com"],
  ipv4: ["192.0.2.1", "192.0.2.2"],
  cidr: ["192.0.2.0/24", "198.51.100.0/24"],
  uuid: ["00000000-0000-4000-8000-000000000001", "00000000-0000-4000-8000-000000000002"],
}

/** The first of these that fits a pattern is taken. */
const madeUp = ["example", "1", "1Gi", "1m", "/example", "example.com", "v1.0.0", "1.0.0", "EXAMPLE", "0 0 * * *"]

/** `1Gi` becomes `2Gi` and `front` becomes `front2`, so that most formats still hold. */
export const nextText = (text: string): string =>
  /\d/.test(text)
    ? text.replace(/\d{1,9}(?=\D*$)/, (digits) => String(Number(digits) + 1).padStart(digits.length, "0"))
    : `${text}2`

const fits = ({ pattern = "", minLength = 0, maxLength = Infinity }: Schema, text: string): boolean =>
  text.length >= minLength &&
  text.length <= maxLength &&
  // A pattern that only Go can read is left to the server.
  Result.getOrElse(
    Result.try(() => new RegExp(pattern).test(text)),
    () => true,
  )

const texts = (schema: Schema, current: unknown): Array<string> => {
  const known = [current, schema.default, schema.example].filter(Predicate.isString)
  const near = known.flatMap((text) => [nextText(text), `${text}x`, text.slice(0, -1)])
  const formatted = ofFormat[schema.format ?? ""]
  const candidates = formatted ?? [...near, ...madeUp, "a".repeat(Math.min(schema.minLength ?? 1, 256))]
  const usable = candidates.filter((text) => text !== current && text !== "" && fits(schema, text)).slice(0, 1)
  return formatted === undefined && fits(schema, "") ? [...usable, ""] : usable
}

const numbers = (schema: Schema, current: unknown): Array<number> => {
  const step = schema.multipleOf ?? 1
  const min = (schema.minimum ?? -Infinity) + (schema.exclusiveMinimum ? step : 0)
  const max = (schema.maximum ?? Infinity) - (schema.exclusiveMaximum ? step : 0)
  const usual = [current, schema.default].find(Predicate.isNumber)
  const near = usual === undefined ? [Math.max(min, 2 * step)] : [usual + step]
  const bounds = [min, max].filter((bound) => Math.abs(bound) <= maxBound)
  return [...near, 0, ...bounds].filter((number) => number >= min && number <= max)
}

/** The values other than `current`. `given` is what the examples have for fields of this name. */
export const valuesFor = (schema: Schema, current: unknown, given: ReadonlyArray<unknown>): Array<unknown> => {
  const candidates = (): ReadonlyArray<unknown> => {
    if (schema.enum) return schema.enum
    const type = schema["x-kubernetes-int-or-string"] || !schema.type ? typeof (current ?? 1) : schema.type
    if (type === "boolean") return [true, false]
    if (type !== "string") return [...given.filter(Predicate.isNumber), ...numbers(schema, current)]
    return [...given.filter((each) => Predicate.isString(each) && fits(schema, each)), ...texts(schema, current)]
  }
  return [...new Set(candidates())].filter((value) => value !== current && value !== null)
}
