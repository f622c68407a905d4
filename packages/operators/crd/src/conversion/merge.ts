// A three-way merge, which puts back what a round trip lost and leaves what has been edited since.
import { isDeepStrictEqual } from "node:util"
import { fieldSchema, itemSchema } from "@kubeverb/converge/internal"
import * as Predicate from "effect/Predicate"
import type { Props } from "../schema/Props.ts"

/** The parts in which an object and the result of its round trip differ. A list that differs is there whole. */
export interface Difference {
  readonly original: unknown
  readonly converted: unknown
}

type Fields = Record<string, unknown>
type List = ReadonlyArray<unknown>

export const fieldOf = (object: Fields, name: string): unknown =>
  Object.hasOwn(object, name) ? object[name] : undefined

export const difference = (original: unknown, converted: unknown): Difference | undefined => {
  if (!Predicate.isObject(original) || !Predicate.isObject(converted))
    return isDeepStrictEqual(original, converted) ? undefined : { original, converted }
  const fields = Object.keys({ ...original, ...converted }).flatMap((name) => {
    const part = difference(fieldOf(original, name), fieldOf(converted, name))
    return part ? [{ name, ...part }] : []
  })
  const side = (which: keyof Difference) => Object.fromEntries(fields.map((field) => [field.name, field[which]]))
  return fields.length === 0 ? undefined : { original: side("original"), converted: side("converted") }
}

/** What tells an item from the others: the list's keys, or else its name. */
const identityOf = (props: Props, item: unknown): string | undefined => {
  if (!Predicate.isObject(item)) return undefined
  const values = (props["x-kubernetes-list-map-keys"] ?? ["name"]).map((key) => item[key])
  return values.some(Predicate.isNotUndefined) ? JSON.stringify(values) : undefined
}

const sorted = (_: string, value: unknown): unknown =>
  Predicate.isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value

const contentOf = (item: unknown): string => JSON.stringify(item, sorted)

const fieldsInCommon = (left: unknown, right: unknown): number =>
  Predicate.isObject(left) && Predicate.isObject(right)
    ? Object.keys(left).filter((name) => isDeepStrictEqual(left[name], right[name])).length
    : 0

/** Past this many pairs of edited items, comparing each with each would stall the webhook. */
const maxComparisons = 10_000

/** For the index of each item, the index of the same item in `base`: by content, identity, likeness and then order. */
const match = (props: Props, items: List, base: List): Map<number, number> => {
  const matches = new Map<number, number>()
  const free = new Set(base.keys())
  const unmatched = (): Array<number> => [...items.keys()].filter((index) => !matches.has(index))
  const link = (index: number, other: number | undefined): void => {
    if (other !== undefined && !matches.has(index) && free.delete(other)) matches.set(index, other)
  }
  for (const keyOf of [contentOf, (item: unknown) => identityOf(props, item)]) {
    const byKey = Map.groupBy([...free].reverse(), (other) => keyOf(base[other]))
    byKey.delete(undefined)
    for (const index of unmatched()) link(index, byKey.get(keyOf(items[index]))?.pop())
  }
  // Two items with identities that differ are two items, however alike they are.
  const mayBeSame = (index: number, other: number): boolean =>
    identityOf(props, items[index]) === undefined || identityOf(props, base[other]) === undefined
  if (unmatched().length * free.size <= maxComparisons) {
    const pairs = unmatched()
      .flatMap((index) =>
        Array.from(free, (other) => ({ index, other, score: fieldsInCommon(items[index], base[other]) })),
      )
      .filter(({ index, other, score }) => score > 0 && mayBeSame(index, other))
      .sort((left, right) => right.score - left.score)
    for (const { index, other } of pairs) link(index, other)
  }
  const rest = unmatched()
  for (const [position, other] of rest.length === free.size ? [...free].entries() : []) {
    const index = rest[position] as number
    if (mayBeSame(index, other)) link(index, other)
  }
  return matches
}

const mergeLists = (props: Props, original: List, converted: List, current: List): List => {
  const shown = match(props, original, converted)
  const originalOf = new Map(Array.from(shown, ([index, other]) => [other, original[index]]))
  const edited = match(props, current, converted)
  const merged = current.flatMap((item, index) => {
    const other = edited.get(index)
    if (other === undefined) return [item]
    const result = merge(itemSchema(props), { original: originalOf.get(other), converted: converted[other] }, item)
    return result === undefined ? [] : [result]
  })
  const keyOf = (item: unknown): string => identityOf(props, item) ?? contentOf(item)
  const added = new Set(
    current.filter((_, index) => !isDeepStrictEqual(current[index], converted[edited.get(index) ?? -1])).map(keyOf),
  )
  for (const [index, item] of original.entries()) {
    if (!shown.has(index) && !added.has(keyOf(item))) merged.splice(index, 0, item)
  }
  return merged
}

/** `current` is `converted` after any edits. Returns `original` after those edits. */
export const merge = (props: Props, { original, converted }: Difference, current: unknown): unknown => {
  const base = converted ?? {}
  if (Predicate.isObject(original) && Predicate.isObject(current) && Predicate.isObject(base)) {
    const fields = Object.keys({ ...current, ...original }).map((name) => {
      const part = { original: fieldOf(original, name), converted: fieldOf(base, name) }
      return [name, merge(fieldSchema(props, name) ?? {}, part, fieldOf(current, name))]
    })
    return Object.fromEntries(fields.filter(([, field]) => field !== undefined))
  }
  if (isDeepStrictEqual(current, converted)) return original
  const items = converted ?? []
  return Array.isArray(original) && Array.isArray(current) && Array.isArray(items)
    ? mergeLists(props, original, items, current)
    : current
}
