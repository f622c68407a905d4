import * as fc from "fast-check"

/** A kind, and what managers write to it. Values come from small sets, so that managers meet on the same fields. */
export interface Subject {
  kind: string
  plural: string
  /** The versions to write and read through. */
  apiVersions: Array<string>
  clusterScoped?: boolean
  /** The least that makes a valid object. */
  base: object
  /** Any part of an object, less its metadata and status. */
  part: fc.Arbitrary<object>
  status?: fc.Arbitrary<object>
  scalable?: boolean
  /** The `spec` of the CRD to install first. */
  definition?: object
}

export const of = fc.constantFrom

type Fields = Record<string, fc.Arbitrary<unknown>>

/** Has each field of `required`, and about three of `optional`. */
export const some = (optional: Fields, required: Fields = {}): fc.Arbitrary<Record<string, any>> => {
  const entries = Object.entries(optional).map(([name, value]) => fc.tuple(fc.constant(name), value))
  return fc
    .tuple(fc.record(required), entries.length === 0 ? of([]) : fc.array(fc.oneof(...entries), { maxLength: 6 }))
    .map(([always, sometimes]) => ({ ...always, ...Object.fromEntries(sometimes) }))
}

export const mapOf = (keys: Array<string>, value: fc.Arbitrary<unknown>) =>
  fc.dictionary(of(...keys), value, { maxKeys: 3, noNullPrototype: true })

export const listOf = <T>(item: fc.Arbitrary<T>) => fc.array(item, { maxLength: 3 })

export const setOf = <T>(...items: Array<T>) => fc.uniqueArray(of(...items), { maxLength: 3 })

export const keyedBy = (keys: Array<string>, item: fc.Arbitrary<any>, minLength = 0) =>
  fc.uniqueArray(item, { minLength, maxLength: 3, selector: (value) => keys.map((key) => value[key]).join() })

/** Mostly `common`; one time in twelve, `rare`. */
export const seldom = <A, B>(common: fc.Arbitrary<A>, rare: fc.Arbitrary<B>) =>
  fc.oneof({ arbitrary: common, weight: 11 }, { arbitrary: rare, weight: 1 })

export const word = of("x", "y", "z", "")
export const count = of(1, 2, 0)
export const flag = fc.boolean()
export const time = of("2020-01-01T00:00:00Z", "2020-01-02T01:00:00+01:00")
export const labels = mapOf(["a", "b", "example.com/c"], word)

export const conditions = keyedBy(
  ["type"],
  some(
    { observedGeneration: count },
    {
      type: of("A", "B", "C"),
      status: of("True", "False"),
      reason: of("X", "Y"),
      message: word,
      lastTransitionTime: time,
    },
  ),
)

const owner = of("1", "2", "3").chain((id) =>
  some(
    { controller: flag, blockOwnerDeletion: flag },
    { apiVersion: of("v1"), kind: of("ConfigMap"), name: of(`owner-${id}`), uid: of(id) },
  ),
)

export const metadata = some({
  labels: seldom(labels, of({ a: "not valid!" }, { "/": "x" })),
  annotations: labels,
  finalizers: seldom(setOf("example.com/a", "example.com/b", "example.com/c"), of(["bare"])),
  ownerReferences: keyedBy(["uid"], owner),
})
