import { isDeepStrictEqual } from "node:util"
import { type AnyObject, Check, type Kind, type KubeObject, TaggedError } from "@kubeverb/core"
import type { Crd } from "@kubeverb/crd"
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

const schemaOf = ({ definition }: Crd, { apiVersion }: Kind): Props =>
  definition.spec.versions.find(({ name }) => apiVersion.endsWith(`/${name}`))?.schema?.openAPIV3Schema ?? {}

/** Drops the fields that the schema lacks, as the server does after a conversion. */
const prune = (props: Props, value: unknown): unknown => {
  if (Array.isArray(value)) return value.map((item) => prune((props.items ?? {}) as Props, item))
  if (!Predicate.isObject(value) || props.type !== "object") return value
  const others = (props.additionalProperties ?? (props["x-kubernetes-preserve-unknown-fields"] ? {} : undefined)) as
    | Props
    | undefined
  const fields = Object.entries(value).map(([key, field]) => [key, props.properties?.[key] ?? others, field] as const)
  return Object.fromEntries(fields.flatMap(([key, schema, field]) => (schema ? [[key, prune(schema, field)]] : [])))
}

/** An empty map of labels or annotations is the same as none. */
const asStored = (schema: Props, { apiVersion, kind, metadata, ...rest }: KubeObject): KubeObject => {
  const kept = Object.entries(asJson(metadata)).filter(([, value]) => !isDeepStrictEqual(value, {}))
  return asJson({
    apiVersion,
    kind,
    metadata: Object.fromEntries(kept),
    ...(prune(schema, rest) as object),
  }) as KubeObject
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
  const objects = (isPartial: boolean): fc.Arbitrary<AnyObject> =>
    arbitrary(schemaOf(crd, from), isPartial).map((fields) =>
      asJson({ apiVersion: from.apiVersion, kind: from.kind, metadata: { name: "example" }, ...(fields as object) }),
    )
  const roundTrip = (object: AnyObject): void => {
    fc.pre(from.check?.(object) === undefined && (options.filter?.(object) ?? true))
    const converted = asStored(schemaOf(crd, to), there(object))
    const problem = to.check?.(converted)
    if (problem !== undefined) throw new Error(`it is not valid there: ${problem}`)
    const returned = asStored(schemaOf(crd, from), back(converted))
    if (!isDeepStrictEqual(returned, object)) throw new Error(`it came back as ${JSON.stringify(returned)}`)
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
 * other way round, and that no conversion throws when fields are absent.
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
