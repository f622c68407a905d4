import { each, formatted } from "../builtin/checks.ts"
import { duplicate, type Errors, invalid, required } from "../builtin/FieldError.ts"
import { dns1035Label, type Format, pathSegment } from "../builtin/formats.ts"
import { validateMetadata } from "../builtin/metadata.ts"
import type { Metadata } from "../builtin/Rules.ts"
import { at, entry, type Fields, isRecord, same } from "../json.ts"
import type { OpenApi } from "../schema/Schema.ts"
import { decodeMetadata, propertyOf } from "./coerce.ts"
import { checkValue } from "./values.ts"

const child = (field: string, name: string): string => (field ? `${field}.${name}` : name)

/** What must be unique about an item of a set or of a keyed list. */
const identityOf = ({ "x-kubernetes-list-map-keys": keys }: OpenApi, item: unknown): unknown =>
  keys ? Object.fromEntries(keys.map((key) => [key, at(item, [key])])) : item

function* checkAlternatives(schema: OpenApi, value: unknown, field: string): Errors {
  const attempt = (each: OpenApi) => [...checkSchema(each, value, undefined, field)]
  const fails = (what: string): Errors => [invalid("<nil>", "", `${JSON.stringify(field)} must ${what}`)]
  const closest = (results: Array<Array<unknown> & Errors>): Errors =>
    results.sort((a, b) => a.length - b.length)[0] ?? []

  const any = schema.anyOf?.map(attempt)
  if (any?.every(({ length }) => length > 0)) yield* [...fails("validate at least one schema (anyOf)"), ...closest(any)]
  const one = schema.oneOf?.map(attempt)
  const valid = one?.filter(({ length }) => length === 0).length
  if (one && valid !== 1) {
    const found = valid === 0 ? "none valid" : `${valid} valid alternatives`
    yield* [...fails(`validate one and only one schema (oneOf). Found ${found}`), ...closest(one)]
  }
  const all = schema.allOf?.map(attempt) ?? []
  if (all.some(({ length }) => length > 0)) {
    const none = all.every(({ length }) => length > 0) ? ". None validated" : ""
    yield* [...all.flat(), ...fails(`validate all the schemas (allOf)${none}`)]
  }
  if (schema.not && attempt(schema.not).length === 0) yield* fails("not validate the schema (not)")
}

/** Finds what an item of a list was before an update. Only the items of a keyed list can be paired. */
export const oldItemIn = (schema: OpenApi, old: unknown): ((item: unknown) => unknown) => {
  if (schema["x-kubernetes-list-type"] !== "map" || !Array.isArray(old)) return () => undefined
  const key = (item: unknown): string => JSON.stringify(identityOf(schema, item))
  const before = new Map(old.map((item) => [key(item), item]))
  return (item) => before.get(key(item))
}

/** Checks a value against OpenAPI's own keywords. What an update leaves as it was (`old`) may stay invalid. */
export function* checkSchema(schema: OpenApi, value: unknown, old: unknown, field: string): Errors {
  if (old !== undefined && same(value, old)) return
  yield* checkValue(schema, value, field)
  if (value === null) return
  if (schema.anyOf ?? schema.oneOf ?? schema.allOf ?? schema.not) yield* checkAlternatives(schema, value, field)
  if (Array.isArray(value)) {
    const oldItem = oldItemIn(schema, old)
    for (const [path, item] of each(field, value)) yield* checkSchema(schema.items ?? {}, item, oldItem(item), path)
  }
  if (!isRecord(value)) return
  for (const name of Object.keys(value)) {
    const property = propertyOf(schema, name)
    if (property) yield* checkSchema(property, value[name], at(old, [name]), child(field, name))
  }
  for (const name of schema.required ?? []) if (entry(value, name) === undefined) yield required(child(field, name))
}

/** Each value that has a schema, with its path. */
function* nodes(schema: OpenApi, value: unknown, field: string): Iterable<[OpenApi, object, string]> {
  if (typeof value !== "object" || value === null) return
  yield [schema, value, field]
  for (const [key, inner] of Object.entries(value)) {
    const below = Array.isArray(value) ? schema.items : propertyOf(schema, key)
    if (below === undefined || typeof inner !== "object") continue
    yield* nodes(below, inner, entry(schema.properties, key) ? child(field, key) : `${field}[${key}]`)
  }
}

/** Checks that no set and no keyed list repeats an item. */
export function* checkLists(root: OpenApi, object: unknown): Errors {
  for (const [schema, value, field] of nodes(root, object, "")) {
    if (!Array.isArray(value) || (schema["x-kubernetes-list-type"] ?? "atomic") === "atomic") continue
    const misfit =
      schema["x-kubernetes-list-type"] === "map" ? value.findIndex((item) => item !== null && !isRecord(item)) : -1
    if (misfit >= 0) {
      yield invalid(`${field}[${misfit}]`, value[misfit], "must be an object for an array of list-type map")
      continue
    }
    const counts = new Map<string, number>()
    for (const [index, item] of value.entries()) {
      const identity = identityOf(schema, item)
      const key = JSON.stringify(identity)
      counts.set(key, (counts.get(key) ?? 0) + 1)
      if (counts.get(key) === 2) yield duplicate(`${field}[${index}]`, identity)
    }
  }
}

const typeFormats: Readonly<Record<string, Format>> = {
  apiVersion: (text) => (text.split("/").length > 2 ? [`unexpected GroupVersion string: ${text}`] : []),
  kind: (text) =>
    dns1035Label(text.toLowerCase()).map((why) => `may have mixed case, but should otherwise match: ${why}`),
}

/** Checks the `apiVersion`, `kind` and `metadata` of each embedded resource. */
export function* checkEmbedded(root: OpenApi, object: unknown): Errors {
  for (const [schema, value, field] of nodes(root, object, "")) {
    if (!schema["x-kubernetes-embedded-resource"] || field === "") continue
    for (const [name, format] of Object.entries(typeFormats)) {
      const given = (value as Fields)[name]
      if (given === undefined) yield required(child(field, name))
      else if (typeof given !== "string") yield invalid(child(field, name), given, "must be a string")
      else if (given === "") yield invalid(child(field, name), given, "must not be empty")
      else yield* formatted(child(field, name), given, format)
    }
    const metadata = { name: "unnamed", ...(decodeMetadata((value as Fields)["metadata"]) as Metadata) }
    for (const error of validateMetadata(metadata, undefined, { name: pathSegment, takesBareFinalizers: true })) {
      yield { ...error, field: child(field, error.field) }
    }
  }
}
