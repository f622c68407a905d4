import { canonicalQuantity, quantityProblem } from "../builtin/quantity.ts"
import type { Schema } from "./Schema.ts"

/** A value that its Go type does not take: with a `message` of its own, or else for its type. */
export class Mismatch {
  readonly message: string | undefined
  readonly found: string | undefined
  constructor(message?: string, found?: string) {
    this.message = message
    this.found = found
  }
}

type Decoder = (value: unknown, schema: Schema) => unknown

const integer: Decoder = (value, { format }) => {
  if (typeof value !== "number") return new Mismatch()
  const fits = format === "int64" ? Math.abs(value) <= 2 ** 63 : value >= -(2 ** 31) && value < 2 ** 31
  return fits && Number.isInteger(value) ? value : new Mismatch(undefined, `number ${value}`)
}

/** The milliseconds of an RFC 3339 time, or NaN. `Date.parse` alone would take the 30th of February. */
export const parseTime = (text: string): number => {
  const day = /^(\d{4}-\d\d-\d\d)T(?:[01]\d|2[0-3]):\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)$/.exec(text)?.[1]
  return day !== undefined && new Date(day).toJSON()?.startsWith(day) ? Date.parse(text) : Number.NaN
}

/** A time as the server writes it, in whole seconds. */
export const showTime = (millis: number): string => {
  const second = Math.floor(millis / 1000)
  if (second !== lastShown.second) lastShown = { second, text: `${new Date(millis).toISOString().slice(0, -5)}Z` }
  return lastShown.text
}

/** Every request asks for the time, and formatting one is slow. */
let lastShown = { second: Number.NaN, text: "" }

/** Most times are the server's own, and checking them by their shape saves a tenth of a write. */
const canonicalTime = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|1\d|2[0-8])T(?:[01]\d|2[0-3]):[0-5]\d:[0-5]\dZ$/

const time =
  (layout: string, isMicro: boolean): Decoder =>
  (value) => {
    if (typeof value !== "string") return new Mismatch()
    if (!isMicro && canonicalTime.test(value)) return value
    const millis = parseTime(value)
    const micros = /\.\d{6}(?!\d)/.exec(value)?.[0]
    if (Number.isNaN(millis) || (isMicro && micros === undefined)) {
      const [rest, wanted] = Number.isNaN(millis) ? [value, "2006"] : [value.slice(19), ".000000"]
      const why = `cannot parse ${JSON.stringify(rest)} as "${wanted}"`
      return new Mismatch(`parsing time ${JSON.stringify(value)} as "${layout}": ${why}`)
    }
    return isMicro ? showTime(millis).replace("Z", `${micros}Z`) : showTime(millis)
  }

const isByte = (value: unknown): value is number => typeof value === "number" && value === (value & 255)

const bytes: Decoder = (value) => {
  if (Array.isArray(value) && value.every(isByte)) return Buffer.from(value).toString("base64")
  if (typeof value !== "string") return new Mismatch()
  const text = value.replace(/[\r\n]/g, "")
  const valid = /^[A-Za-z\d+/]*={0,2}/.exec(text)?.[0].length ?? 0
  if (valid === text.length && valid % 4 === 0) return Buffer.from(text, "base64").toString("base64")
  return new Mismatch(`illegal base64 data at input byte ${valid === text.length ? valid - (valid % 4) : valid}`)
}

const quantity: Decoder = (value) => {
  const given = typeof value === "string" || typeof value === "number" ? value : JSON.stringify(value)
  return canonicalQuantity(given) ?? new Mismatch(quantityProblem(given))
}

const decoders: Readonly<Record<string, Decoder>> = {
  string: (value) => (typeof value === "string" ? value : new Mismatch()),
  boolean: (value) => (typeof value === "boolean" ? value : new Mismatch()),
  double: (value) => (typeof value === "number" ? value : new Mismatch()),
  int32: integer,
  int64: integer,
  "int-or-string": (value, schema) => (typeof value === "string" ? value : integer(value, schema)),
  "date-time": time("2006-01-02T15:04:05Z07:00", false),
  "micro-time": time("2006-01-02T15:04:05.000000Z07:00", true),
  byte: bytes,
  quantity,
}

/** A scalar in its canonical form, or a `Mismatch`. JSON that the server keeps raw is passed through, uncopied. */
export const decodeScalar = (schema: Schema, value: unknown): unknown => {
  const decoder = decoders[schema.format ?? schema.type ?? "raw"]
  return decoder === undefined ? value : decoder(value, schema)
}

const zeros = { string: "", integer: 0, number: 0, boolean: false, array: [], object: {} }

/** What a `null` in a list or a map becomes. */
export const zeroOf = ({ type, format }: Schema): unknown => (type ? zeros[type] : format === "quantity" ? "0" : null)

const goNames: Readonly<Record<string, string>> = { boolean: "bool", double: "float64", byte: "[]uint8" }

/** The name of a schema's Go type. */
export const goType = (schema: Schema): string => {
  if (schema.type === "array") return `[]${goType(schema.items ?? {})}`
  if (schema.type === "object") return schema.name ? `v1.${schema.name}` : `map[string]${goType(schema.values ?? {})}`
  if (schema.format === "int-or-string") return "int32"
  const name = schema.format?.endsWith("-time") ? "string" : (schema.format ?? schema.type ?? "interface {}")
  return goNames[name] ?? name
}
