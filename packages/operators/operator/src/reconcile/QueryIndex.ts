import type { KubeObject } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import { isPlainField, type Query } from "../cache/Query.ts"

/** The labels and fields that some queries require to have given values, and those queries by the values. */
interface Shape<Entry> {
  readonly labels: ReadonlyArray<string>
  readonly fields: ReadonlyArray<string>
  readonly apiVersion: string
  readonly buckets: Map<string, Set<Entry>>
}

/** A query that lists several values for each of several labels is filed under no more combinations than this. */
const maxBuckets = 64

const fieldValue = (object: KubeObject, field: string): string => {
  const value = field
    .split(".")
    .reduce<unknown>((parent, key) => (Predicate.isObject(parent) ? parent[key] : undefined), object)
  return Predicate.isString(value) || Predicate.isNumber(value) || Predicate.isBoolean(value) ? String(value) : ""
}

/**
 * Finds the queries that may select an object. Each is filed under all the values that it requires, so a lookup costs
 * one step for each shape of query, however many queries there are.
 */
export class QueryIndex<Entry> {
  readonly #shapes = new Map<string, Shape<Entry>>()

  /** It returns the function that removes the entry. */
  add(query: Query, entry: Entry): () => void {
    const { apiVersion, plural } = query.resource
    const labels: Array<string> = []
    const fields: Array<string> = []
    let names = [query.namespace ?? ""]
    for (const { key, operator, values } of query.labels) {
      if (operator !== "In" || names.length * values.length > maxBuckets) continue
      labels.push(key)
      names = names.flatMap((name) => values.map((value) => `${name} ${value}`))
    }
    for (const requirement of query.fields) {
      if (requirement.operator !== "=" || !isPlainField(plural, requirement)) continue
      fields.push(requirement.field)
      names = names.map((name) => `${name} ${requirement.value}`)
    }
    const id = `${apiVersion} ${labels.join()} ${fields.join()}`
    const shape = this.#shapes.get(id) ?? { labels, fields, apiVersion, buckets: new Map<string, Set<Entry>>() }
    this.#shapes.set(id, shape)
    for (const name of names) shape.buckets.set(name, (shape.buckets.get(name) ?? new Set<Entry>()).add(entry))
    return () => {
      for (const name of names) {
        const bucket = shape.buckets.get(name)
        if (bucket?.delete(entry) && bucket.size === 0) shape.buckets.delete(name)
      }
      if (shape.buckets.size === 0) this.#shapes.delete(id)
    }
  }

  *candidates(object: KubeObject): Generator<Entry> {
    const { namespace, labels: own } = object.metadata
    for (const { labels, fields, apiVersion, buckets } of this.#shapes.values()) {
      // Metadata alone, or another version, does not have the fields.
      if (object.apiVersion !== apiVersion && fields.some((field) => !field.startsWith("metadata."))) {
        for (const bucket of buckets.values()) yield* bucket
        continue
      }
      const values = [...labels.map((key) => own?.[key]), ...fields.map((field) => fieldValue(object, field))]
      const suffix = values.map((value) => ` ${value}`).join("")
      yield* buckets.get(suffix) ?? []
      if (namespace) yield* buckets.get(namespace + suffix) ?? []
    }
  }
}
