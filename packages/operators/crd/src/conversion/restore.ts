// Puts back what the annotation kept. Whoever may write an object may have written that too, so it is not trusted.
import { isDeepStrictEqual } from "node:util"
import { prune } from "@kubeverb/converge/internal"
import type { KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import type { Props } from "../schema/Props.ts"
import { type Difference, fieldOf, merge } from "./merge.ts"

export const contentOf = ({ apiVersion: _version, kind: _kind, metadata: _metadata, ...content }: KubeObject): object =>
  content

const at = (value: unknown, name: string): unknown => (Predicate.isObject(value) ? fieldOf(value, name) : undefined)

/** Whether each value of `given` that is in `before` is still in `after`. */
const keepsValues = (given: unknown, before: unknown, after: unknown): boolean => {
  if (Predicate.isObject(given) && Predicate.isObject(before))
    return Object.keys(given).every((name) => keepsValues(given[name], at(before, name), at(after, name)))
  if (!Array.isArray(given) || !Array.isArray(before) || !Array.isArray(after) || given.length !== before.length)
    return !isDeepStrictEqual(given, before) || isDeepStrictEqual(before, after)
  let found = 0
  for (const item of after) if (found < given.length && keepsValues(given[found], before[found], item)) found++
  return found === given.length
}

/**
 * The server has checked `source`, and who may write its status. So what is restored must change none of its values, and
 * show no other status. It may add to the rest, as when a later release converts a field that an earlier one kept.
 */
const agrees = (source: KubeObject, before: KubeObject | undefined, after: KubeObject | undefined): boolean => {
  const statusOf = (object: unknown): unknown => at(object, "status") ?? {}
  return (
    after !== undefined &&
    keepsValues(contentOf(source), before ?? source, after) &&
    [source, before ?? source].some((object) => isDeepStrictEqual(statusOf(object), statusOf(after)))
  )
}

/** The part of a difference that is at a path, and nothing beside it. */
const only = ({ original, converted }: Difference, path: ReadonlyArray<string>): Difference => {
  const pick = (value: unknown, [name, ...rest]: ReadonlyArray<string>): unknown =>
    name === undefined || !Predicate.isObject(value) ? value : { [name]: pick(fieldOf(value, name), rest) }
  return { original: pick(original, path), converted: pick(converted, path) }
}

/** An object on its way to the version that has `schema`. */
export interface Passage {
  readonly schema: Props
  readonly source: KubeObject
  /** What the user's function made of `source`. */
  readonly converted: KubeObject
  /** Converts to the version of `source`, if it can. */
  readonly back: (object: KubeObject) => KubeObject | undefined
}

/** Restores each field that agrees with the source. A value of the wrong type voids the whole annotation. */
export const restore = ({ schema, source, converted, back }: Passage, given: Difference): KubeObject => {
  let fits = true
  const kept = { ...given, original: prune(schema, given.original, (_, why) => (fits &&= why !== "type")) }
  if (!fits) return converted
  const { apiVersion, kind, metadata } = converted
  const before = back(converted)
  // Only named fields are tried one by one, so the schema bounds the work.
  const restoreAt = (object: KubeObject, props: Props, path: ReadonlyArray<string>): KubeObject => {
    const [original, replaced] = [kept.original, kept.converted].map((side) => path.reduce(at, side))
    if (original === undefined && replaced === undefined) return object
    const restored = { ...(merge(schema, only(kept, path), contentOf(object)) as object), apiVersion, kind, metadata }
    if (agrees(source, before, back(restored))) return restored
    const fields = Predicate.isObject(original) ? Object.entries(props.properties ?? {}) : []
    return fields.reduce((result, [name, field]) => restoreAt(result, field, [...path, name]), object)
  }
  return restoreAt(converted, schema, [])
}
