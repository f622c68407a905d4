import {
  Check,
  type Kind,
  KubeError,
  type KubeObject,
  KubeRequest,
  LargeIntegers,
  retryOnConflict,
  Verb,
} from "@kubeverb/core"
import {
  cacheable,
  holdsLargeInteger,
  OptionRules,
  Reconciled,
  refuse,
  truncate,
  withParser,
} from "@kubeverb/core/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { type Condition, mergeConditions } from "./conditions.ts"

/** The options of `setCondition` and `setConditions`. */
export interface ConditionOptions extends Verb.WriteOptions, Pick<Verb.Preconditions, "uid"> {}

const problemWith = Check.options<ConditionOptions>({ ...OptionRules.write, uid: Check.text })

const isCondition = (condition: Condition | undefined): boolean =>
  typeof condition?.type === "string" &&
  condition.type !== "" &&
  ["True", "False", "Unknown"].includes(condition.status)

const conditionsProblem = (conditions: ReadonlyArray<Condition>): string | undefined =>
  Array.isArray(conditions) && conditions.length > 0 && conditions.every(isCondition)
    ? undefined
    : `a condition needs a type, and a status of "True", "False" or "Unknown"`

const isMessageRequired = ({ reason }: KubeError): boolean =>
  reason._tag === "Invalid" && reason.causes.some(({ field = "" }) => /conditions\[\d+\]\.message$/.test(field))

const isGenerationUnknown = ({ status }: KubeError): boolean =>
  /unknown field "status\.conditions\[\d+\]\.observedGeneration"/.test(status?.message ?? "")

/** The standard Condition's limits. A text that is refused would leave the old condition standing. */
const fitted = (condition: Condition): Condition => ({
  ...condition,
  ...(typeof condition.reason === "string" && { reason: truncate(condition.reason, 1024) }),
  ...(typeof condition.message === "string" && { message: truncate(condition.message, 32_768) }),
})

const writeConditions = Effect.fnUntraced(function* (
  verb: string,
  kind: Kind,
  name: string,
  conditions: ReadonlyArray<Condition>,
  options: ConditionOptions,
) {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* refuse(verb, kind, problem)
  const { namespace, uid } = options
  const read = yield* Verb.request(verb, cacheable(kind), { name, namespace }).pipe(
    Effect.flatMap(Verb.refuseIf(conditionsProblem(conditions))),
  )
  const write = yield* Verb.request(verb, cacheable(kind), { name, namespace, subresource: "status" })
  // An object that fails its kind's check is the one that most needs a condition.
  const unchecked: Kind<KubeObject & { status?: { conditions?: unknown } }> = { ...kind, check: undefined }
  const decode = Verb.decode(unchecked)
  // The other conditions are written back, so an integer past 2^53 in one needs its digits from the server.
  const exact = withParser(unchecked, LargeIntegers.parseExactly)
  const readExactly = (): Verb<Effect.Success<ReturnType<typeof decode>>> =>
    Verb.request(verb, exact, { name, namespace }).pipe(Effect.flatMap(Verb.send), Effect.flatMap(Verb.decode(exact)))

  const reconciled = yield* Reconciled

  const attempt: Verb<Verb.Response> = Effect.gen(function* () {
    const found = yield* Effect.flatMap(Verb.send(read), decode)
    const { metadata, status } = holdsLargeInteger(found.status?.conditions) ? yield* readExactly() : found
    if (uid !== undefined && uid !== metadata.uid) {
      return yield* KubeError.uidMismatch(read)
    }
    const stored = status?.conditions ?? []
    if (!Array.isArray(stored))
      return yield* KubeError.make(read, { _tag: "Decode" }, "status.conditions is not a list")
    // A reconcile's conditions are about the spec that it was given, which may no longer be the stored one.
    const isReconciled = reconciled !== undefined && reconciled.metadata.uid === metadata.uid
    const generation = isReconciled && reconciled.conditions.haveGeneration ? reconciled.metadata.generation : undefined
    const complete = conditions.map((each) =>
      fitted(generation === undefined ? each : { ...each, observedGeneration: each.observedGeneration ?? generation }),
    )
    const merged = mergeConditions(stored, complete, yield* Clock.currentTimeMillis)
    // A merge patch replaces the whole list, so without the resourceVersion it would lose a concurrent writer's.
    const send = (list: ReadonlyArray<unknown>): Verb<Verb.Response> =>
      Effect.succeed(write).pipe(
        Effect.map(KubeRequest.mergePatch({ status: { conditions: list } })),
        Effect.flatMap(Verb.writeOptions(options)),
        Effect.flatMap(Verb.sendIf({ resourceVersion: metadata.resourceVersion })),
        Effect.catchIf(isGenerationUnknown, (error) => {
          if (reconciled === undefined || generation === undefined) return Effect.fail(error)
          reconciled.conditions.haveGeneration = false
          return attempt
        }),
      )
    // The standard Condition requires a message, but a CRD's own may not have the field. So an empty one is sent only
    // where one is stored already, or the server asks for it.
    if (conditions.every(({ message }) => message !== undefined) || stored.some((each) => each?.message === "")) {
      return yield* send(merged)
    }
    const bare = merged.map((each) => (each?.message === "" ? { ...each, message: undefined } : each))
    return yield* Effect.catchIf(send(bare), isMessageRequired, () => send(merged))
  })
  return yield* decode(yield* retryOnConflict(attempt))
})

/**
 * Sets the condition of this type and keeps the others, also under concurrent writers. `lastTransitionTime` moves only
 * when the status changes. In a reconcile, `observedGeneration` is by default the reconciled one. It can mark an object that fails its kind's check, so the result is not checked either.
 */
export const setCondition = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  name: string,
  condition: Condition,
  options: ConditionOptions = {},
): Verb<T> => writeConditions("setCondition", kind, name, [condition], options) as Verb<T>

/** As `setCondition`, for several conditions in one write. */
export const setConditions = <T extends KubeObject>(
  kind: Kind.OneOf<T>,
  name: string,
  conditions: ReadonlyArray<Condition>,
  options: ConditionOptions = {},
): Verb<T> => writeConditions("setConditions", kind, name, conditions, options) as Verb<T>
