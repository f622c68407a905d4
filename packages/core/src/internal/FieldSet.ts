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

/** Whether it is a JSON object, and not the `JSON.rawJSON` of a large integer. */
export const isMap = (value: unknown): value is Record<string, unknown> =>
  isRecord(value) && !(JSON as JSON & { isRawJSON(value: unknown): boolean }).isRawJSON(value)

/** Copies a map or a list. `replace` gets each child with its key in `set`, and returns the child's copy or nothing. */
const mapChildren = (
  value: unknown,
  set: FieldSet,
  replace: (child: unknown, element: string) => Array<unknown>,
): unknown => {
  if (Array.isArray(value)) {
    const elements = Object.keys(set)
    return value.flatMap((item: unknown) =>
      replace(item, elements.find((element) => selectsAppliedItem(element, item)) ?? ""),
    )
  }
  if (!isMap(value)) return value
  return Object.fromEntries(
    Object.entries(value).flatMap(([field, child]) => replace(child, `f:${field}`).map((rest) => [field, rest])),
  )
}

const isLeaf = (set: FieldSet): boolean => Object.keys(set).every((element) => element === ".")

/** A copy of `value` without the fields in `dropped`, except those that are also in `kept`. */
export const without = (value: unknown, dropped: FieldSet, kept: FieldSet): unknown =>
  mapChildren(value, dropped, (child, element) => {
    if (dropped[element] === undefined) return [child]
    return kept[element] === undefined ? [] : [without(child, dropped[element], kept[element])]
  })

/** A copy of `value` without the fields that `set` holds. Their parents stay. */
export const omit = (value: unknown, set: FieldSet): unknown =>
  mapChildren(value, set, (child, element) => {
    const below = set[element]
    return below === undefined ? [child] : isLeaf(below) || below["."] ? [] : [omit(child, below)]
  })

/** A copy of `value` with only the fields that `set` holds. */
export const pick = (value: unknown, set: FieldSet): unknown =>
  mapChildren(value, set, (child, element) => {
    const below = set[element]
    return below === undefined ? [] : [isLeaf(below) ? child : pick(child, below)]
  })

/** Names fields. Each step tells whether it matches a path element. */
export type Path = ReadonlyArray<(key: string) => boolean>

/** Divides a set's fields into those at or below one of the paths, and the rest. */
export const partition = (set: FieldSet, paths: ReadonlyArray<Path>): { named: FieldSet; rest: FieldSet } => {
  const named: Record<string, FieldSet> = {}
  const rest: Record<string, FieldSet> = {}
  for (const [key, child = {}] of Object.entries(set)) {
    const below = paths.filter(([first]) => first?.(key)).map((each) => each.slice(1))
    if (below.some((each) => each.length === 0)) {
      named[key] = child
      continue
    }
    const parts = below.length > 0 ? partition(child, below) : { named: {}, rest: child }
    if (!isEmpty(parts.named)) named[key] = parts.named
    if (isEmpty(parts.named) || !isEmpty(parts.rest)) rest[key] = parts.rest
  }
  return { named, rest }
}

/** All the fields of a value, with each list as one field. */
export const of = (value: unknown): FieldSet =>
  isMap(value)
    ? { ".": {}, ...Object.fromEntries(Object.entries(value).map(([key, child]) => [`f:${key}`, of(child)])) }
    : {}

/**
 * A copy of a manifest with the stored values of the fields that `set` holds: of those that it has, or of those that it
 * is missing. A list gains no item.
 */
export const overlay = (value: unknown, stored: unknown, set: FieldSet, which: "present" | "missing"): unknown => {
  const merge = (child: unknown, storedChild: unknown, below: FieldSet | undefined): unknown => {
    if (below === undefined || storedChild === undefined) return child
    if (child === undefined) return which === "present" ? child : isLeaf(below) ? storedChild : pick(storedChild, below)
    if (!isLeaf(below)) return overlay(child, storedChild, below, which)
    // What was applied empty is a leaf too, and what others have put into it is not to be taken.
    const wasEmpty = isMap(child) && Object.keys(child).length === 0
    return which === "present" && !wasEmpty ? storedChild : child
  }
  if (Array.isArray(value) && Array.isArray(stored)) {
    return mapChildren(value, set, (item, element) => [
      merge(
        item,
        stored.find((each) => selectsItem(element, each)),
        set[element],
      ),
    ])
  }
  if (!isMap(value) || !isMap(stored)) return value
  const fields = Object.keys({ ...value, ...stored }).map((field) => [
    field,
    merge(value[field], stored[field], set[`f:${field}`]),
  ])
  return Object.fromEntries(fields.filter(([, child]) => child !== undefined))
}
