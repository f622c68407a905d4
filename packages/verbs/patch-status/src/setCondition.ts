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

/** A write of conditions whose arguments have been checked. */
interface Write {
  readonly kind: Kind<KubeObject & { status?: { conditions?: unknown } }>
  readonly name: string
  readonly conditions: ReadonlyArray<Condition>
  readonly options: ConditionOptions
  readonly read: KubeRequest
  readonly patch: KubeRequest
}

/** The other conditions are written back, so an integer past 2^53 in one needs its digits from the server. */
const readExactly = ({ kind, name, options: { namespace }, read }: Write) => {
  const exact = withParser(kind, LargeIntegers.parseExactly)
  return Verb.request(read.verb, exact, { name, namespace }).pipe(
    Effect.flatMap(Verb.send),
    Effect.flatMap(Verb.decode(exact)),
  )
}

const attempt: (write: Write) => Verb<Verb.Response> = Effect.fnUntraced(function* (write: Write) {
  const { kind, conditions, options, read, patch } = write
  const found = yield* Effect.flatMap(Verb.send(read), Verb.decode(kind))
  const { metadata, status } = holdsLargeInteger(found.status?.conditions) ? yield* readExactly(write) : found
  if (options.uid !== undefined && options.uid !== metadata.uid) return yield* KubeError.uidMismatch(read)
  const stored = status?.conditions ?? []
  if (!Array.isArray(stored)) return yield* KubeError.make(read, { _tag: "Decode" }, "status.conditions is not a list")
  // A reconcile's conditions are about the spec that it was given, which may no longer be the stored one.
  const reconciled = yield* Reconciled
  const isReconciled = reconciled !== undefined && reconciled.metadata.uid === metadata.uid
  const generation = isReconciled && reconciled.conditions.haveGeneration ? reconciled.metadata.generation : undefined
  const complete = conditions.map((each) =>
    fitted(generation === undefined ? each : { ...each, observedGeneration: each.observedGeneration ?? generation }),
  )
  const merged = mergeConditions(stored, complete, yield* Clock.currentTimeMillis)
  // A merge patch replaces the whole list, so without the resourceVersion it would lose a concurrent writer's.
  const send = (list: ReadonlyArray<unknown>): Verb<Verb.Response> =>
    Verb.writeOptions(options)(KubeRequest.mergePatch({ status: { conditions: list } })(patch)).pipe(
      Effect.flatMap(Verb.sendIf({ resourceVersion: metadata.resourceVersion })),
      Effect.catchIf(isGenerationUnknown, (error) => {
        if (reconciled === undefined || generation === undefined) return Effect.fail(error)
        reconciled.conditions.haveGeneration = false
        return attempt(write)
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

const writeConditions = Effect.fnUntraced(function* (
  verb: string,
  kind: Kind,
  name: string,
  conditions: ReadonlyArray<Condition>,
  options: ConditionOptions,
) {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* refuse(verb, kind, problem)
  const { namespace } = options
  const read = yield* Verb.request(verb, cacheable(kind), { name, namespace })
  yield* Verb.refuseIf(conditionsProblem(conditions))(read)
  const patch = yield* Verb.request(verb, cacheable(kind), { name, namespace, subresource: "status" })
  // An object that fails its kind's check is the one that most needs a condition.
  const unchecked = { ...kind, check: undefined }
  const response = yield* retryOnConflict(attempt({ kind: unchecked, name, conditions, options, read, patch }))
  return yield* Verb.decode(unchecked)(response)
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
