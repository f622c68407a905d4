import { Check, type Kind, KubeError, KubeRequest, type ObjectMeta, Verb } from "@kubeverb/core"
import { cacheable, OptionRules, refuse } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import { read, readModifyWrite, requireUid } from "./internal/read.ts"
import { metadataOnly } from "./metadata.ts"

/** The options of `addFinalizer` and `removeFinalizer`. */
export interface FinalizerOptions extends Verb.WriteOptions, Pick<Verb.Preconditions, "uid"> {}

const problemWith = Check.options<FinalizerOptions>({ ...OptionRules.write, uid: Check.text })

const setFinalizer = Effect.fnUntraced(function* (
  verb: "addFinalizer" | "removeFinalizer",
  kind: Kind,
  name: string,
  finalizer: string,
  options: FinalizerOptions,
) {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* refuse(verb, kind, problem)
  const isAdding = verb === "addFinalizer"
  const request = yield* Verb.request(verb, kind, { name, namespace: options.namespace }).pipe(
    Effect.flatMap(Verb.refuseIf(typeof finalizer === "string" && finalizer ? undefined : "the finalizer is missing")),
  )
  const isMeant = ({ uid }: ObjectMeta): boolean => options.uid === undefined || options.uid === uid

  // Metadata alone: an object that fails its kind's check must still be able to go. A stale read can make
  // only the addition conflict, but would make the removal do nothing.
  const current = read(verb, metadataOnly(isAdding ? cacheable(kind) : kind), name, options).pipe(
    Effect.map(({ metadata }) => metadata),
    Effect.tap(({ uid }) => (isAdding ? requireUid(request, options.uid, uid) : Effect.void)),
  )

  const write = (metadata: ObjectMeta): Verb<void> => {
    const { resourceVersion, finalizers: before = [] } = metadata
    if (!isMeant(metadata) || before.includes(finalizer) === isAdding) return Effect.void
    const finalizers = isAdding ? [...before, finalizer] : before.filter((each) => each !== finalizer)
    // A merge patch replaces the whole list, so without the resourceVersion it would undo what another writer has just done.
    return Effect.succeed(request).pipe(
      Effect.map(KubeRequest.mergePatch({ metadata: { resourceVersion, finalizers } })),
      Effect.flatMap(Verb.writeOptions(options)),
      Effect.flatMap(Verb.send),
      Effect.asVoid,
    )
  }

  yield* readModifyWrite(current, write)
})

/** Adds a finalizer unless it is there, and touches nothing else, also under concurrent writers. */
export const addFinalizer = (kind: Kind, name: string, finalizer: string, options: FinalizerOptions = {}): Verb<void> =>
  setFinalizer("addFinalizer", kind, name, finalizer, options)

/** Removes a finalizer, whoever added it, and touches nothing else. It succeeds if the finalizer or object is gone. */
export const removeFinalizer = (
  kind: Kind,
  name: string,
  finalizer: string,
  options: FinalizerOptions = {},
): Verb<void> =>
  Effect.catchIf(
    setFinalizer("removeFinalizer", kind, name, finalizer, options),
    KubeError.isObjectMissing,
    () => Effect.void,
  )
