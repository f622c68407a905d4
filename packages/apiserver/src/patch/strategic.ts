// A strategic merge patch: a merge patch whose lists merge where the schema says so, steered by `$` directives.
import { badRequest, type Failure, unexpected } from "../Failure.ts"
import { entry, type Fields, isRecord, put, showAsGo } from "../json.ts"
import { fieldOf, type Schema } from "../schema/Schema.ts"
import { checkItems, checkOrder, identity, inOrder, type List } from "./strategicOrder.ts"

const setOrder = "$setElementOrder"
const deleteFrom = "$deleteFromPrimitiveList"

const hasDirective = (value: unknown): value is Fields => isRecord(value) && Object.hasOwn(value, "$patch")

const unknownDirective = (patch: Fields): Failure =>
  unexpected(`unknown patch type: ${showAsGo(patch["$patch"])} in map: ${showAsGo(patch)}`)

/** A value that has nothing to merge with. An object in it with a `$patch` is dropped, whatever that says. */
const taken = (value: unknown, keepsNulls = false): unknown => {
  if (Array.isArray(value)) return value.filter((item) => !hasDirective(item)).map((item) => taken(item, keepsNulls))
  if (!isRecord(value)) return value
  if (Object.hasOwn(value, "$patch")) return undefined
  const kept = Object.entries(value).filter(([, field]) => !hasDirective(field) && (keepsNulls || field !== null))
  return Object.fromEntries(kept.map(([name, field]) => [name, taken(field, keepsNulls)]))
}

const schemaOf = (parent: Schema, name: string): Schema => {
  const schema = fieldOf(parent.ifObject ?? parent, name)
  if (schema === undefined)
    throw unexpected(`unable to find api field in struct ${parent.name} for the json field "${name}"`)
  return schema
}

/** The field that a directive such as `$setElementOrder/ports` is about. */
const subjectOf = (name: string, directive: string, what: string): string => {
  if (name.startsWith(`${directive}/`)) return name.slice(directive.length + 1)
  throw badRequest(`invalid patch format of ${what}`)
}

/** A merged list, and its items before they were put in order. */
interface Merged {
  readonly items: List
  readonly unordered: List
}

const mergeKeyed = (schema: Schema, key: string, original: List, patch: List): Merged => {
  const idOf = identity(key)
  const deleted = new Set<unknown>()
  const directives = patch.filter(hasDirective)
  for (const item of directives) {
    if (item["$patch"] === "delete") deleted.add(idOf(item))
    else if (item["$patch"] === "merge") throw unexpected("merging lists cannot yet be specified in the patch")
    else if (item["$patch"] !== "replace") throw unknownDirective(item)
  }
  const given = patch.filter((item) => !hasDirective(item))
  const kept = original.filter((item) => !deleted.has(idOf(item)))
  if (directives.some((item) => item["$patch"] === "replace")) {
    return { items: inOrder(given, [], given, key), unordered: kept }
  }
  const merged = [...kept]
  const places = new Map(kept.map((item, index) => [idOf(item), index] as const).reverse())
  for (const item of given) {
    const place = places.get(idOf(item))
    if (place === undefined) places.set(idOf(item), merged.push(item) - 1)
    else merged[place] = strategicPatch(schema.items ?? {}, merged[place] as Fields, item as Fields)
  }
  return { items: inOrder(merged, given, kept, key), unordered: merged }
}

const mergeList = (schema: Schema, original: List, patch: List): Merged => {
  if (!schema.patchStrategy?.includes("merge")) return { items: patch, unordered: original }
  const key = schema.patchMergeKey
  if (checkItems(schema, original, patch) === "objects" && key) return mergeKeyed(schema, key, original, patch)
  return { items: inOrder([...new Set([...original, ...patch])], patch, original, key), unordered: original }
}

const listAt = (object: Fields, name: string): List | undefined => {
  const value = entry(object, name)
  if (value === undefined || Array.isArray(value)) return value
  const type = isRecord(value) ? "map[string]interface {}" : value === null ? "nil" : typeof value
  throw unexpected(`expected a []interface {}, but received a ${type}`)
}

const retainKeys = (object: Fields, patch: Fields): void => {
  const { $retainKeys: names } = patch
  if (names === undefined) return
  delete patch["$retainKeys"]
  const retained = new Set(Array.isArray(names) ? names : [])
  const isAllowed = ([name, value]: [string, unknown]): boolean =>
    retained.has(name) || value === null || name.startsWith(setOrder) || name.startsWith(deleteFrom)
  if (!Array.isArray(names) || !Object.entries(patch).every(isAllowed)) {
    throw badRequest("invalid patch format of retainKeys")
  }
  for (const name of Object.keys(object)) if (!retained.has(name)) delete object[name]
}

const mergeInOrder = (parent: Schema, object: Fields, patch: Fields, directive: string): void => {
  const order = listAt(patch, directive) ?? []
  const name = subjectOf(directive, setOrder, "setElementOrder list")
  const original = listAt(object, name)
  const given = listAt(patch, name)
  const schema = schemaOf(parent, name)
  delete patch[directive]
  delete patch[name]
  checkOrder(given ?? [], order, schema.patchMergeKey)
  if (!original && !given) return
  const { items, unordered } =
    original && given
      ? mergeList(schema, original, given)
      : { items: original ?? (taken(given, true) as List), unordered: original ?? [] }
  // The server merges in place, so a new item that took a deleted one's room counts as having been there before.
  put(object, name, inOrder(items, order, unordered.slice(0, original?.length), schema.patchMergeKey))
}

const deleteItems = (parent: Schema, object: Fields, directive: string, unwanted: unknown): void => {
  const name = subjectOf(directive, deleteFrom, "primitive list")
  const original = entry(object, name)
  if (unwanted === null) delete object[name]
  if (!Array.isArray(original) || !Array.isArray(unwanted)) return
  checkItems(schemaOf(parent, name), original, unwanted)
  const gone = new Set(unwanted)
  put(
    object,
    name,
    original.filter((item) => !gone.has(item)),
  )
}

const mergeField = (parent: Schema, name: string, original: unknown, patch: unknown): unknown => {
  if (Array.isArray(original) && Array.isArray(patch)) return mergeList(schemaOf(parent, name), original, patch).items
  if (!isRecord(original) || !isRecord(patch)) return taken(patch)
  const schema = schemaOf(parent, name)
  return schema.patchStrategy === "replace" ? patch : strategicPatch(schema, original, patch)
}

/** Applies a strategic merge patch. The result shares parts with the original, which is not changed. */
export const strategicPatch = (schema: Schema, original: Fields, given: Fields): Fields => {
  const { $patch: directive, ...patch } = given
  if (directive === "replace") return patch
  if (directive === "delete") return {}
  if (directive !== undefined) throw unknownDirective(given)

  const object = { ...original }
  retainKeys(object, patch)
  for (const name of Object.keys(patch)) if (name.startsWith(setOrder)) mergeInOrder(schema, object, patch, name)
  for (const [name, value] of Object.entries(patch)) {
    if (name.startsWith(deleteFrom)) {
      deleteItems(schema, object, name, value)
      continue
    }
    const merged = mergeField(schema, name, entry(object, name), value)
    if (merged === undefined || merged === null) delete object[name]
    else put(object, name, merged)
  }
  return object
}
