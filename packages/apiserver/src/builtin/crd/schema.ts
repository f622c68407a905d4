import * as Result from "effect/Result"
import { checkRules } from "../../custom/checkRules.ts"
import { prune } from "../../custom/coerce.ts"
import { checkSchema } from "../../custom/validate.ts"
import { compilePattern } from "../../custom/values.ts"
import { entry, isEmpty, same } from "../../json.ts"
import type { OpenApi } from "../../schema/Schema.ts"
import { oneOf } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { checkStructural, children, junctors, type Written } from "./structural.ts"
import { validateRules } from "./validateRules.ts"
// Checks the schema of one version of a CRD.

const unsupported = ["id", "additionalItems", "patternProperties", "definitions", "dependencies", "$ref"]

/** A schema and all those within it, with their paths. */
const nodesOf = (path: string, schema: OpenApi, found: Array<[string, OpenApi]> = []): Array<[string, OpenApi]> => {
  found.push([path, schema])
  for (const [field, inner] of [...children(path, schema), ...junctors(path, schema)]) nodesOf(field, inner, found)
  return found
}

/** What keeps the server from even reading a schema as a structural one. */
function* checkReadable(path: string, schema: Written): Errors {
  for (const keyword of unsupported) {
    if (schema[keyword] !== undefined) yield forbidden(`${path}.${keyword}`, `${keyword} is not supported`)
  }
  if (schema["$schema"]) yield invalid(path, "", "OpenAPIV3Schema 'schema' is not supported")
  if (Array.isArray(schema.items)) yield forbidden(`${path}.items`, "items must be a schema object and not an array")
  if (schema["x-kubernetes-preserve-unknown-fields"] === false) {
    yield invalid(`${path}.x-kubernetes-preserve-unknown-fields`, false, "must be true or undefined")
  }
}

const mustBe = (field: string, value: string | undefined, wanted: string, when: string): Errors => {
  if (value === wanted) return []
  return [
    value ? invalid(field, value, `must be ${wanted} if ${when}`) : required(field, `must be ${wanted} if ${when}`),
  ]
}

function* checkKeys(path: string, { items, "x-kubernetes-list-map-keys": keys = [] }: OpenApi): Errors {
  const field = `${path}.x-kubernetes-list-map-keys`
  const when = "if x-kubernetes-list-type is map"
  if (keys.length === 0) yield required(field, `must not be empty ${when}`)
  if (!items) return yield required(`${path}.items`, `must have a schema ${when}`)
  if (items.type !== "object") {
    return yield invalid(
      `${path}.items.type`,
      items.type ?? "",
      "must be object if parent array's x-kubernetes-list-type is map",
    )
  }
  if (new Set(keys).size < keys.length) yield invalid(field, keys, "must not contain duplicate entries")
  for (const key of keys) {
    const at = `${path}.items.properties[${key}]`
    const schema = entry(items.properties, key)
    if (schema === undefined) {
      yield invalid(field, keys, "entries must all be names of item properties")
      continue
    }
    if (schema.type === "array" || schema.type === "object") {
      yield invalid(`${at}.type`, items.type, "must be a scalar type if parent array's x-kubernetes-list-type is map")
    }
    const isKey = "this property is in x-kubernetes-list-map-keys, so it"
    if (schema.default === undefined && !items.required?.includes(key)) {
      yield required(`${at}.default`, `${isKey} must have a default or be a required property`)
    }
    if (schema.nullable) yield forbidden(`${at}.nullable`, `${isKey} cannot be nullable`)
  }
}

function* checkMarkers(path: string, schema: OpenApi): Errors {
  const { type, items, "x-kubernetes-list-type": listType, "x-kubernetes-map-type": mapType } = schema
  if (mapType !== undefined) yield* mustBe(`${path}.type`, type, "object", "x-kubernetes-map-type is specified")
  yield* oneOf(`${path}.x-kubernetes-map-type`, mapType, ["atomic", "granular"])
  if (listType !== undefined) yield* mustBe(`${path}.type`, type, "array", "x-kubernetes-list-type is specified")
  yield* oneOf(`${path}.x-kubernetes-list-type`, listType, ["atomic", "set", "map"])
  if (!isEmpty(schema["x-kubernetes-list-map-keys"])) {
    yield* mustBe(`${path}.x-kubernetes-list-type`, listType, "map", "x-kubernetes-list-map-keys is non-empty")
  }
  if (listType === "map") yield* checkKeys(path, schema)
  if ((listType === "map" || listType === "set") && items?.nullable) {
    yield forbidden(`${path}.items.nullable`, `cannot be nullable when x-kubernetes-list-type is ${listType}`)
  }
  if (listType !== "set" || !items) return
  const why = "must be atomic as item of a list with x-kubernetes-list-type=set"
  const inner = items["x-kubernetes-list-type"]
  if (items.type === "object" && items["x-kubernetes-map-type"] !== "atomic") {
    yield invalid(`${path}.items.x-kubernetes-map-type`, inner, why)
  }
  if (items.type === "array" && inner && inner !== "atomic")
    yield invalid(`${path}.items.x-kubernetes-list-type`, inner, why)
}

function* checkKeywords(path: string, schema: Written): Errors {
  const { type, additionalProperties: others } = schema
  yield* oneOf(`${path}.type`, type, ["array", "boolean", "integer", "number", "object", "string"])
  if (type === "null") yield forbidden(`${path}.type`, "type cannot be set to null, use nullable as an alternative")
  if (schema["uniqueItems"]) {
    yield forbidden(
      `${path}.uniqueItems`,
      "uniqueItems cannot be set to true since the runtime complexity becomes quadratic",
    )
  }
  if (others !== undefined && others !== true && !isEmpty(schema.properties)) {
    yield forbidden(`${path}.additionalProperties`, "additionalProperties and properties are mutual exclusive")
  }
  yield* checkMarkers(path, schema)
}

function* checkPattern(path: string, schema: OpenApi): Errors {
  const { pattern } = schema
  const compiled = Result.try(() => pattern && compilePattern(pattern))
  if (Result.isFailure(compiled)) {
    const why = (compiled.failure as Error).message
    yield invalid(`${path}.pattern`, pattern, `must be a valid regular expression, but isn't: ${why}`)
  }
}

function* checkDefault(path: string, schema: OpenApi): Errors {
  const { default: value } = schema
  if (value === undefined) return
  const holder = { properties: { value: schema } }
  const field = `${path}.default`
  const pruned = Result.try(() => prune(holder, { value })["value"])
  if (Result.isFailure(pruned) || !same(pruned.success, value))
    yield invalid(field, value, "must not have unknown fields")
  const errors = [...checkSchema(schema, value, undefined, "")]
  // A default must pass both as a value that stays and as one that is new.
  for (const old of [value, undefined]) if (errors.length === 0) errors.push(...checkRules(schema, value, old))
  for (const { reason, message, field: inner } of errors) {
    yield { reason, message, field: inner && inner !== "<nil>" ? `${field}.${inner}` : field }
  }
}

const rootOnly = "at the root of the schema if the status subresource is enabled"

/** Checks a version's schema as the server does: defaults and CEL rules only once the structure is sound. */
export function* validateSchema(path: string, root: OpenApi, hasStatus: boolean): Errors {
  if (hasStatus && root.type && root.type !== "object") {
    yield invalid(`${path}.type`, root.type, `only "object" is allowed as the type ${rootOnly}`)
  }
  if (root.nullable) yield forbidden(`${path}.nullable`, "nullable cannot be true at the root")
  const nodes = nodesOf(path, root)
  const inEach = (check: (path: string, schema: Written) => Errors) =>
    nodes.flatMap(([field, schema]) => [...check(field, schema as Written)])
  let errors = inEach(checkReadable)
  if (errors.length === 0) errors = [...checkStructural(path, root), ...inEach(checkPattern)]
  if (errors.length === 0) errors = inEach(checkDefault)
  errors.push(...inEach(checkKeywords))
  yield* errors.length > 0 ? errors : validateRules(path, root)
}
