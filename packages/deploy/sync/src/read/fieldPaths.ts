// Paths that name fields in an annotation, in the form that a plan prints: `.spec.containers[name="app"].image`.
import { type ManagedFields } from "@kubeverb/core"
import * as Result from "effect/Result"
import { isMap } from "../internal/fields.ts"

/** Each step tells whether it matches a key of a FieldsV1 tree. */
export type FieldPath = ReadonlyArray<(key: string) => boolean>

const quoted = String.raw`"(?:[^"\\]|\\.)*"`
const step = new RegExp(String.raw`\.([\w-]+)|\[(${quoted})\]|\[([\w-]+)=(${quoted}|\d+)\]|\[\*\]`, "g")
const path = new RegExp(`(?:${step.source})+`, "g")

const parseStep = ([, bare, field, key, value]: RegExpMatchArray): FieldPath[number] => {
  const name = bare ?? (field && (JSON.parse(field) as string))
  if (name !== undefined) return (each) => each === `f:${name}`
  const wanted: unknown = value && JSON.parse(value)
  return (each) =>
    each.startsWith("k:") &&
    (key === undefined || (JSON.parse(each.slice(2)) as Record<string, unknown>)[key] === wanted)
}

/** Reads paths that are separated by commas or white space. Returns `undefined` if the text holds anything else. */
export const parsePaths = (text: string): Array<FieldPath> | undefined => {
  if (/[^,\s]/.test(text.replace(path, ""))) return undefined
  const parse = () => Array.from(text.matchAll(path), ([found]) => Array.from(found.matchAll(step), parseStep))
  return Result.getOrUndefined(Result.try(parse))
}

/** Divides a manager's fields into those at or below one of the paths, and the rest. */
export const partition = (
  set: ManagedFields.FieldSet,
  paths: ReadonlyArray<FieldPath>,
): { named: ManagedFields.FieldSet; rest: ManagedFields.FieldSet } => {
  const [named, rest]: [Record<string, ManagedFields.FieldSet>, Record<string, ManagedFields.FieldSet>] = [{}, {}]
  for (const [key, child = {}] of Object.entries(set)) {
    const below = paths.filter(([first]) => first?.(key)).map((each) => each.slice(1))
    if (below.some((each) => each.length === 0)) {
      named[key] = child
      continue
    }
    const parts = below.length > 0 ? partition(child, below) : { named: {}, rest: child }
    if (!isEmpty(parts.named)) named[key] = parts.named
    if (isEmpty(parts.named) || !isEmpty(parts.rest)) rest[key] = parts.rest
  }
  return { named, rest }
}

export const isEmpty = (set: ManagedFields.FieldSet): boolean => Object.keys(set).length === 0

/** All the fields of a value, with each list as one field. */
export const fieldsIn = (value: unknown): ManagedFields.FieldSet =>
  isMap(value)
    ? { ".": {}, ...Object.fromEntries(Object.entries(value).map(([key, child]) => [`f:${key}`, fieldsIn(child)])) }
    : {}
