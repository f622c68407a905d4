// JSON patch as the server does it, which is not quite RFC 6902, so that no library fits: a negative index counts from
// the end, a missing field can be replaced, and it reads as `null` to `test` and `copy`.
import { badRequest } from "../Failure.ts"
import { clone, entry, type Fields, isRecord, put, same } from "../json.ts"
import * as limits from "../limits.ts"
import { isTooDeep, tooDeep } from "../nesting.ts"

/** An object or a list, and a key of it that may be vacant. */
interface Slot {
  readonly parent: Fields | Array<unknown>
  readonly key: string
}

/** The index that a key names in a list that has, or is about to have, `length` items. */
const indexIn = (length: number, key: string): number | undefined => {
  const index = /^[+-]?\d+$/.test(key) ? Number(key) : Number.NaN
  return index >= -length && index < length ? (index + length) % length : undefined
}

const read = ({ parent, key }: Slot): unknown =>
  Array.isArray(parent) ? parent[indexIn(parent.length, key) ?? parent.length] : entry(parent, key)

/** Like `read`, but the missing field of an object is `null`. */
const readLoosely = (slot: Slot): unknown => (Array.isArray(slot.parent) ? read(slot) : (read(slot) ?? null))

const locate = (document: unknown, pointer: unknown): Slot | undefined => {
  const keys = typeof pointer === "string" ? pointer.split("/").slice(1) : []
  let slot: Slot | undefined
  for (const key of keys) {
    const parent = slot ? read(slot) : document
    if (!isRecord(parent) && !Array.isArray(parent)) return undefined
    slot = { parent, key: key.replaceAll("~1", "/").replaceAll("~0", "~") }
  }
  return slot
}

const add = (slot: Slot | undefined, value: unknown): boolean => {
  if (slot === undefined || value === undefined) return false
  const { parent, key } = slot
  if (!Array.isArray(parent)) put(parent, key, value)
  else {
    const index = key === "-" ? parent.length : indexIn(parent.length + 1, key)
    if (index === undefined) return false
    parent.splice(index, 0, value)
  }
  return true
}

/** Removes a value and returns it, if there is one. */
const take = (slot: Slot | undefined): unknown => {
  const value = slot && read(slot)
  if (slot === undefined || value === undefined) return undefined
  if (Array.isArray(slot.parent)) slot.parent.splice(Number(slot.key), 1)
  else delete slot.parent[slot.key]
  return value
}

/** Each operation can add levels, so the limit on a body does not hold for what a patch builds. */
const withinDepth = (value: unknown): unknown => {
  if (isTooDeep(value)) throw badRequest(tooDeep)
  return value
}

interface Run {
  document: unknown
  /** Each `copy` can double the document, so what they add is counted. */
  copiedBytes: number
}

const operations: Readonly<Record<string, (run: Run, operation: Fields) => boolean>> = {
  add: ({ document }, { path, value = null }) => add(locate(document, path), value),
  remove: ({ document }, { path }) => take(locate(document, path)) !== undefined,
  replace: (run, { path, value = null }) => {
    if (path === "") return isRecord((run.document = value))
    const slot = locate(run.document, path)
    return slot !== undefined && (take(slot) !== undefined || isRecord(slot.parent)) && add(slot, value)
  },
  move: ({ document }, { from, path }) => {
    const value = take(locate(document, from))
    return add(locate(document, path), value)
  },
  copy: (run, { from, path }) => {
    const source = locate(run.document, from)
    const value = withinDepth(source && readLoosely(source))
    run.copiedBytes += JSON.stringify(value ?? null).length
    return run.copiedBytes <= limits.bodyBytes && add(locate(run.document, path), clone(value))
  },
  test: ({ document }, { path, value = null }) => {
    const slot = locate(document, path)
    return same(path === "" ? document : slot && readLoosely(slot), value)
  },
}

/** A patched copy, or `undefined` if an operation fails. It throws a 400 if the copy has too many levels. */
export const jsonPatch = (original: Fields, patch: ReadonlyArray<Fields>): Fields | undefined => {
  const run: Run = { document: clone(original), copiedBytes: 0 }
  const succeeds = patch.every((operation) => {
    const name = operation["op"]
    return typeof name === "string" && entry(operations, name)?.(run, operation)
  })
  return succeeds ? (withinDepth(run.document) as Fields) : undefined
}
