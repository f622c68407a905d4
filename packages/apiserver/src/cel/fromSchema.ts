// How CEL sees what an OpenAPI schema describes: its type, and its values.
import * as Result from "effect/Result"
import { goDuration } from "../custom/formats.ts"
import { entry, isRecord } from "../json.ts"
import * as limits from "../limits.ts"
import type { OpenApi } from "../schema/Schema.ts"
import { toDuration } from "./functions/standard.ts"
import { dyn, objectType, type, type Type } from "./Type.ts"
import { unordered } from "./values.ts"

const reserved = new Set(
  "true false null in as break const continue else for function if import let loop package namespace return var void while".split(
    " ",
  ),
)

const escapes: Readonly<Record<string, string>> = {
  __: "__underscores__",
  ".": "__dot__",
  "-": "__dash__",
  "/": "__slash__",
}

/** The names by which an expression can reach a field. */
const namesOf = (name: string): Array<string> =>
  reserved.has(name) ? [`__${name}__`, name] : [name.replace(/__|[./-]/g, (it) => escapes[it] ?? it)]

const text: OpenApi = { type: "string" }

/** A resource shows its `apiVersion`, `kind` and name, whatever its schema says. */
const propertiesOf = ({
  properties = {},
  "x-kubernetes-embedded-resource": isResource,
}: OpenApi): Record<string, OpenApi> => {
  if (!isResource) return properties
  const metadata = {
    type: "object",
    properties: { name: text, generateName: text, ...properties["metadata"]?.properties },
  }
  return { apiVersion: text, kind: text, ...properties, metadata }
}

const valuesOf = ({ additionalProperties }: OpenApi): OpenApi | undefined =>
  typeof additionalProperties === "object" ? additionalProperties : undefined

const leastBytesOf: Readonly<Record<string, number>> = {
  boolean: 4,
  integer: 1,
  number: 1,
  duration: 3,
  date: 12,
  "date-time": 21,
}

/** The fewest bytes of JSON that a value can take. */
export const leastBytes = (schema: OpenApi): number =>
  (schema.required ?? []).reduce(
    (sum, name) => {
      const field = entry(schema.properties, name)
      return field?.default === undefined && field ? sum + name.length + leastBytes(field) + 4 : sum
    },
    entry(leastBytesOf, schema.format ?? "") ?? entry(leastBytesOf, schema.type ?? "integer") ?? 2,
  )

const room = limits.bodyBytes - 2

const stringType = ({ format, maxLength, enum: options }: OpenApi): Type => {
  if (format === "duration") return type("duration")
  if (format === "date" || format === "date-time") return type("timestamp")
  if (format === "byte") return { ...type("bytes"), size: maxLength ?? room }
  const longest = options?.length ? Math.max(...options.map((option) => String(option).length)) : room
  return { ...type("string"), size: maxLength === undefined ? longest : maxLength * 4 }
}

const scalars: Readonly<Record<string, Type>> = { boolean: type("bool"), integer: type("int"), number: type("double") }

const declare = (schema: OpenApi): Type | undefined => {
  if (schema["x-kubernetes-int-or-string"])
    return { ...dyn, size: schema.maxLength === undefined ? room : schema.maxLength * 4 }
  if (schema.type === "string") return stringType(schema)
  const inner = schema.type === "array" ? schema.items : valuesOf(schema)
  if (inner) {
    const of = typeOf(inner)
    if (schema.type === "array")
      return of && { ...type("list", of), size: schema.maxItems ?? Math.floor(room / (leastBytes(inner) + 1)) }
    return (
      of && {
        ...type("map", type("string"), of),
        size: schema.maxProperties ?? Math.floor(room / (leastBytes(inner) + 6)),
      }
    )
  }
  if (schema.type !== "object") return entry(scalars, schema.type ?? "")
  return objectType(
    Object.entries(propertiesOf(schema)).flatMap(([name, field]) => {
      const of = typeOf(field)
      return of ? namesOf(name).map((each) => [each, of] as const) : []
    }),
  )
}

const types = new WeakMap<OpenApi, Type | undefined>()

/** The type of a schema's values. One that has no `type` is hidden from CEL. */
export const typeOf = (schema: OpenApi): Type | undefined => {
  if (!types.has(schema)) types.set(schema, declare(schema))
  return types.get(schema)
}

const stringValue = ({ format }: OpenApi, value: string): unknown => {
  if (format === "duration")
    return Result.getOrElse(
      Result.try(() => toDuration(goDuration(value) ?? value)),
      () => value,
    )
  if (format === "date" || format === "date-time") return new Date(value)
  return format === "byte" ? Buffer.from(value, "base64") : value
}

const listValue = (schema: OpenApi, items: ReadonlyArray<unknown>): Array<unknown> => {
  const list = items.map((item) => valueOf(item, schema.items))
  const keys = schema["x-kubernetes-list-map-keys"]?.flatMap(namesOf)
  if (keys) unordered.set(list, (item) => keys.map((key) => (item instanceof Map ? item.get(key) : item)))
  if (schema["x-kubernetes-list-type"] === "set") unordered.set(list, (item) => item)
  return list
}

/** JSON as a CEL value. With no schema, a whole number is an int and an object is a map. */
export const valueOf = (json: unknown, schema: OpenApi = {}): unknown => {
  if (typeof json === "number") return schema.type !== "number" && Number.isInteger(json) ? BigInt(json) : json
  if (typeof json === "string") return stringValue(schema, json)
  if (Array.isArray(json)) return listValue(schema, json)
  if (!isRecord(json)) return json ?? null
  const map = new Map<string, unknown>()
  const properties = propertiesOf(schema)
  for (const [name, value] of Object.entries(json)) {
    const field = entry(properties, name)
    if (!field && value !== undefined) map.set(name, valueOf(value, valuesOf(schema)))
    else if (value !== null && value !== undefined)
      for (const each of namesOf(name)) map.set(each, valueOf(value, field))
  }
  return map
}
