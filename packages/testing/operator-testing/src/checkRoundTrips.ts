import { isDeepStrictEqual } from "node:util"
import { schemaOf } from "@kubeverb/converge/internal"
import { type AnyObject, Check, type Kind, type KubeObject, TaggedError } from "@kubeverb/core"
import type { Crd } from "@kubeverb/crd"
import { isKept } from "@kubeverb/crd/internal"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as fc from "fast-check"
import { arbitrary } from "./arbitrary.ts"

/** The options of `checkRoundTrips`. */
export interface RoundTripOptions {
  /** How many objects to try, for each version and direction. By default 200. */
  readonly runs?: number | undefined
  /** By default 1, so that a test is repeatable. */
  readonly seed?: number | undefined
  /** Leaves out the objects for which it is false, such as those that a CEL rule would refuse. */
  readonly filter?: ((object: AnyObject) => boolean) | undefined
}

/** A conversion lost or changed something, returned an invalid object, or threw. */
export class RoundTripError extends TaggedError("RoundTripError")<{
  readonly message: string
  /** The smallest object found that shows it. */
  readonly object: unknown
}> {}

const problemWith = Check.options<RoundTripOptions>({ runs: Check.integer, seed: true, filter: Check.callback })

type Convert = (object: KubeObject) => KubeObject

const asJson = <A>(value: A): A => JSON.parse(JSON.stringify(value)) as A

/** What the functions alone made of an object. */
const withoutKept = (object: KubeObject): KubeObject => {
  const annotations = Object.entries(object.metadata.annotations ?? {}).filter((entry) => !isKept(entry))
  const metadata = Object.entries({ ...object.metadata, annotations: Object.fromEntries(annotations) })
  // An empty map of labels or annotations is the same as none.
  return {
    ...object,
    metadata: Object.fromEntries(metadata.filter(([, value]) => !isDeepStrictEqual(value, {}))),
  } as KubeObject
}

/** The paths of the fields that `returned` lacks, or `undefined` if it differs in any other way. */
const missingFields = (original: unknown, returned: unknown, path: string): Array<string> | undefined => {
  if (returned === undefined) return [path.slice(1)]
  const below: Array<Array<string> | undefined> = []
  if (Array.isArray(original) && Array.isArray(returned) && original.length === returned.length) {
    below.push(...original.map((item, index) => missingFields(item, returned[index], `${path}[]`)))
  } else if (Predicate.isObject(original) && Predicate.isObject(returned)) {
    for (const name of Object.keys({ ...original, ...returned }))
      below.push(missingFields(original[name], returned[name], `${path}.${name}`))
  } else if (!isDeepStrictEqual(original, returned)) return undefined
  return below.every(Predicate.isNotUndefined) ? below.flat() : undefined
}

/** Tries `test`, which throws what is wrong, on generated objects. */
const forAll = (
  objects: fc.Arbitrary<AnyObject>,
  what: string,
  test: (object: AnyObject) => void,
  options: RoundTripOptions,
): Effect.Effect<void, RoundTripError> => {
  // Shrinking ends on the smallest object that fails, so that is the last one recorded.
  let last = new RoundTripError({
    message: `${what}: too few generated objects pass the Schema and the filter`,
    object: undefined,
  })
  const property = fc.property(objects, (object) => {
    try {
      return test(object)
    } catch (error) {
      if (fc.PreconditionFailure.isFailure(error)) throw error
      last = new RoundTripError({
        message: `${what} went wrong for ${JSON.stringify(object)}: ${error instanceof Error ? error.message : String(error)}`,
        object,
      })
      return false
    }
  })
  return Effect.tryPromise({
    try: () => fc.assert(property, { numRuns: options.runs ?? 200, seed: options.seed ?? 1 }),
    catch: () => last,
  })
}

const checkOne = (
  crd: Crd,
  [from, to]: [Kind, Kind],
  [there, back]: [Convert, Convert],
  hidden: Set<string>,
  options: RoundTripOptions,
): Effect.Effect<void, RoundTripError> => {
  const objects = (isPartial: boolean): fc.Arbitrary<AnyObject> =>
    arbitrary(schemaOf(crd.definition, from.apiVersion), isPartial).map((fields) =>
      asJson({ apiVersion: from.apiVersion, kind: from.kind, metadata: { name: "example" }, ...(fields as object) }),
    )
  const roundTrip = (object: AnyObject): void => {
    fc.pre(from.check?.(object) === undefined && (options.filter?.(object) ?? true))
    const converted = withoutKept(there(object))
    const problem = to.check?.(converted)
    if (problem !== undefined) throw new Error(`it is not valid there: ${problem}`)
    const returned = withoutKept(back(converted))
    const missing = missingFields(object, returned, "")
    // A field may be missing only if the other version shows nothing of it.
    if (missing === undefined || !isDeepStrictEqual(withoutKept(there(returned)), converted))
      throw new Error(`it came back as ${JSON.stringify(returned)}`)
    for (const path of missing) hidden.add(`${from.apiVersion} ${path}`)
  }
  return Effect.andThen(
    forAll(objects(false), `converting to ${to.apiVersion} and back`, roundTrip, options),
    forAll(
      objects(true),
      `converting a part of an object to ${to.apiVersion}, as server-side apply does,`,
      (part) => void there(part),
      options,
    ),
  )
}

/**
 * Checks on generated objects that each version of a kind converts to the storage version and back unchanged, and the
 * other way round, and that no conversion throws when fields are absent. It returns the fields that the other version does
 * not show, each after its apiVersion.
 */
export const checkRoundTrips = (
  crd: Crd,
  options: RoundTripOptions = {},
): Effect.Effect<Array<string>, RoundTripError> =>
  Effect.gen(function* () {
    const problem = problemWith(options)
    if (problem !== undefined) yield* new RoundTripError({ message: problem, object: undefined })
    if (!crd?.otherVersions?.length)
      yield* new RoundTripError({ message: "expected a kind from Crd.addVersion", object: undefined })
    const hidden = new Set<string>()
    for (const { kind, toStorage, fromStorage } of crd.otherVersions ?? []) {
      yield* checkOne(crd, [kind, crd], [toStorage, fromStorage], hidden, options)
      yield* checkOne(crd, [crd, kind], [fromStorage, toStorage], hidden, options)
    }
    return [...hidden].sort()
  })
