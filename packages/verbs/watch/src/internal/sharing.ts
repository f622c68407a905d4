// The objects of one kind are mostly alike, so a cache keeps one copy of what they have in common. All of this is only
// for what `JSON.parse` has just made.
import type { KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"

/** The server stores objects that are nested deeper than a stack allows. */
const maxDepth = 64

/** Returns `like` if the two are equal. Otherwise it returns `value`, in which what is equal has become `like`'s. */
const share = (value: unknown, like: unknown, depth: number): unknown => {
  if (Object.is(value, like)) return like
  if (depth === maxDepth) return value
  if (Array.isArray(value)) return Array.isArray(like) ? shareItems(value, like, depth) : value
  return Predicate.isObject(value) && Predicate.isObject(like) ? shareFields(value, like, depth) : value
}

const shareItems = (items: Array<unknown>, like: Array<unknown>, depth: number): Array<unknown> => {
  let isEqual = items.length === like.length
  for (let index = 0; index < items.length; index++) {
    items[index] = share(items[index], like[index], depth + 1)
    isEqual &&= Object.is(items[index], like[index])
  }
  return isEqual ? like : items
}

const shareFields = (fields: Record<string, unknown>, like: Record<string, unknown>, depth: number): object => {
  const theirs = Object.keys(like)
  let isEqual = true
  let count = 0
  for (const name in fields) {
    const isInPlace = name === theirs[count++]
    const other = isInPlace || Object.hasOwn(like, name) ? like[name] : undefined
    fields[name] = share(fields[name], other, depth + 1)
    isEqual &&= isInPlace && Object.is(fields[name], other)
  }
  return isEqual && count === theirs.length ? like : fields
}

/** So that the objects of groups that have gone are not kept for ever. */
const maxGroups = 1024

/**
 * Makes a function that takes each object of a watch, and replaces parts of it with the equal parts of an earlier one:
 * the last that had the same owner or, without one, the same labels. Nobody may change an object after that.
 */
export const makeSharing = (): ((object: KubeObject) => void) => {
  const lastOfGroup = new Map<string, KubeObject>()
  let last: KubeObject | undefined
  return (object) => {
    const { ownerReferences, labels } = object.metadata
    const group = ownerReferences?.[0]?.uid ?? JSON.stringify(labels)
    share(object, lastOfGroup.get(group) ?? last, 0)
    if (lastOfGroup.size === maxGroups) lastOfGroup.clear()
    lastOfGroup.set(group, object)
    last = object
  }
}

/** Freezes an object and all that is in it. */
export const deepFreeze = (object: KubeObject): void => {
  const pending: Array<unknown> = [object]
  while (pending.length > 0) {
    const value = pending.pop()
    if (!Predicate.isObjectOrArray(value) || Object.isFrozen(value)) continue
    for (const child of Object.values(Object.freeze(value))) pending.push(child)
  }
}
