import * as Predicate from "effect/Predicate"
import { child, maxDepth, quote, refuse } from "../refuse.ts"

/**
 * What a CRD's schema promises of a stored value's type. Patterns, formats, bounds and rules are not here: the server
 * enforces them in its own dialect, and keeps old values that a tightened one would refuse.
 */
export type Shape =
  | { readonly _tag: "Unknown" | "String" | "Number" | "Boolean" | "Null" | "Metadata" }
  | { readonly _tag: "Literals"; readonly values: ReadonlyArray<string> }
  | { readonly _tag: "Union"; readonly members: ReadonlyArray<Shape> }
  | { readonly _tag: "Array" | "Record"; readonly item: Shape }
  | Struct

/** An object with named fields. If it is `open`, the server keeps other fields too. */
export interface Struct {
  readonly _tag: "Struct"
  readonly fields: ReadonlyArray<Field>
  readonly open: boolean
}

/** One field of a struct. */
export interface Field {
  readonly name: string
  readonly shape: Shape
  readonly required: boolean
  readonly description?: unknown
}

type Node = Readonly<Record<string, unknown>>

const unknown: Shape = { _tag: "Unknown" }

/** A part of a definition that must be an object. YAML gives `null` for a key with nothing after it. */
export const nodeAt = (path: string, value: unknown): Node =>
  Predicate.isObject(value) ? value : value === undefined || value === null ? {} : refuse(path, "expected an object")

/** A part of a definition that must be a list. */
export const listAt = (path: string, value: unknown): ReadonlyArray<unknown> =>
  Array.isArray(value) ? value : value === undefined || value === null ? [] : refuse(path, "expected a list")

/** The fields that an embedded object has whether or not its schema names them. */
const embedded: ReadonlyArray<Field> = [
  { name: "apiVersion", shape: { _tag: "String" }, required: false },
  { name: "kind", shape: { _tag: "String" }, required: false },
  { name: "metadata", shape: { _tag: "Record", item: unknown }, required: false },
]

/** The named fields of an object's schema, less those that `fixed` replaces. */
export const structOf = (node: Node, path: string, fixed: ReadonlyArray<Field>, depth: number = 0): Struct => {
  const required = new Set(listAt(`${path}.required`, node["required"]))
  const fields = Object.entries(nodeAt(`${path}.properties`, node["properties"]))
    .filter(([name]) => !fixed.some((field) => field.name === name))
    .map(([name, value]): Field => {
      const at = child(`${path}.properties`, name)
      const { description } = nodeAt(at, value)
      return { name, shape: shapeOf(value, at, depth + 1), required: required.has(name), description }
    })
  const open = Boolean(node["x-kubernetes-preserve-unknown-fields"] || node["additionalProperties"])
  return { _tag: "Struct", fields: [...fixed, ...fields], open }
}

const presentShape = (node: Node, path: string, depth: number): Shape => {
  if (node["x-kubernetes-int-or-string"]) return { _tag: "Union", members: [{ _tag: "Number" }, { _tag: "String" }] }
  switch (node["type"] ?? "") {
    case "":
      return unknown
    case "boolean":
      return { _tag: "Boolean" }
    // An int64 can be past JavaScript's safe integers, and the server finds 1.5 in the enum [1].
    case "integer":
    case "number":
      return { _tag: "Number" }
    case "string": {
      const values = listAt(`${path}.enum`, node["enum"]).filter(Predicate.isString)
      return values.length > 0 ? { _tag: "Literals", values: [...new Set(values)] } : { _tag: "String" }
    }
    case "array":
      return { _tag: "Array", item: shapeOf(node["items"], `${path}.items`, depth + 1) }
    case "object": {
      const struct = structOf(node, path, node["x-kubernetes-embedded-resource"] ? embedded : [], depth)
      if (struct.fields.length > 0) return struct
      const values = node["additionalProperties"]
      const item = Predicate.isObject(values) ? shapeOf(values, `${path}.additionalProperties`, depth + 1) : unknown
      return { _tag: "Record", item }
    }
    default:
      return refuse(`${path}.type`, `${quote(node["type"])} is not a type`)
  }
}

const shapeOf = (value: unknown, path: string, depth: number): Shape => {
  if (depth > maxDepth) return refuse(path, `the schema nests more than ${maxDepth} levels deep`)
  const node = nodeAt(path, value)
  const shape = presentShape(node, path, depth)
  return node["nullable"] && shape !== unknown ? { _tag: "Union", members: [shape, { _tag: "Null" }] } : shape
}
