// JSON patch as the server does it, which is not quite RFC 6902, so that no library fits: a negative index counts from
// the end, a missing field can be replaced, and it reads as `null` to `test` and `copy`.
import { clone, entry, type Fields, isRecord, put, same } from "../json.ts"
import * as limits from "../limits.ts"

/** An object or a list, and a key of it that may be vacant. */
interface Place {
  readonly parent: Fields | Array<unknown>
  readonly key: string
}

/** The index that a key names in a list that has, or is about to have, `length` items. */
const indexIn = (length: number, key: string): number | undefined => {
  const index = /^[+-]?\d+$/.test(key) ? Number(key) : Number.NaN
  return index >= -length && index < length ? (index + length) % length : undefined
}

const read = ({ parent, key }: Place): unknown =>
  Array.isArray(parent) ? parent[indexIn(parent.length, key) ?? parent.length] : entry(parent, key)

/** Like `read`, but the missing field of an object is `null`. */
const readLoosely = (place: Place): unknown => (Array.isArray(place.parent) ? read(place) : (read(place) ?? null))

const locate = (document: unknown, pointer: unknown): Place | undefined => {
  const keys = typeof pointer === "string" ? pointer.split("/").slice(1) : []
  let place: Place | undefined
  for (const key of keys) {
    const parent = place ? read(place) : document
    if (!isRecord(parent) && !Array.isArray(parent)) return undefined
    place = { parent, key: key.replaceAll("~1", "/").replaceAll("~0", "~") }
  }
  return place
}

const add = (place: Place | undefined, value: unknown): boolean => {
  if (place === undefined || value === undefined) return false
  const { parent, key } = place
  if (!Array.isArray(parent)) put(parent, key, value)
  else {
    const index = key === "-" ? parent.length : indexIn(parent.length + 1, key)
    if (index === undefined) return false
    parent.splice(index, 0, value)
  }
  return true
}

/** Removes a value and gives it, if there is one. */
const take = (place: Place | undefined): unknown => {
  const value = place && read(place)
  if (place === undefined || value === undefined) return undefined
  if (Array.isArray(place.parent)) place.parent.splice(Number(place.key), 1)
  else delete place.parent[place.key]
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
    const place = locate(run.document, path)
    return place !== undefined && (take(place) !== undefined || isRecord(place.parent)) && add(place, value)
  },
  move: ({ document }, { from, path }) => {
    const value = take(locate(document, from))
    return add(locate(document, path), value)
  },
  copy: (run, { from, path }) => {
    const source = locate(run.document, from)
    const value = source && readLoosely(source)
    run.copiedBytes += JSON.stringify(value ?? null).length
    return run.copiedBytes <= limits.bodyBytes && add(locate(run.document, path), clone(value))
  },
  test: ({ document }, { path, value = null }) => {
    const place = locate(document, path)
    return same(path === "" ? document : place && readLoosely(place), value)
  },
}

/** A patched copy, or `undefined` if an operation fails. */
export const jsonPatch = (original: Fields, patch: ReadonlyArray<Fields>): Fields | undefined => {
  const run: Run = { document: clone(original), copiedBytes: 0 }
  const succeeds = patch.every((operation) => {
    const name = operation["op"]
    return typeof name === "string" && entry(operations, name)?.(run, operation)
  })
  return succeeds ? (run.document as Fields) : undefined
}
