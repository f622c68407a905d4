import { isDeepStrictEqual } from "node:util"
import { narrowedPaths } from "@kubeverb/converge/internal"
import * as Predicate from "effect/Predicate"
import type { Props } from "../schema/Props.ts"

type Fields = Record<string, unknown>

const comparisons = new WeakMap<Props, WeakMap<Props, boolean>>()

/** Whether two schemas hold the same values. It walks both, so each pair is compared once. */
const isAlike = (from: Props, to: Props): boolean => {
  const known = comparisons.get(from) ?? new WeakMap<Props, boolean>()
  const result =
    known.get(to) ??
    (isDeepStrictEqual(from.enum, to.enum) && [...narrowedPaths(from, to), ...narrowedPaths(to, from)].length === 0)
  comparisons.set(from, known.set(to, result))
  return result
}

/** Copies the fields that both versions have, and that a conversion function's result does not mention. */
export const shareFields = (from: Props, to: Props, source: Fields, result: Fields): Fields => {
  const shared = Object.entries(from.properties ?? {}).flatMap(([name, props]) => {
    const target = to.properties?.[name]
    const value = source[name]
    if (target === undefined || !Object.hasOwn(source, name)) return []
    const isMentioned = Object.hasOwn(result, name)
    if (!isMentioned && isAlike(props, target)) return [[name, value]]
    const inner = isMentioned ? result[name] : {}
    if (!Predicate.isObject(value) || !Predicate.isObject(inner) || !target.properties) return []
    const struct = shareFields(props, target, value, inner)
    const isWhole = Object.keys(struct).length > 0 && (target.required ?? []).every((field) => field in struct)
    return isMentioned || isWhole ? [[name, struct]] : []
  })
  return { ...result, ...Object.fromEntries(shared) }
}
