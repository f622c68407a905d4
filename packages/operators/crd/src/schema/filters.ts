import type * as JsonSchema from "effect/JsonSchema"
import type * as SchemaAST from "effect/SchemaAST"
import { refuse } from "../refuse.ts"
import { goPattern } from "./pattern.ts"
import type { Props } from "./Props.ts"

/** Keywords of JSON Schema 2020-12, which is what Effect's filters speak. */
type Keywords = Readonly<Record<string, unknown>>

const lengths = ({ type }: Props, least: unknown, most: unknown): Keywords =>
  type === "array" ? { minItems: least, maxItems: most } : { minLength: least, maxLength: most }

/** What one filter asks. Effect exports lengths and patterns only loosely, so those are read from their arguments. */
const keywordsOf = (props: Props, { annotations }: SchemaAST.Check<unknown>, path: string): Keywords => {
  const given = (annotations?.representation?.payload ?? {}) as Keywords
  switch (annotations?.representation?.id) {
    case "effect/schema/isMinLength":
    case "effect/schema/isMaxLength":
      return lengths(props, given["minLength"], given["maxLength"])
    case "effect/schema/isBetweenLength":
      return lengths(props, given["minimum"], given["maximum"])
    case "effect/schema/isPattern":
      return { pattern: goPattern(String(given["source"]), String(given["flags"]), path) }
  }
  if (annotations?.representation?.schemas?.length) return {}
  const exported = annotations?.toJsonSchema?.({ type: props.type as JsonSchema.Type | undefined, schemas: [] })
  const keywords = ((Array.isArray(exported) ? exported[0] : exported) ?? {}) as Keywords
  const { pattern } = keywords
  return typeof pattern === "string" ? { ...keywords, pattern: goPattern(pattern, "", path) } : keywords
}

const bound = (props: Props, side: "minimum" | "maximum", value: number, exclusive: boolean): Props => {
  const flag = side === "minimum" ? "exclusiveMinimum" : "exclusiveMaximum"
  const { [flag]: _, ...others } = props
  const old = props[side]
  const tighter = old === undefined || (old === value ? exclusive : value > old === (side === "minimum"))
  return tighter ? { ...others, [side]: value, ...(exclusive && { [flag]: true }) } : props
}

const add = (props: Props, keyword: string, value: unknown, path: string): Props => {
  switch (keyword) {
    case "type":
      return value === "integer" ? { ...props, type: value } : props
    case "minimum":
    case "maximum":
      return bound(props, keyword, Number(value), false)
    case "exclusiveMinimum":
      return bound(props, "minimum", Number(value), true)
    case "exclusiveMaximum":
      return bound(props, "maximum", Number(value), true)
    case "minLength":
    case "minItems":
    case "minProperties":
      return { ...props, [keyword]: Math.max(props[keyword] ?? 0, Number(value)) }
    case "maxLength":
    case "maxItems":
    case "maxProperties":
      return { ...props, [keyword]: Math.min(props[keyword] ?? Infinity, Number(value)) }
    case "pattern":
    case "format":
    case "multipleOf":
      return keyword in props
        ? { ...props, allOf: [...(props.allOf ?? []), { [keyword]: value }] }
        : { ...props, [keyword]: value }
    case "uniqueItems":
      // The server forbids `uniqueItems`, and has sets for it.
      return { ...props, "x-kubernetes-list-type": "set" }
    case "allOf":
      return (value as ReadonlyArray<Keywords>).reduce<Props>((sum, each) => addAll(sum, each, path), props)
    default:
      return refuse(path, `a CRD has no ${keyword}`)
  }
}

const addAll = (props: Props, keywords: Keywords, path: string): Props =>
  Object.entries(keywords).reduce(
    (sum, [key, value]) => (value === undefined ? sum : add(sum, key, value, path)),
    props,
  )

const addCheck = (props: Props, check: SchemaAST.Check<unknown>, path: string): Props => {
  if (check._tag === "FilterGroup") return check.checks.reduce((sum, each) => addCheck(sum, each, path), props)
  const keywords = keywordsOf(props, check, path)
  if (Object.keys(keywords).length > 0) return addAll(props, keywords, path)
  if (check.annotations?.["x-kubernetes-validations"]) return props
  // The server would store objects that the filter then keeps everyone from reading.
  const filter = check.annotations?.expected === undefined ? "a filter" : `the filter "${check.annotations.expected}"`
  return refuse(
    path,
    `the server cannot run ${filter}: give it an "x-kubernetes-validations" annotation with a CEL rule`,
  )
}

/** Adds what the node's filters ask. */
export const constrained = (props: Props, ast: SchemaAST.AST, path: string): Props =>
  (ast.checks ?? []).reduce<Props>((sum, check) => addCheck(sum, check, path), props)
