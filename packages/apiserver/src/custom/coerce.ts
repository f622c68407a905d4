// What a CRD's schema does to a custom resource as it is decoded: pruning and defaults.
import { at, clone, entry, type Fields, isRecord, put, same, showPath } from "../json.ts"
import { named, objectMetaType } from "../schema/compile.ts"
import { decode } from "../schema/decode.ts"
import type { OpenApi, Schema } from "../schema/Schema.ts"

/** The schema of an object's field, if it has one. */
export const propertyOf = ({ properties, additionalProperties }: OpenApi, name: string): OpenApi | undefined =>
  entry(properties, name) ?? (typeof additionalProperties === "object" ? additionalProperties : undefined)

let holder: Schema | undefined

/** A copy of `metadata` as the server holds it. */
export const decodeMetadata = (metadata: unknown, unknown?: Array<string>): Fields => {
  holder ??= { type: "object", name: "Object", fields: new Map([["metadata", named(objectMetaType)]]) }
  const decoded = (decode(holder, { metadata }, {}, unknown)["metadata"] ?? {}) as Fields
  // Unlike a built-in object's, these cannot be cleared with an empty list.
  if (same(decoded["managedFields"], [])) delete decoded["managedFields"]
  return decoded
}

/** What an apply has merged is stored as it is, so even its `labels: {}`, which no read shows, counts as a change. */
export const copyMetadata = (metadata: unknown): Fields => {
  const copy = decodeMetadata(metadata)
  for (const name of ["labels", "annotations", "finalizers", "ownerReferences"]) {
    const given = at(metadata, [name])
    if (given !== undefined && copy[name] === undefined) copy[name] = clone(given)
  }
  return copy
}

interface Walk {
  readonly steps: Array<string | number>
  readonly unknown: Array<string> | undefined
}

const pruneAt = (schema: OpenApi, value: unknown, step: string | number, walk: Walk, keeps = false): unknown => {
  if (typeof value !== "object" || value === null) return value
  walk.steps.push(step)
  const preserves = keeps || schema["x-kubernetes-preserve-unknown-fields"] === true
  const pruned = Array.isArray(value)
    ? value.map((item, index) => pruneAt(schema.items ?? {}, item, index, walk, preserves))
    : pruneFields(schema, value as Fields, walk, preserves, schema["x-kubernetes-embedded-resource"])
  walk.steps.pop()
  return pruned
}

const pruneMetadata = (metadata: unknown, { steps, unknown }: Walk): Fields => {
  const found: Array<string> = []
  const decoded = decodeMetadata(metadata, found)
  unknown?.push(...found.map((path) => showPath([...steps, path])))
  return decoded
}

const pruneFields = (schema: OpenApi, value: Fields, walk: Walk, preserves: boolean, isResource = false): Fields => {
  const pruned: Fields = {}
  for (const name of Object.keys(value).sort()) {
    const field = propertyOf(schema, name)
    const child = value[name]
    if (isResource && name === "metadata") pruned[name] = pruneMetadata(child, walk)
    else if (isResource && (name === "apiVersion" || name === "kind")) pruned[name] = child
    else if (field !== undefined) {
      if (child !== null || field.nullable || field.default !== undefined) {
        put(pruned, name, pruneAt(field, child, name, walk))
      }
    } else if (schema.additionalProperties !== undefined) put(pruned, name, pruneAt({}, child, name, walk))
    else if (preserves) put(pruned, name, pruneAt({}, child, name, walk, true))
    else walk.unknown?.push(showPath([...walk.steps, name]))
  }
  return pruned
}

/** A copy without the fields that the schema lacks, whose paths go in `unknown`, and the `null`s that it disallows. */
export const prune = (schema: OpenApi, object: Fields, unknown?: Array<string>): Fields =>
  pruneFields(schema, object, { steps: [], unknown }, schema["x-kubernetes-preserve-unknown-fields"] === true, true)

const orDefault = (schema: OpenApi, value: unknown): unknown => {
  const isMissing = value === undefined || (value === null && !schema.nullable)
  return fillDefaults(schema, isMissing && schema.default !== undefined ? clone(schema.default) : value)
}

/** Fills in the schema's defaults, in place. */
export const fillDefaults = <A>(schema: OpenApi, value: A): A => {
  const { items, properties = {}, additionalProperties } = schema
  if (Array.isArray(value) && items) value.forEach((item, index) => (value[index] = orDefault(items, item)))
  if (!isRecord(value)) return value
  for (const name of Object.keys(typeof additionalProperties === "object" ? value : properties)) {
    const filled = orDefault(propertyOf(schema, name) ?? {}, entry(value, name))
    if (filled !== undefined) put(value, name, filled)
  }
  return value
}
