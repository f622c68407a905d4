import { definitions, types } from "../generated/schemas.ts"
import { anything, type OpenApi, type Schema } from "./Schema.ts"

/** The type of every object's `metadata`. */
export const objectMetaType = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta"

const schemaProps = "io.k8s.apiextensions-apiserver.pkg.apis.apiextensions.v1.JSONSchemaProps"
const text: Schema = { type: "string" }

/** The types that read and write themselves, so that OpenAPI does not describe them. */
const handwritten: Readonly<Record<string, () => Schema>> = {
  Quantity: () => ({ format: "quantity" }),
  IntOrString: () => ({ format: "int-or-string" }),
  MicroTime: () => ({ type: "string", format: "micro-time" }),
  RawExtension: () => ({ format: "raw", values: anything, atomic: true }),
  FieldsV1: () => ({ format: "raw", values: anything }),
  JSON: () => ({ format: "raw", values: anything }),
  JSONSchemaPropsOrArray: () => ({ values: anything, ifObject: named(schemaProps) }),
  JSONSchemaPropsOrBool: () => ({ values: anything, ifObject: named(schemaProps) }),
  JSONSchemaPropsOrStringArray: () => ({ values: anything, ifObject: named(schemaProps) }),
}

const compiled = new Map<string, Schema>()

const markersOf = (source: OpenApi): Schema => ({
  default: source.default,
  patchStrategy: source["x-kubernetes-patch-strategy"],
  patchMergeKey: source["x-kubernetes-patch-merge-key"],
  absent: source["x-absent"],
  omitZero: source["x-omit-zero"],
})

const listOf = (source: OpenApi, open: boolean): Schema => {
  const mergeKey = source["x-kubernetes-patch-merge-key"]
  const merges = source["x-kubernetes-patch-strategy"]?.startsWith("merge")
  const listType = source["x-kubernetes-list-type"] ?? (merges ? (mergeKey ? "map" : "set") : "atomic")
  const keys = source["x-kubernetes-list-map-keys"] ?? [mergeKey ?? ""]
  return {
    type: "array",
    items: compile(source.items ?? {}, open),
    atomic: listType === "atomic",
    keys: listType === "map" ? keys.toSorted() : undefined,
  }
}

/** An object's schema, less its fields. */
const shellOf = (source: OpenApi, open: boolean, fields: Map<string, Schema>): Schema => {
  const { properties = {}, additionalProperties: others } = source
  const isFree = others === true || (others === undefined && (open || Object.keys(properties).length === 0))
  return {
    type: source.type === "object" ? "object" : undefined,
    fields,
    values: typeof others === "object" ? compile(others, open) : isFree ? anything : undefined,
    atomic: source["x-kubernetes-map-type"] === "atomic",
  }
}

const addFields = (source: OpenApi, open: boolean, fields: Map<string, Schema>): void => {
  for (const [name, field] of Object.entries(source.properties ?? {})) fields.set(name, compile(field, open))
  if (source["x-kubernetes-embedded-resource"]) {
    fields.set("apiVersion", text).set("kind", text).set("metadata", named(objectMetaType))
  }
}

const shapeOf = (source: OpenApi, open: boolean): Schema => {
  if (source.$ref !== undefined) {
    const mapType = source["x-kubernetes-map-type"]
    return mapType === undefined ? named(source.$ref) : { ...named(source.$ref), atomic: mapType === "atomic" }
  }
  if (source.type === "array") return listOf(source, open)
  if (source.type && source.type !== "object") return { type: source.type as Schema["type"], format: source.format }
  const fields = new Map<string, Schema>()
  addFields(source, open, fields)
  return shellOf(source, open, fields)
}

/** An OpenAPI schema in the mock's own model. Under `x-kubernetes-preserve-unknown-fields`, every object is `open`. */
export const compile = (source: OpenApi, open = false): Schema => ({
  ...shapeOf(source, open || source["x-kubernetes-preserve-unknown-fields"] === true),
  ...markersOf(source),
})

/** The OpenAPI schema of a built-in type, by its full name. */
export const definitionOf = (type: string): OpenApi => JSON.parse(definitions[type] ?? "{}") as OpenApi

/** The schema of a built-in type, by its full name. It is compiled on first use, and shared by all mocks. */
export const named = (type: string): Schema => {
  const known = compiled.get(type)
  if (known !== undefined) return known
  const name = type.slice(type.lastIndexOf(".") + 1)
  const source = definitionOf(type)
  const fields = new Map<string, Schema>()
  const schema =
    handwritten[name]?.() ?? (source.type === "object" ? shellOf(source, false, fields) : shapeOf(source, false))
  // It is noted before its fields are compiled, since they may lead back to it.
  compiled.set(type, { ...schema, name })
  addFields(source, false, fields)
  return named(type)
}

/** The full name of a built-in kind's type. */
export const typeOf = (apiVersion: string, kind: string): string => types[`${apiVersion}/${kind}`] ?? ""
