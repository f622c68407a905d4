import { entry, isEmpty, same } from "../../json.ts"
import type { OpenApi } from "../../schema/Schema.ts"
import { each } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
// A structural schema gives every field one type, outside of `allOf`, `anyOf`, `oneOf` and `not`.

/** A schema as a user wrote it, which may have keywords that the mock has no use for. */
export type Written = OpenApi & Readonly<Record<string, unknown>>

/** The schemas that only add checks to a value, with their paths. */
export const junctors = (path: string, schema: OpenApi): Array<[string, OpenApi]> => [
  ...(["allOf", "anyOf", "oneOf"] as const).flatMap((name) => each(`${path}.${name}`, schema[name])),
  ...(schema.not ? [[`${path}.not`, schema.not] satisfies [string, OpenApi]] : []),
]

/** The schemas of an object's named fields, with their paths. */
export const properties = (path: string, schema: OpenApi): Array<[string, OpenApi, name: string]> =>
  Object.entries(schema.properties ?? {}).map(([name, field]) => [`${path}.properties[${name}]`, field, name])

/** The schemas of all that a value holds, with their paths. */
export const children = (path: string, schema: OpenApi): Array<[string, OpenApi, name?: string]> => {
  const found: Array<[string, OpenApi, string?]> = properties(path, schema)
  const { items, additionalProperties: others } = schema
  if (items && !Array.isArray(items)) found.push([`${path}.items`, items])
  if (typeof others === "object") found.push([`${path}.additionalProperties`, others])
  return found
}

const notInJunctors = Object.entries({
  empty: ["type", "title", "description", "x-kubernetes-list-map-keys", "x-kubernetes-validations"],
  undefined: ["additionalProperties", "default", "x-kubernetes-list-type", "x-kubernetes-map-type"],
  false: [
    "nullable",
    "x-kubernetes-preserve-unknown-fields",
    "x-kubernetes-embedded-resource",
    "x-kubernetes-int-or-string",
  ],
})

/** The one place where a junctor may give types. */
const intOrString = [{ type: "integer" }, { type: "string" }]

function* checkJunctors(path: string, schema: OpenApi, skipsAnyOf: boolean, skipsFirst: boolean): Errors {
  for (const [field, nested] of junctors(path, schema)) {
    if (skipsAnyOf && schema.anyOf?.includes(nested)) continue
    yield* checkNested(field, nested, skipsFirst && nested === schema.allOf?.[0])
  }
}

function* checkNested(path: string, schema: OpenApi, skipsAnyOf = false): Errors {
  for (const [state, keywords] of notInJunctors) {
    for (const keyword of keywords) {
      if (entry(schema as Written, keyword) === undefined) continue
      yield forbidden(`${path}.${keyword}`, `must be ${state} to be structural`)
    }
  }
  yield* checkJunctors(path, schema, skipsAnyOf, false)
  if (schema.items) yield* checkNested(`${path}.items`, schema.items)
  for (const [field, nested] of properties(path, schema)) yield* checkNested(field, nested)
}

/** What a junctor checks must also be described outside it. */
function* checkComplete(path: string, schema: OpenApi | undefined, nestedPath: string, nested: OpenApi): Errors {
  if (schema === undefined) return yield required(path, `because it is defined in ${nestedPath}`)
  for (const [field, inner] of junctors(nestedPath, nested)) yield* checkComplete(path, schema, field, inner)
  if (nested.items) yield* checkComplete(`${path}.items`, schema.items, `${nestedPath}.items`, nested.items)
  for (const [field, inner, name] of properties(nestedPath, nested)) {
    yield* checkComplete(`${path}.properties[${name}]`, entry(schema.properties, name), field, inner)
  }
}

function* checkResource(path: string, schema: OpenApi, isRoot: boolean): Errors {
  for (const [name, type] of Object.entries({ apiVersion: "string", kind: "string", metadata: "object" })) {
    const field = schema.properties?.[name]
    if (field && field.type !== type)
      yield invalid(`${path}.properties[${name}].type`, field.type ?? "", `must be ${type}`)
  }
  if (schema.additionalProperties !== undefined) {
    const where = isRoot ? "at the root" : "if x-kubernetes-embedded-resource is set"
    yield forbidden(`${path}.additionalProperties`, `must not be used ${where}`)
  }
  if (!isRoot) return
  const { type: _, default: __, properties: fields = {}, ...rest } = schema.properties?.["metadata"] ?? {}
  if (!isEmpty(rest) || Object.keys(fields).some((name) => name !== "name" && name !== "generateName")) {
    const why = "must not specify anything other than name and generateName, but metadata is implicitly specified"
    yield forbidden(`${path}.properties[metadata]`, why)
  }
}

function* checkNode(path: string, schema: OpenApi, where: string): Errors {
  const { type, "x-kubernetes-embedded-resource": isEmbedded, "x-kubernetes-int-or-string": isEither } = schema
  const isOpen = schema["x-kubernetes-preserve-unknown-fields"]
  const isRoot = where === "at the root"
  if (type === "array" && !schema.items) yield required(`${path}.items`, "must be specified")
  if (isEither && isOpen) {
    yield invalid(
      `${path}.x-kubernetes-preserve-unknown-fields`,
      true,
      "must be false if x-kubernetes-int-or-string is true",
    )
  }
  if (isEmbedded && type !== "object") {
    const why = "must be object if x-kubernetes-embedded-resource is true"
    yield type ? invalid(`${path}.type`, type, why) : required(`${path}.type`, why)
  } else if (!type && !isEither && !isOpen) yield required(`${path}.type`, `must not be empty ${where}`)
  if (isRoot && type && type !== "object") yield invalid(`${path}.type`, type, "must be object at the root")
  if (isRoot || isEmbedded) yield* checkResource(path, schema, isRoot)
  if (isEmbedded && !isOpen && isEmpty(schema.properties)) {
    const why =
      "must not be empty if x-kubernetes-embedded-resource is true without x-kubernetes-preserve-unknown-fields"
    yield required(`${path}.properties`, why)
  }
  yield* checkJunctors(path, schema, same(schema.anyOf, intOrString), same(schema.allOf?.[0]?.anyOf, intOrString))
  for (const [field, child] of children(path, schema)) {
    yield* checkNode(field, child, `for specified ${child === schema.items ? "array items" : "object fields"}`)
  }
}

/** Checks that the schema of a CRD's version is structural. */
export function* checkStructural(path: string, root: OpenApi): Errors {
  yield* checkNode(path, root, "at the root")
  for (const [field, nested] of junctors(path, root)) yield* checkComplete(path, root, field, nested)
}
