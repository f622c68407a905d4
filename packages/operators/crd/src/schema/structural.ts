import * as Equal from "effect/Equal"
import * as Schema from "effect/Schema"
import * as SchemaAST from "effect/SchemaAST"
import { child, maxDepth, refuse } from "../refuse.ts"
import { annotated } from "./annotations.ts"
import { constrained } from "./filters.ts"
import { goPattern } from "./pattern.ts"
import type { Props } from "./Props.ts"
import { orNull, union } from "./union.ts"

type Convert = (ast: SchemaAST.AST, path: string) => Props

const anything: Props = { "x-kubernetes-preserve-unknown-fields": true, nullable: true }

const isAnything = (props: Props): boolean => props.type === undefined && !props["x-kubernetes-int-or-string"]

const literal = (value: unknown, path: string): Props =>
  typeof value === "bigint"
    ? refuse(path, "JSON has no bigint")
    : { type: Number.isInteger(value) ? "integer" : typeof value, enum: [value] }

const array = ({ elements, rest }: SchemaAST.Arrays, path: string, convert: Convert): Props => {
  const [items, ...others] = [...elements, ...rest].map((item) => convert(item, `${path}[]`))
  if (items === undefined || !others.every((other) => Equal.equals(other, items))) {
    return refuse(path, "all the items of a list must have one schema, so a tuple of several cannot be expressed")
  }
  const minItems = elements.filter((item) => !SchemaAST.isOptional(item)).length + Math.max(0, rest.length - 1)
  return {
    type: "array",
    items,
    ...(minItems > 0 && { minItems }),
    ...(rest.length === 0 && { maxItems: elements.length }),
  }
}

const object = ({ propertySignatures, indexSignatures }: SchemaAST.Objects, path: string, convert: Convert): Props => {
  const fields = propertySignatures.map(({ name, type }) => {
    if (typeof name === "symbol") return refuse(path, "JSON has no symbol keys")
    return { name: String(name), props: convert(type, child(path, String(name))), optional: SchemaAST.isOptional(type) }
  })
  // The server fills in a default before it validates, and tools such as `kubectl explain` would ask for the field.
  const required = fields
    .filter(({ optional, props }) => !optional && props.default === undefined)
    .map(({ name }) => name)
  const struct: Props = {
    type: "object",
    ...(fields.length > 0 && { properties: Object.fromEntries(fields.map(({ name, props }) => [name, props])) }),
    ...(required.length > 0 && { required }),
  }
  const [index, ...others] = indexSignatures
  if (index === undefined) return struct
  const { parameter } = index
  if (others.length > 0 || !SchemaAST.isString(parameter) || parameter.checks || parameter.encoding) {
    return refuse(path, "the keys of a record cannot be constrained: use Schema.String")
  }
  const values = convert(index.type, `${path}.*`)
  if (isAnything(values)) return { ...struct, "x-kubernetes-preserve-unknown-fields": true }
  return fields.length === 0
    ? { ...struct, additionalProperties: values }
    : refuse(path, "beside named fields, the other values can only be Schema.Unknown")
}

const shape = (ast: SchemaAST.AST, path: string, convert: Convert): Props => {
  switch (ast._tag) {
    case "String":
    case "Number":
    case "Boolean":
      return { type: ast._tag.toLowerCase() }
    case "Unknown":
    case "Any":
      return anything
    case "Literal":
      return literal(ast.literal, path)
    case "Enum":
      return union(
        ast.enums.map(([, value]) => literal(value, path)),
        "anyOf",
        path,
      )
    case "TemplateLiteral": {
      const { pattern } = Schema.toJsonSchemaDocument(Schema.make<Schema.Top>(ast)).schema
      return { type: "string", pattern: goPattern(String(pattern), "", path) }
    }
    case "Arrays":
      return array(ast, path, convert)
    case "Objects":
      return object(ast, path, convert)
    case "Union": {
      const values = ast.types.filter((member) => !SchemaAST.isUndefined(member) && !SchemaAST.isNull(member))
      const props = union(
        values.map((member) => convert(member, path)),
        ast.options?.mode ?? "anyOf",
        path,
      )
      return ast.types.some(SchemaAST.isNull) ? orNull(props) : props
    }
    case "Suspend":
      return convert(ast.thunk(), path)
    case "Declaration": {
      const { id } = (ast.annotations?.["representation"] ?? {}) as { readonly id?: string }
      if (id === "effect/schema/Json" || id === "effect/schema/MutableJson") return anything
      return refuse(path, "a class or a declared type is not JSON: describe the JSON that the server is to hold")
    }
    default:
      return refuse(path, `a CRD has no type for Schema.${ast._tag}`)
  }
}

const within =
  (ancestors: ReadonlyArray<SchemaAST.AST>): Convert =>
  (ast, path) => {
    if (ancestors.includes(ast)) return refuse(path, "a CRD cannot be recursive: use Schema.Unknown here")
    if (ancestors.length > maxDepth) return refuse(path, `the schema nests more than ${maxDepth} levels deep`)
    if (ast.encoding) {
      return refuse(path, "objects are never decoded, so a transformation would not run: use Schema.toEncoded(…)")
    }
    return annotated(constrained(shape(ast, path, within([...ancestors, ast])), ast, path), ast, path)
  }

/** The structural schema that accepts what `ast` does. It throws a `CrdError` where there is none. */
export const structural: Convert = within([])
