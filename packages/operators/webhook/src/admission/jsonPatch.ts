// Effect's JsonPatch.get takes `undefined` for a value, and rewrites every later item of a list when one is inserted.
import type { JsonPatchOperation } from "@kubeverb/crud"
import * as JsonPointer from "effect/JsonPointer"
import * as Predicate from "effect/Predicate"

type Patch = Array<JsonPatchOperation>
type Fields = Record<string, unknown>

/** The operations that turn one value into another, with paths from that value. Most parts are unchanged, and give none. */
const diff = (before: unknown, after: unknown): Patch | undefined => {
  if (before === after) return undefined
  if (Array.isArray(before) && Array.isArray(after)) return diffLists(before, after)
  if (Predicate.isObject(before) && Predicate.isObject(after)) return diffFields(before, after)
  if (after === undefined) return [{ op: "remove", path: "" }]
  return [{ op: before === undefined ? "add" : "replace", path: "", value: after }]
}

/** Adds the operations of a field or an item to those of its parent. */
const append = (patch: Patch | undefined, key: string | number, operations: Patch | undefined): Patch | undefined => {
  if (operations === undefined) return patch
  const all = patch ?? []
  const prefix = `/${JsonPointer.escapeToken(String(key))}`
  for (const operation of operations) all.push({ ...operation, path: prefix + operation.path })
  return all
}

const diffLists = (before: Array<unknown>, after: Array<unknown>): Patch | undefined => {
  let oldEnd = before.length
  let newEnd = after.length
  while (oldEnd !== newEnd && oldEnd > 0 && newEnd > 0 && !diff(before[oldEnd - 1], after[newEnd - 1])) {
    oldEnd--
    newEnd--
  }
  let patch: Patch | undefined
  for (let index = 0; index < newEnd; index++) {
    patch = append(patch, index, diff(index < oldEnd ? before[index] : undefined, after[index] ?? null))
  }
  for (let index = oldEnd - 1; index >= newEnd; index--) patch = append(patch, index, diff(before[index], undefined))
  return patch
}

const own = (object: Fields, key: string): unknown => (Object.hasOwn(object, key) ? object[key] : undefined)

const diffFields = (before: Fields, after: Fields): Patch | undefined => {
  const newKeys = Object.keys(after)
  let patch: Patch | undefined
  // Most objects keep their keys, in order, and comparing those by position saves collecting the keys of both.
  let same = 0
  let keepsKeys = true
  for (const key in before) {
    keepsKeys = key === newKeys[same]
    if (!keepsKeys) break
    patch = append(patch, key, diff(before[key], after[key]))
    same++
  }
  if (keepsKeys && same === newKeys.length) return patch
  for (const key of new Set([...Object.keys(before).slice(same), ...newKeys.slice(same)])) {
    patch = append(patch, key, diff(own(before, key), own(after, key)))
  }
  return patch
}

/** The JSON patch from one object to another. A field that is `undefined` counts as absent. */
export const jsonPatch = (before: Fields, after: Fields): Patch => diffFields(before, after) ?? []
