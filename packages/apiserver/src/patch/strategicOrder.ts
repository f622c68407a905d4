// How a strategic merge patch tells the items of a list apart, and the order that it leaves them in.
import { badPatch, unexpected } from "../Failure.ts"
import { entry, isRecord, showAsGo } from "../json.ts"
import type { Schema } from "../schema/Schema.ts"

/** A list of any JSON. */
export type List = ReadonlyArray<unknown>

/** What an item is known by: its merge key or, in a list that has none, itself. */
export const identity =
  (key: string | undefined) =>
  (item: unknown): unknown => {
    if (key === undefined) return item
    if (!isRecord(item)) throw unexpected(`expected a map[string]interface {}, but received a ${typeof item}`)
    if (Object.hasOwn(item, key)) return entry(item, key)
    throw unexpected(`map: ${showAsGo(item)} does not contain declared merge key: ${key}`)
  }

const typeOf = (item: unknown): string => (item === null ? "null" : Array.isArray(item) ? "array" : typeof item)

/** Says what two lists hold, or refuses them if they cannot be merged. */
export const checkItems = (schema: Schema, original: List, patch: List): "objects" | "scalars" => {
  const [type, ...others] = new Set([...original, ...patch].map(typeOf))
  if (type === "array") throw badPatch()
  if (others.length > 0) throw unexpected(`list element types are not identical: ${showAsGo([original, patch])}`)
  if (type !== "object") return "scalars"
  if (schema.patchMergeKey) return "objects"
  throw unexpected(`cannot merge lists without merge key for ${schema.items?.type}`)
}

/** The items of a patch must come in the order that its `$setElementOrder` gives. */
export const checkOrder = (patch: List, order: List, key: string | undefined): void => {
  const idOf = identity(key)
  const items = patch.filter((item) => !isRecord(item) || item["$patch"] === undefined)
  let found = 0
  for (const next of order) if (found < items.length && idOf(items[found]) === idOf(next)) found++
  if (order.length === 0 || found === items.length) return
  const given = showAsGo(patch)
  const wanted = showAsGo(order)
  throw unexpected(`The order in patch list:\n${given}\n doesn't match $setElementOrder list:\n${wanted}\n`)
}

/**
 * Orders a merged list. The items that the patch names come in its order, and the others in the order that they had
 * `before`. One of those goes ahead of a named item only if it used to: so new items come first.
 */
export const inOrder = (items: List, named: List, before: List, key: string | undefined): List => {
  const idOf = identity(key)
  const rankIn = (list: List): ((item: unknown) => number) => {
    const ranks = new Map(list.map((item, index) => [idOf(item), index] as const).reverse())
    return (item) => ranks.get(idOf(item)) ?? -1
  }
  const wanted = rankIn(named)
  const was = rankIn(before)
  const others = items.filter((item) => wanted(item) < 0).sort((a, b) => was(a) - was(b))
  const ordered: Array<unknown> = []
  let next = 0
  for (const item of items.filter((it) => wanted(it) >= 0).sort((a, b) => wanted(a) - wanted(b))) {
    while (next < others.length && was(others[next]) >= 0 && was(others[next]) < was(item)) ordered.push(others[next++])
    ordered.push(item)
  }
  return ordered.concat(others.slice(next))
}
