import type { OpenApiSchema } from "../openapi.ts"

const meta = "io.k8s.apimachinery.pkg.apis.meta.v1"

/** Types that `@kubeverb/core` already has. */
export const fromCore: ReadonlySet<string> = new Set(
  ["ObjectMeta", "OwnerReference", "ManagedFieldsEntry"].map((name) => `${meta}.${name}`),
)

/** Types that the schemas call strings, objects or nothing at all, but that the server reads otherwise. */
const spelledOut: Readonly<Record<string, string>> = {
  JSON: "unknown",
  RawExtension: "Record<string, unknown>",
  JSONSchemaPropsOrArray: "JSONSchemaProps | Array<JSONSchemaProps>",
  JSONSchemaPropsOrBool: "JSONSchemaProps | boolean",
  JSONSchemaPropsOrStringArray: "JSONSchemaProps | Array<string>",
}

export const shortName = (fullName: string): string => fullName.slice(fullName.lastIndexOf(".") + 1)

/** `io.k8s.api.apps.v1.Deployment` → `apps/v1`. The helpers that have no group of their own go with `meta/v1`. */
export const moduleOf = (fullName: string): string =>
  fullName.startsWith("io.k8s.apimachinery.") ? "meta/v1" : fullName.split(".").slice(-3, -1).join("/")

/** `apps/v1` → `AppsV1` */
export const aliasOf = (module: string): string =>
  module.replace(/(?:^|\/)(\w)/g, (_, letter: string) => letter.toUpperCase())

export const referenceOf = (schema: OpenApiSchema): string | undefined =>
  (schema.$ref ?? schema.allOf?.[0]?.$ref)?.replace("#/components/schemas/", "")

type Refer = (fullName: string) => string

const typeOf = (schema: OpenApiSchema, refer: Refer): string => {
  const reference = referenceOf(schema)
  if (reference !== undefined) return refer(reference)
  if (schema.oneOf) return schema.oneOf.map((each) => typeOf(each, refer)).join(" | ")
  if (schema.enum) return schema.enum.map((value) => JSON.stringify(value)).join(" | ")
  if (schema.type === "array") return `Array<${typeOf(schema.items ?? {}, refer)}>`
  if (schema.type === "object") return `Record<string, ${typeOf(schema.additionalProperties ?? {}, refer)}>`
  return schema.type === "integer" ? "number" : (schema.type ?? "unknown")
}

/** How server-side apply merges a field, which its type does not show. */
const markersOf = (schema: OpenApiSchema): string => {
  const keys = schema["x-kubernetes-list-map-keys"]
  const listType = schema["x-kubernetes-list-type"]
  if (Array.isArray(keys)) return `  /** Merged by ${keys.map((key) => `\`${key}\``).join(" and ")}. */\n`
  if (listType === "set") return "  /** Merged as a set. */\n"
  return listType === "atomic" || schema["x-kubernetes-map-type"] === "atomic" ? "  /** Replaced whole. */\n" : ""
}

/** The declaration of one schema. `served` holds the `apiVersion` and `kind` of one that is a kind. */
export const declare = (
  fullName: string,
  schema: OpenApiSchema,
  served: Readonly<Record<string, string>> | undefined,
  refer: Refer,
): string => {
  const name = shortName(fullName)
  if (!schema.properties || name in spelledOut) {
    return `export type ${name} = ${spelledOut[name] ?? typeOf(schema, refer)}\n`
  }
  const fields = Object.entries(schema.properties).map(([field, property]) => {
    if (served && field === "metadata") return `  metadata: ${typeOf(property, refer)}\n`
    if (served?.[field]) return `  ${field}: ${JSON.stringify(served[field])}\n`
    const key = /^[\w$]+$/.test(field) ? field : JSON.stringify(field)
    // The metadata of a template has no name.
    const type = typeOf(property, refer).replace(/^Core\.ObjectMeta$/, "Partial<$&>")
    return `${markersOf(property)}  ${key}${schema.required?.includes(field) ? "" : "?"}: ${type}\n`
  })
  return `export type ${name} = {\n${fields.join("")}}\n`
}
