import { entry, type Fields, isRecord } from "../json.ts"
import { anything, fieldOf, type Schema } from "../schema/Schema.ts"
import { keyStep } from "./FieldSet.ts"

/** How a value merges: item by item, field by field, or as a whole. */
export type Shape = "list" | "map" | "whole"

/** How a value merges. Where the schema takes any JSON the value decides, and `null` counts as an object. */
export const shapeOf = (schema: Schema, value: unknown): Shape => {
  if (schema.atomic) return "whole"
  if (schema.type === "array") return "list"
  if (schema.type === "object") return "map"
  return schema.type === undefined && schema.values !== undefined && (value === null || isRecord(value))
    ? "map"
    : "whole"
}

const noItems: ReadonlyArray<unknown> = []
const noFields: Readonly<Fields> = {}

/** The items of a list; none, if the value is something else. */
export const itemsIn = (value: unknown): ReadonlyArray<unknown> => (Array.isArray(value) ? value : noItems)

/** The fields of an object; none, if the value is something else. */
export const fieldsIn = (value: unknown): Readonly<Fields> => (isRecord(value) ? value : noFields)

/** Whether a value has nothing in it to merge one by one. */
export const hasNoParts = (shape: Shape, value: unknown): boolean => {
  if (shape !== "map") return shape === "whole" || itemsIn(value).length === 0
  for (const _ in fieldsIn(value)) return false
  return true
}

/** The schema of a list's items. */
export const itemSchema = (list: Schema): Schema => list.items ?? anything

/** The schema of an object's field. */
export const fieldSchema = (object: Schema, name: string): Schema => fieldOf(object, name) ?? anything

/** What tells an item of a list from the others. A key that is left out counts as its default, if it has one. */
export const stepOf = (list: Schema, item: unknown): string => {
  if (list.keys === undefined) return `v:${JSON.stringify(item)}`
  const keys = list.keys.map((name) => {
    const given = entry(fieldsIn(item), name)
    return [name, given === undefined ? list.items?.fields?.get(name)?.default : given] as const
  })
  return keyStep(keys.filter(([, value]) => value !== undefined))
}

/** The items of a list by their steps. A stored list can have several under one. */
export const itemsByStep = (list: Schema, value: unknown): Map<string, Array<unknown>> =>
  Map.groupBy(itemsIn(value), (item) => stepOf(list, item))
