import { fail, lengthOf, Opaque, typeName } from "../values.ts"
import { charge, itemWork } from "../work.ts"
import { showDouble, showTimestamp } from "./standard.ts"

/** A value as `%s` shows it inside a list or a map. */
const literal = (value: unknown): string => {
  charge(8 * itemWork + lengthOf(value))
  if (typeof value === "number") return value.toFixed(6)
  return typeof value === "string" ? JSON.stringify(value) : show(value)
}

const show = (value: unknown): string => {
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`
  if (value instanceof Map)
    return `{${[...value]
      .map((pair) => pair.map(literal).join(":"))
      .sort()
      .join(", ")}}`
  if (typeof value === "number") return showDouble(value)
  if (value instanceof Date) return showTimestamp(value)
  return String(value instanceof Opaque ? value.key : value instanceof Uint8Array ? Buffer.from(value) : value)
}

const radixes: Readonly<Record<string, number>> = { d: 10, b: 2, o: 8, x: 16, X: 16 }

const wholeNumbers = ["int", "uint"]

/** The types that each verb takes. */
const verbs: Readonly<Record<string, ReadonlyArray<string>>> = {
  s: [...wholeNumbers, "double", "bool", "string", "bytes", "timestamp", "duration", "list", "map", "null", "type"],
  d: wholeNumbers,
  o: wholeNumbers,
  b: [...wholeNumbers, "bool"],
  x: [...wholeNumbers, "string", "bytes"],
  X: [...wholeNumbers, "string", "bytes"],
  f: ["double", "string"],
  e: ["double", "string"],
}

const clauses = /%(?:\.(\d+))?(.?)/g

/** Throws a `CelError` unless a template can take values of these types. */
export const checkFormat = (template: string, types: ReadonlyArray<string>): void => {
  const wanted = [...template.matchAll(clauses)].map(([, , verb = ""]) => verb).filter((verb) => verb !== "%")
  for (const [index, verb] of wanted.entries()) {
    const type = types[index] ?? fail(`index ${index} out of range`)
    if (type !== "dyn" && !verbs[verb]?.includes(type))
      fail(`error during formatting: %${verb} cannot be used with ${type}`)
  }
}

const formatClause = (verb: string, digits: number, value: unknown): string => {
  charge(8 * itemWork + lengthOf(value))
  if (verb === "s") return show(value)
  if (verb === "f")
    return Number(value).toLocaleString("en-US", {
      minimumFractionDigits: digits,
      maximumFractionDigits: digits,
      roundingMode: "halfEven",
    })
  if (verb === "e") return Number(value).toExponential(digits)
  if (typeof value === "string" || value instanceof Uint8Array) return Buffer.from(value).toString("hex")
  return BigInt(value as bigint).toString(radixes[verb])
}

/** CEL's `"%s: %d".format([name, count])`. */
export const formatString = (template: string, values: ReadonlyArray<unknown>): string => {
  charge(itemWork * values.length)
  checkFormat(template, values.map(typeName))
  let next = 0
  return template.replace(clauses, (_, precision: string | undefined, verb: string) => {
    const text = verb === "%" ? verb : formatClause(verb, Number(precision ?? 6), values[next++])
    return verb === "X" ? text.toUpperCase() : text
  })
}
