import { isDeepStrictEqual } from "node:util"
import { fieldSchema, isWithin, itemSchema, schemaOf } from "@kubeverb/converge/internal"
import { type AnyObject, Check, type Kind, type KubeObject, TaggedError } from "@kubeverb/core"
import type { Crd } from "@kubeverb/crd"
import { isKept } from "@kubeverb/crd/internal"
import type { JSONSchemaProps as Props } from "@kubeverb/kinds/apiextensions/v1"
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
  /** The fields, such as `spec.ports[].tls`, that one version has and the other is not meant to show. */
  readonly hidden?: ReadonlyArray<string> | undefined
}

/** A conversion lost or changed something, returned an invalid object, or threw. */
export class RoundTripError extends TaggedError("RoundTripError")<{
  readonly message: string
  /** The smallest object found that shows it. */
  readonly object: unknown
}> {}

const problemWith = Check.options<RoundTripOptions>({
  runs: Check.integer,
  seed: true,
  filter: Check.callback,
  hidden: Check.rule((paths) => Array.isArray(paths) && paths.every(Predicate.isString), "a list of paths"),
})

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
const missingFields = (props: Props, original: unknown, returned: unknown, path: string): Array<string> | undefined => {
  // A struct that is missing stands for its fields. An empty one holds nothing to lose.
  if (returned === undefined)
    return Predicate.isObject(original) && props.properties ? missingFields(props, original, {}, path) : [path.slice(1)]
  const below: Array<Array<string> | undefined> = []
  if (Array.isArray(original) && Array.isArray(returned) && original.length === returned.length) {
    below.push(...original.map((item, index) => missingFields(itemSchema(props), item, returned[index], `${path}[]`)))
  } else if (Predicate.isObject(original) && Predicate.isObject(returned)) {
    for (const name of Object.keys({ ...original, ...returned })) {
      const step = props.additionalProperties ? "*" : name
      below.push(missingFields(fieldSchema(props, name) ?? {}, original[name], returned[name], `${path}.${step}`))
    }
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
  options: RoundTripOptions,
): Effect.Effect<void, RoundTripError> => {
  const schema = schemaOf(crd.definition, from.apiVersion)
  const objects = (isPartial: boolean): fc.Arbitrary<AnyObject> =>
    arbitrary(schema, isPartial).map((fields) =>
      asJson({ apiVersion: from.apiVersion, kind: from.kind, metadata: { name: "example" }, ...(fields as object) }),
    )
  const roundTrip = (object: AnyObject): void => {
    fc.pre(from.check?.(object) === undefined && (options.filter?.(object) ?? true))
    const converted = withoutKept(there(object))
    const problem = to.check?.(converted)
    if (problem !== undefined) throw new Error(`it is not valid there: ${problem}`)
    const returned = withoutKept(back(converted))
    const missing = missingFields(schema, object, returned, "")
    // A field may be missing only if the other version shows nothing of it.
    if (missing === undefined || !isDeepStrictEqual(withoutKept(there(returned)), converted))
      throw new Error(`it came back as ${JSON.stringify(returned)}`)
    const unnamed = [...new Set(missing)].filter((path) => !isWithin(path, options.hidden ?? []))
    if (unnamed.length > 0) {
      const remedy = `Convert that, or if it is meant, use hidden: ${JSON.stringify(unnamed)}`
      throw new Error(`${to.apiVersion} shows nothing of ${unnamed.join(" or ")}. ${remedy}`)
    }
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
 * other way round, and that no conversion throws when fields are absent. A field that the other version does not
 * show must be named in `hidden`, since it looks the same as a rename that both functions forgot.
 */
export const checkRoundTrips = (crd: Crd, options: RoundTripOptions = {}): Effect.Effect<void, RoundTripError> =>
  Effect.gen(function* () {
    const problem = problemWith(options)
    if (problem !== undefined) yield* new RoundTripError({ message: problem, object: undefined })
    if (!crd?.otherVersions?.length)
      yield* new RoundTripError({ message: "expected a kind from Crd.addVersion", object: undefined })
    for (const { kind, toStorage, fromStorage } of crd.otherVersions ?? []) {
      yield* checkOne(crd, [kind, crd], [toStorage, fromStorage], options)
      yield* checkOne(crd, [crd, kind], [fromStorage, toStorage], options)
    }
  })
