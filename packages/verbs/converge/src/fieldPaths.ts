// Paths that name fields in an annotation, in the form that a plan prints: `.spec.containers[name="app"].image`.
import type { FieldSet } from "@kubeverb/core/internal"
import * as Result from "effect/Result"

const quoted = String.raw`"(?:[^"\\]|\\.)*"`
const step = new RegExp(String.raw`\.([\w-]+)|\[(${quoted})\]|\[([\w-]+)=(${quoted}|\d+)\]|\[\*\]`, "g")
const path = new RegExp(`(?:${step.source})+`, "g")

const parseStep = ([, bare, field, key, value]: RegExpMatchArray): FieldSet.Path[number] => {
  const name = bare ?? (field && (JSON.parse(field) as string))
  if (name !== undefined) return (each) => each === `f:${name}`
  const wanted: unknown = value && JSON.parse(value)
  return (each) =>
    each.startsWith("k:") &&
    (key === undefined || (JSON.parse(each.slice(2)) as Record<string, unknown>)[key] === wanted)
}

/** Reads paths that are separated by commas or white space. Returns `undefined` if the text holds anything else. */
export const parsePaths = (text: string): Array<FieldSet.Path> | undefined => {
  if (/[^,\s]/.test(text.replace(path, ""))) return undefined
  const parse = () => Array.from(text.matchAll(path), ([found]) => Array.from(found.matchAll(step), parseStep))
  return Result.getOrUndefined(Result.try(parse))
}
