// The checks of an OpenAPI schema that look at one value alone.
import { type Errors, invalid, notSupported, tooLong, tooMany, typeInvalid } from "../builtin/FieldError.ts"
import { isRecord, same } from "../json.ts"
import libraries from "../libraries.cjs"
import type { OpenApi } from "../schema/Schema.ts"
import { hasFormat } from "./formats.ts"

const typeOf = (value: unknown): string => {
  if (value === null || Array.isArray(value)) return value ? "array" : "null"
  return Number.isInteger(value) ? "integer" : typeof value
}

const notOfType = (field: string, wanted: string, found: string): Errors => [
  typeInvalid(field, found, `${field} in body must be of type ${wanted}: ${JSON.stringify(found)}`),
]

function* checkType(schema: OpenApi, value: unknown, field: string): Errors {
  const wanted = schema["x-kubernetes-int-or-string"] ? "integer,string" : schema.type
  const found = typeOf(value)
  if (!wanted || (value === null && schema.nullable) || (wanted === "number" && found === "integer")) return
  if (!wanted.split(",").includes(found)) yield* notOfType(field, wanted, found)
}

/** A compiled regular expression. */
export type Pattern = ReturnType<ReturnType<typeof libraries.re2>["RE2JS"]["compile"]>

const patterns = new WeakMap<OpenApi, Pattern>()

/** Patterns are Go's, which JavaScript reads differently, and can take exponential time over. A bad one throws. */
export const compilePattern = (pattern: string): Pattern => libraries.re2().RE2JS.compile(pattern)

const matchesPattern = (schema: OpenApi, pattern: string, value: string): boolean => {
  let compiled = patterns.get(schema)
  if (compiled === undefined) patterns.set(schema, (compiled = compilePattern(pattern)))
  return compiled.matcher(value).find()
}

function* checkString(schema: OpenApi, value: string, field: string): Errors {
  const { maxLength = Infinity, minLength = 0, pattern, format } = schema
  const length = value.length - (value.match(/[\ud800-\udbff]/g)?.length ?? 0)
  if (length > maxLength) yield tooLong(field, maxLength)
  else if (length < minLength)
    yield invalid(field, value, `${field} in body should be at least ${minLength} chars long`)
  else if (pattern && !matchesPattern(schema, pattern, value)) {
    yield invalid(field, value, `${field} in body should match '${pattern}'`)
  }
  if (format && !hasFormat(format, value)) yield* notOfType(field, format, value)
}

function* checkNumber(schema: OpenApi, value: number, field: string): Errors {
  const { minimum = -Infinity, maximum = Infinity, exclusiveMinimum, exclusiveMaximum, multipleOf } = schema
  const should = (what: string): Errors => [invalid(field, value, `${field} in body should be ${what}`)]
  if (multipleOf && Math.abs(value / multipleOf - Math.round(value / multipleOf)) > 1e-9) {
    yield* should(`a multiple of ${multipleOf}`)
  }
  if (exclusiveMinimum ? value <= minimum : value < minimum) {
    yield* should(`greater than ${exclusiveMinimum ? "" : "or equal to "}${minimum}`)
  }
  if (exclusiveMaximum ? value >= maximum : value > maximum) {
    yield* should(`less than ${exclusiveMaximum ? "" : "or equal to "}${maximum}`)
  }
}

function* checkCount(field: string, count: number, unit: string, least = 0, most = Infinity): Errors {
  if (count < least) yield invalid(field, count, `${field} in body should have at least ${least} ${unit}`)
  if (count > most) yield tooMany(field, count, most)
}

/** Checks a value's type, bounds, pattern, format and enum. */
export function* checkValue(schema: OpenApi, value: unknown, field: string): Errors {
  yield* checkType(schema, value, field)
  if (typeof value === "string") yield* checkString(schema, value, field)
  if (typeof value === "number") yield* checkNumber(schema, value, field)
  if (Array.isArray(value)) yield* checkCount(field, value.length, "items", schema.minItems, schema.maxItems)
  if (isRecord(value)) {
    yield* checkCount(field, Object.keys(value).length, "properties", schema.minProperties, schema.maxProperties)
  }
  if (schema.enum?.length && !schema.enum.some((option) => option !== null && same(option, value))) {
    const options = schema.enum.map((option) => (typeof option === "string" ? option : JSON.stringify(option)))
    yield notSupported(field, value, options)
  }
}
