import { FieldSet as Fields } from "@kubeverb/core/internal"
import { isRecord, showAsGo } from "../json.ts"
import { anything, fieldOf, type Schema } from "../schema/Schema.ts"
import { itemSchema, stepOf } from "./shape.ts"

interface Walk {
  readonly steps: Array<string>
  readonly problems: Array<string>
  readonly allowDuplicates: boolean
}

const report = ({ steps, problems }: Walk, problem: string): void =>
  void problems.push(`${steps.length === 0 ? "" : `${steps.map(Fields.describeElement).join("")}: `}${problem}`)

const scalarProblem = ({ type, format }: Schema, value: unknown): string | undefined => {
  const found = (): string => `&value.valueUnstructured{Value:${JSON.stringify(value)}}`
  if (type === "boolean") return typeof value === "boolean" ? undefined : `expected boolean, got &{${showAsGo(value)}}`
  if (type === "integer" || type === "number") {
    const goType = typeof value === "boolean" ? "bool" : typeof value === "string" ? "string" : found()
    return typeof value === "number" ? undefined : `expected numeric (int or float), got ${goType}`
  }
  if (type === "string" && (!format || format === "byte")) {
    return typeof value === "string" ? undefined : `expected string, got ${found()}`
  }
  return typeof value === "object" ? `expected any scalar, got &{${showAsGo(value)}}` : undefined
}

const itemProblem = ({ keys }: Schema, item: unknown, step: string): string | undefined => {
  if (keys === undefined) {
    if (Array.isArray(item)) return "not supported: associative list with lists as elements"
    if (typeof item !== "object") return undefined
    return `associative list without keys has an element that's ${item ? "a map type" : "an explicit null"}`
  }
  if (item === null) return "associative list with keys may not have a null element"
  if (!isRecord(item)) return "associative list with keys may not have non-map elements"
  if (step !== "k:{}") return undefined
  const names = keys.map((key) => JSON.stringify(key)).join(" ")
  return `associative list with keys has an element that omits all key fields [${names}] (and doesn't have default values for any key fields)`
}

const descend = (schema: Schema | undefined, value: unknown, step: string, walk: Walk): void => {
  walk.steps.push(step)
  if (schema === undefined) report(walk, "field not declared in schema")
  else visit(schema, value, walk)
  walk.steps.pop()
}

const visitList = (schema: Schema, items: ReadonlyArray<unknown>, walk: Walk): void => {
  const seen = new Set<string>()
  for (const [index, item] of items.entries()) {
    const step = schema.atomic ? `i:${index}` : stepOf(schema, item)
    const problem = schema.atomic ? undefined : itemProblem(schema, item, step)
    if (problem !== undefined) return report(walk, `element ${index}: ${problem}`)
    if (seen.has(step) && !walk.allowDuplicates)
      report(walk, `duplicate entries for key ${Fields.describeElement(step)}`)
    seen.add(step)
    descend(itemSchema(schema), item, step, walk)
  }
}

const visit = (schema: Schema, value: unknown, walk: Walk): void => {
  if (value === null || schema === anything) return
  if (schema.type === "array") {
    if (Array.isArray(value)) visitList(schema, value, walk)
    else report(walk, `expected list, got &{${showAsGo(value)}}`)
  } else if (schema.type === "object" || (schema.type === undefined && (schema.fields ?? schema.values))) {
    if (!isRecord(value)) return schema.type && report(walk, `expected map, got &{${showAsGo(value)}}`)
    for (const name of Object.keys(value)) {
      const field = fieldOf(schema, name)
      descend(field, value[name], `f:${name}`, walk)
      // The server looks no further in an object than its first unknown field.
      if (field === undefined) break
    }
  } else {
    const problem = scalarProblem(schema, value)
    if (problem !== undefined) report(walk, problem)
  }
}

/** Why a value cannot be merged under a schema, if it cannot. Only what is stored may repeat a key in a list. */
export const check = (schema: Schema, value: unknown, allowDuplicates: boolean): string | undefined => {
  const problems: Array<string> = []
  visit(schema, value, { steps: [], problems, allowDuplicates })
  return problems.length > 1 ? ["errors:", ...problems].join("\n  ") : problems[0]
}
