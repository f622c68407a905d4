// The objects of one kind are mostly alike, so a cache keeps one copy of what they have in common.
import type { KubeObject } from "@kubeverb/core"

type Tree = Record<string, unknown>

/** A transform may have added a Date or a Map, which is neither shared nor frozen. */
const isTree = (value: unknown): value is Tree =>
  typeof value === "object" &&
  value !== null &&
  (Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype)

/** The server stores objects that are nested deeper than a stack allows. */
const maxDepth = 64

/** Returns `like` if the two are equal. Otherwise it returns `value`, in which what is equal has become `like`'s. */
const share = (value: unknown, like: unknown, depth: number): unknown => {
  if (Object.is(value, like)) return like
  if (!isTree(value) || !isTree(like) || depth === maxDepth || !Object.isExtensible(value)) return value
  if (Array.isArray(value)) return Array.isArray(like) ? shareItems(value, like, depth) : value
  if (Array.isArray(like)) return value
  const fields = Object.keys(value)
  const theirs = Object.keys(like)
  let isEqual = fields.length === theirs.length
  let index = 0
  for (const field of fields) {
    const other = like[field]
    const shared = share(value[field], other, depth + 1)
    const isShared = Object.is(shared, other)
    if (isShared) value[field] = shared
    if (!isShared || field !== theirs[index++]) isEqual = false
  }
  return isEqual ? like : value
}

const shareItems = (items: Array<unknown>, like: Array<unknown>, depth: number): Array<unknown> => {
  let isEqual = items.length === like.length
  for (let index = 0; index < items.length; index++) {
    items[index] = share(items[index], like[index], depth + 1)
    isEqual &&= Object.is(items[index], like[index])
  }
  return isEqual ? like : items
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
    if (!isTree(value) || Object.isFrozen(value)) continue
    for (const child of Object.values(Object.freeze(value))) pending.push(child)
  }
}
