// Makes a pair of conversion functions lose nothing. What a round trip would lose travels in an annotation.
import { keptAnnotation, prune, stepsOf } from "@kubeverb/converge/internal"
import { type AnyObject, deepCopy, type Kind, type KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Props } from "../schema/Props.ts"
import { isKept, parseKept } from "./kept.ts"
import { difference } from "./merge.ts"
import { contentOf, restore } from "./restore.ts"
import { shareFields } from "./shareFields.ts"

/** One of two versions, with the user's function that converts its objects to the other. */
export interface Side {
  readonly kind: Kind
  readonly schema: Props
  readonly convert: (object: never) => unknown
}

/** The server's limit for all the annotations of an object. */
const maxAnnotationBytes = 256 * 1024

const omit = (value: unknown, [step, ...rest]: ReadonlyArray<string>): unknown => {
  if (Array.isArray(value)) return step === "[]" && rest.length > 0 ? value.map((item) => omit(item, rest)) : value
  if (!Predicate.isObject(value)) return value
  const fields = Object.entries(value).flatMap(([name, field]) => {
    if (step !== name && step !== "*") return [[name, field]]
    return rest.length === 0 ? [] : [[name, omit(field, rest)]]
  })
  return Object.fromEntries(fields)
}

const withoutDropped = <A>(value: A, drop: ReadonlyArray<string>): A =>
  drop.reduce((rest, path) => omit(rest, stepsOf(path)) as A, value)

const withAnnotations = (object: KubeObject, entries: ReadonlyArray<readonly [string, string]>): KubeObject => {
  const { annotations: _, ...metadata } = object.metadata ?? {}
  return {
    ...object,
    metadata: entries.length > 0 ? { ...metadata, annotations: Object.fromEntries(entries) } : metadata,
  }
}

/** What the user's function makes of an object, as the server would keep it. */
const convertPlainly = (from: Side, to: Side, object: KubeObject, drop: ReadonlyArray<string>): KubeObject => {
  const result = from.convert(deepCopy(object) as never)
  if (!Predicate.isObject(result) || Predicate.isPromiseLike(result))
    throw new TypeError("a conversion must return the converted object")
  const { labels, annotations } = { ...object.metadata, ...(result["metadata"] as object | undefined) }
  const whole = {
    ...shareFields(from.schema, to.schema, withoutDropped(object as AnyObject, drop), result),
    apiVersion: to.kind.apiVersion,
    kind: to.kind.kind,
    metadata: { ...object.metadata, labels, annotations },
  }
  return prune(to.schema, JSON.parse(JSON.stringify(whole))) as KubeObject
}

/** Converts from one version to the other. The fields that `drop` names are not kept. */
export const lossless =
  (from: Side, to: Side, drop: ReadonlyArray<string>) =>
  (object: KubeObject): KubeObject => {
    // The managedFields are often most of an object, and no conversion can change them.
    const { managedFields, ...metadata } = object.metadata ?? {}
    const given = metadata.annotations ?? {}
    const ours = keptAnnotation(from.kind.apiVersion)
    const theirs = keptAnnotation(to.kind.apiVersion)
    const source = withAnnotations(
      { ...object, metadata },
      Object.entries(given).filter((entry) => !isKept(entry)),
    )
    // A function may throw to make a version read-only. Nothing comes back that way, so nothing needs keeping.
    const back = (result: KubeObject): KubeObject | undefined =>
      Result.getOrUndefined(Result.try(() => convertPlainly(to, from, result, drop)))
    const plain = convertPlainly(from, to, source, drop)
    const kept = parseKept(given[theirs])
    const converted = kept
      ? restore(
          { schema: to.schema, source, converted: plain, back },
          { original: withoutDropped(kept.original, drop), converted: withoutDropped(kept.converted, drop) },
        )
      : plain
    const returned = back(converted) ?? source
    const lost = difference(withoutDropped(contentOf(source), drop), withoutDropped(contentOf(returned), drop))
    const annotations = [
      ...Object.entries(converted.metadata.annotations ?? {}),
      ...Object.entries(given).filter((entry) => isKept(entry) && entry[0] !== ours && entry[0] !== theirs),
      ...(lost ? [[ours, JSON.stringify(lost)] as const] : []),
    ]
    if (lost && Buffer.byteLength(annotations.flat().join("")) > maxAnnotationBytes) {
      throw new RangeError("what that version cannot hold does not fit in the 256 KiB of an object's annotations")
    }
    return withAnnotations(
      { ...converted, metadata: { ...converted.metadata, ...(managedFields && { managedFields }) } },
      annotations,
    )
  }
