// FieldsV1: the tree in which the server records what a manager owns.
import { isDeepStrictEqual } from "node:util"
import type { ManagedFieldsEntry } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"

export interface FieldSet {
  readonly [step: string]: FieldSet | undefined
}

export const fieldsOf = (entry: ManagedFieldsEntry): FieldSet => (entry.fieldsV1 ?? {}) as FieldSet

export const ownsMetadata = (entry: ManagedFieldsEntry, field: string, key?: string): boolean => {
  const owned = fieldsOf(entry)["f:metadata"]?.[`f:${field}`]
  return (key === undefined ? owned : owned?.[`f:${key}`]) !== undefined
}

const under = (sets: ReadonlyArray<FieldSet>, step: string): Array<FieldSet> =>
  sets.map((set) => set[step]).filter((set) => set !== undefined)

export const union = (sets: ReadonlyArray<FieldSet>): FieldSet => {
  const steps = new Set(sets.flatMap((set) => Object.keys(set)))
  // A step with nothing under it is itself owned. Once it has children, "." must say so.
  if (steps.size > 0 && sets.some((set) => Object.keys(set).length === 0)) steps.add(".")
  return Object.fromEntries([...steps].map((step) => [step, union(under(sets, step))]))
}

const selects = (step: string, item: unknown): boolean => {
  if (step.startsWith("v:")) return isDeepStrictEqual(JSON.parse(step.slice(2)), item)
  if (!step.startsWith("k:") || !Predicate.isObject(item)) return false
  return Object.entries(JSON.parse(step.slice(2)) as object).every(([field, value]) => item[field] === value)
}

/** A copy of `value` without the fields in `dropped`, except those that are also in `kept`. */
export const without = (value: unknown, dropped: FieldSet, kept: FieldSet): unknown => {
  const remains = (child: unknown, step: string | undefined): Array<unknown> => {
    if (step === undefined || dropped[step] === undefined) return [child]
    return kept[step] === undefined ? [] : [without(child, dropped[step], kept[step])]
  }
  if (Array.isArray(value)) {
    const steps = Object.keys(dropped)
    return value.flatMap((item: unknown) =>
      remains(
        item,
        steps.find((step) => selects(step, item)),
      ),
    )
  }
  if (!Predicate.isObject(value)) return value
  return Object.fromEntries(
    Object.entries(value).flatMap(([field, child]) => remains(child, `f:${field}`).map((rest) => [field, rest])),
  )
}
