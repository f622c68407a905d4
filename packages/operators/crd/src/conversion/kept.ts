// The annotation that keeps what a version cannot hold. Its format is in docs/crd.md, and later releases must read it.
import { keptPrefix } from "@kubeverb/converge/internal"
import { type KubeObject, LargeIntegers } from "@kubeverb/core"
import { mayHoldLargeInteger } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Difference } from "./merge.ts"

/** Returns nothing for text that has been damaged: failing would make the object, and every list that holds it, unreadable. */
export const parseKept = (text: string | undefined): Difference | undefined => {
  if (text === undefined) return undefined
  const kept: unknown = Result.getOrUndefined(Result.try(() => JSON.parse(text)))
  return Predicate.isObject(kept) && Predicate.isObject(kept["original"]) && Predicate.isObject(kept["converted"])
    ? { original: kept["original"], converted: kept["converted"] }
    : undefined
}

export const isKept = ([name]: readonly [string, unknown]): boolean => name.startsWith(keptPrefix)

/** Gives each integer past 2^53 its digits back, also if it has moved into or out of the annotation. `text` is the JSON that was converted. */
export const withExactIntegers = (converted: KubeObject, text: string): KubeObject => {
  if (!mayHoldLargeInteger(text)) return converted
  const given = (JSON.parse(text) as KubeObject).metadata?.annotations ?? {}
  const kept = Object.entries(given).flatMap((entry) => (isKept(entry) && parseKept(entry[1]) ? [entry[1]] : []))
  const sources = `{"":[${kept.join()}],${text.slice(1)}`
  const exact = LargeIntegers.restore(converted, sources)
  const written = Object.entries(converted.metadata.annotations ?? {}).flatMap((entry) => {
    const [name, value] = entry
    const parts = isKept(entry) && value !== given[name] ? parseKept(value) : undefined
    if (parts === undefined) return []
    const original = LargeIntegers.restore(parts.original, sources)
    return [[name, JSON.stringify({ original, converted: parts.converted })] as const]
  })
  if (written.length === 0) return exact
  const annotations = { ...exact.metadata.annotations, ...Object.fromEntries(written) }
  return { ...exact, metadata: { ...exact.metadata, annotations } }
}
