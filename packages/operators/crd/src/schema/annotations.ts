import { fieldSchema, itemSchema } from "@kubeverb/converge/internal"
import * as Predicate from "effect/Predicate"
import * as Schema from "effect/Schema"
import type * as SchemaAST from "effect/SchemaAST"
import { child, refuse } from "../refuse.ts"
import { celRules } from "./celRules.ts"
import type { Props } from "./Props.ts"

const rules = "x-kubernetes-validations"

const carried = new Set([
  "title",
  "description",
  "default",
  "format",
  "x-kubernetes-embedded-resource",
  "x-kubernetes-list-map-keys",
  "x-kubernetes-list-type",
  "x-kubernetes-map-type",
  "x-kubernetes-preserve-unknown-fields",
  rules,
])

/** `annotate` writes to a schema's last filter if it has one, so annotations can be on any of them. */
const ofCheck = (check: SchemaAST.Check<unknown>): Array<[string, unknown]> => [
  ...(check._tag === "FilterGroup" ? check.checks.flatMap(ofCheck) : []),
  ...Object.entries(check.annotations ?? {}),
]

const isScalar = (props: Props | undefined): boolean =>
  props?.type === undefined ? props?.["x-kubernetes-int-or-string"] === true : !["object", "array"].includes(props.type)

const checkList = (props: Props, path: string): void => {
  const items = (props.items ?? {}) as Props
  const listType = props["x-kubernetes-list-type"] ?? "atomic"
  if (listType !== "atomic" && items.nullable) refuse(`${path}[]`, "the items of a set or a keyed list cannot be null")
  if (listType === "set" && items.type === "object" && items["x-kubernetes-map-type"] !== "atomic") {
    refuse(path, "a set cannot hold objects that are merged field by field: use Crd.listMap")
  }
  if (listType === "set" && (items["x-kubernetes-list-type"] ?? "atomic") !== "atomic") {
    refuse(path, "a set cannot hold sets or keyed lists")
  }
  for (const key of props["x-kubernetes-list-map-keys"] ?? []) {
    const field = items.properties?.[key]
    if (!isScalar(field) || field?.nullable || !(items.required?.includes(key) || field?.default !== undefined)) {
      refuse(
        child(`${path}[]`, key),
        "a list's key must be a scalar that is required or has a default, and is not null",
      )
    }
  }
}

/** Fills in the defaults inside a default. The server does so too, but only after it has checked that default by the CEL rules. */
const withDefaults = (props: Props, value: unknown): unknown => {
  if (Array.isArray(value)) return value.map((item) => withDefaults(itemSchema(props), item))
  if (!Predicate.isObject(value)) return value
  const defaults = Object.entries(props.properties ?? {}).flatMap(([name, field]) =>
    field.default === undefined ? [] : [[name, field.default]],
  )
  const fields = Object.entries({ ...Object.fromEntries(defaults), ...value })
  return Object.fromEntries(fields.map(([name, field]) => [name, withDefaults(fieldSchema(props, name) ?? {}, field)]))
}

/** Adds the annotations that a CRD has a place for. */
export const annotated = (props: Props, ast: SchemaAST.AST, path: string): Props => {
  const result: Props = { ...props }
  const annotations = [
    ...Object.entries(ast.annotations ?? {}),
    ...(ast.checks ?? []).flatMap(ofCheck),
    ...Object.entries(ast.context?.annotations ?? {}),
  ]
  for (const [key, value] of annotations) {
    if (value === undefined) continue
    if (key === rules) result[rules] = (result[rules] ?? []).concat(celRules(value, path))
    else if (carried.has(key)) Object.assign(result, { [key]: value })
    else if (key.startsWith("x-kubernetes-")) refuse(path, `${key} is not an annotation that can be set`)
  }
  if (result.default !== undefined) {
    const filled = Schema.is(Schema.Json)(result.default) ? withDefaults(result, result.default) : undefined
    if (filled === undefined || !Schema.is(Schema.make<Schema.Top>(ast))(filled))
      refuse(path, "the default does not match the schema")
    result.default = filled
  }
  checkList(result, path)
  return result
}
