// Copies of an object with or without the fields of a field set.
import { ManagedFields } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"

type FieldSet = ManagedFields.FieldSet

/** Whether it is a JSON object, and not the `JSON.rawJSON` of a large integer. */
export const isMap = (value: unknown): value is Record<string, unknown> =>
  Predicate.isObject(value) && !(JSON as JSON & { isRawJSON(value: unknown): boolean }).isRawJSON(value)

/** A manifest can leave out a key of a list item that has a default, such as a port's protocol. */
const selects = (step: string, item: unknown): boolean =>
  FieldSet.selectsItem(step, step.startsWith("k:") && isMap(item) ? { ...JSON.parse(step.slice(2)), ...item } : item)

/** Copies a map or a list. `replace` gets each child with its key in `set`, and gives the child's copy or nothing. */
const mapChildren = (
  value: unknown,
  set: FieldSet,
  replace: (child: unknown, step: string) => Array<unknown>,
): unknown => {
  if (Array.isArray(value)) {
    const steps = Object.keys(set)
    return value.flatMap((item: unknown) => replace(item, steps.find((step) => selects(step, item)) ?? ""))
  }
  if (!isMap(value)) return value
  return Object.fromEntries(
    Object.entries(value).flatMap(([field, child]) => replace(child, `f:${field}`).map((rest) => [field, rest])),
  )
}

const isLeaf = (set: FieldSet): boolean => Object.keys(set).every((step) => step === ".")

/** A copy of `value` without the fields in `dropped`, except those that are also in `kept`. */
export const without = (value: unknown, dropped: FieldSet, kept: FieldSet): unknown =>
  mapChildren(value, dropped, (child, step) => {
    if (dropped[step] === undefined) return [child]
    return kept[step] === undefined ? [] : [without(child, dropped[step], kept[step])]
  })

/** A copy of `value` without the fields that `set` holds. Their parents stay. */
export const omit = (value: unknown, set: FieldSet): unknown =>
  mapChildren(value, set, (child, step) => {
    const below = set[step]
    return below === undefined ? [child] : isLeaf(below) || below["."] ? [] : [omit(child, below)]
  })

/** A copy of `value` with only the fields that `set` holds. */
export const pick = (value: unknown, set: FieldSet): unknown =>
  mapChildren(value, set, (child, step) => {
    const below = set[step]
    return below === undefined ? [] : [isLeaf(below) ? child : pick(child, below)]
  })
