// Walks `fieldsV1`, alone or beside the object that it describes.
import * as Equal from "effect/Equal"
import { isRecord } from "./json.ts"

/**
 * A set of fields, in the form of `fieldsV1`. Each key is a path element: `f:NAME` for a field, `k:{…}` for the list
 * item with those keys, `v:…` for the item with that value, `i:N` for an index, and `.` for the parent itself.
 */
export interface FieldSet {
  readonly [element: string]: FieldSet | undefined
}

export const isEmpty = (set: FieldSet): boolean => Object.keys(set).length === 0

/** A path element as the server writes it in a conflict: `.image`, `[name="app"]`, `[="value"]` or `[0]`. */
export const describeElement = (element: string): string => {
  const text = element.slice(2)
  if (element.startsWith("f:")) return `.${text}`
  if (element.startsWith("v:")) return `[=${text}]`
  if (element.startsWith("i:")) return `[${text}]`
  const keys = Object.entries(JSON.parse(text) as object).map(([name, value]) => `${name}=${JSON.stringify(value)}`)
  return `[${keys.join(",")}]`
}

/** The fields that are in any of the sets. */
export const union = (sets: ReadonlyArray<FieldSet>): FieldSet => {
  const elements = new Set(sets.flatMap((set) => Object.keys(set)))
  // An element with nothing below it is itself in the set. Once it has children, "." must say so.
  if (elements.size > 0 && sets.some(isEmpty)) elements.add(".")
  const below = (element: string): Array<FieldSet> => sets.map((set) => set[element]).filter((set) => set !== undefined)
  return Object.fromEntries([...elements].map((element) => [element, union(below(element))]))
}

/** Whether a `k:` or `v:` path element stands for this item of a stored list. */
export const selectsItem = (element: string, item: unknown): boolean => {
  if (element.startsWith("v:")) return Equal.equals(JSON.parse(element.slice(2)), item)
  if (!element.startsWith("k:") || !isRecord(item)) return false
  return Object.entries(JSON.parse(element.slice(2)) as object).every(([field, value]) => item[field] === value)
}

/** As `selectsItem`, for a manifest's item. That can leave out a key that has a default, such as a port's protocol. */
export const selectsAppliedItem = (element: string, item: unknown): boolean =>
  selectsItem(element, element.startsWith("k:") && isRecord(item) ? { ...JSON.parse(element.slice(2)), ...item } : item)
