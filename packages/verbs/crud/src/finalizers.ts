import { type Kind, KubeError, KubeRequest, type ObjectMeta, Verb } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { refuseIf, untilSettled } from "./internal/lock.ts"
import { isMissing, read } from "./internal/read.ts"
import { metadataOnly } from "./metadataOnly.ts"

/** The options of `addFinalizer` and `removeFinalizer`. */
export interface FinalizerOptions extends Verb.WriteOptions {
  /** The object that is meant. One that has since been made under the same name is left alone. */
  readonly uid?: string | undefined
}

const setFinalizer = Effect.fnUntraced(function* (
  verb: "addFinalizer" | "removeFinalizer",
  kind: Kind,
  name: string,
  finalizer: string,
  options: FinalizerOptions,
) {
  const wanted = verb === "addFinalizer"
  const request = yield* Verb.request(verb, kind, { name, namespace: options.namespace }).pipe(
    Effect.flatMap(refuseIf(typeof finalizer === "string" && finalizer ? undefined : "the finalizer is missing")),
  )
  const isMeant = ({ uid }: ObjectMeta): boolean => options.uid === undefined || options.uid === uid

  // Metadata alone: an object that fails its kind's check must still be able to go.
  const current = read(verb, metadataOnly(kind), name, options).pipe(
    Effect.map(({ metadata }) => metadata),
    Effect.filterOrFail(
      (metadata) => !wanted || isMeant(metadata),
      () => KubeError.make(request, { _tag: "Conflict" }, "the object of this name now has another uid"),
    ),
  )

  const write = (metadata: ObjectMeta): Verb<void> => {
    const { resourceVersion, finalizers: before = [] } = metadata
    if (!isMeant(metadata) || before.includes(finalizer) === wanted) return Effect.void
    const finalizers = wanted ? [...before, finalizer] : before.filter((each) => each !== finalizer)
    // A merge patch replaces the whole list, so without the lock it would undo what another writer has just done.
    return Effect.succeed(request).pipe(
      Effect.map(KubeRequest.mergePatch({ metadata: { resourceVersion, finalizers } })),
      Effect.flatMap(Verb.writeOptions(options)),
      Effect.flatMap(Verb.send),
      Effect.asVoid,
    )
  }

  yield* untilSettled(current, write)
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
  Effect.catchIf(setFinalizer("removeFinalizer", kind, name, finalizer, options), isMissing, () => Effect.void)
