import { type Kind, KubeError, type KubeObject, KubeRequest, Verb } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"

/** One of an object's `status.conditions`, less its `lastTransitionTime`. */
export interface Condition {
  readonly type: string
  readonly status: "True" | "False" | "Unknown"
  readonly reason?: string | undefined
  readonly message?: string | undefined
  /** The `metadata.generation` that the condition was worked out from. */
  readonly observedGeneration?: number | undefined
}

type Stored = Condition & { readonly lastTransitionTime?: string | undefined }

/** A writer conflicts only when another has got through, so this many can start at once and all succeed. */
const mostAttempts = 200

const isCondition = (condition: Condition | undefined): boolean =>
  typeof condition?.type === "string" &&
  condition.type !== "" &&
  ["True", "False", "Unknown"].includes(condition.status)

const conditionsOf = (object: KubeObject & { status?: { conditions?: unknown } }): unknown =>
  object.status?.conditions ?? []

const withCondition = (
  conditions: ReadonlyArray<Stored | null>,
  condition: Condition,
  now: number,
): Array<Stored | null> => {
  const index = conditions.findIndex((each) => each?.type === condition.type)
  const before = conditions[index]
  const since = before?.status === condition.status ? before.lastTransitionTime : undefined
  const after = { ...condition, lastTransitionTime: since ?? new Date(now).toISOString().replace(/\.\d+/, "") }
  return index < 0 ? [...conditions, after] : conditions.with(index, after)
}

const attempt = Effect.fnUntraced(function* (
  kind: Kind,
  name: string,
  condition: Condition,
  options: Verb.WriteOptions,
) {
  const place = { name, namespace: options.namespace }
  const read = yield* Verb.request("setCondition", kind, place)
  if (!isCondition(condition)) {
    return yield* KubeError.invalid(read, `a condition needs a type, and a status of "True", "False" or "Unknown"`)
  }
  const current = yield* Effect.flatMap(Verb.send(read), Verb.decode(kind))
  const conditions = conditionsOf(current)
  if (!Array.isArray(conditions)) {
    return yield* KubeError.make(read, { _tag: "Decode" }, "status.conditions is not a list")
  }
  // A merge patch replaces the whole list, so without the lock it would lose what another writer has just set.
  const patch = {
    metadata: { resourceVersion: current.metadata.resourceVersion },
    status: { conditions: withCondition(conditions, condition, yield* Clock.currentTimeMillis) },
  }
  return yield* Verb.request("setCondition", kind, { ...place, subresource: "status" }).pipe(
    Effect.map(KubeRequest.mergePatch(patch)),
    Effect.flatMap(Verb.writeOptions(options)),
    Effect.flatMap(Verb.send),
  )
})

/**
 * Sets the condition of this type and keeps the others, also under concurrent writers. `lastTransitionTime` moves only
 * when the status changes.
 */
export const setCondition = <T extends KubeObject>(
  kind: Kind<T>,
  name: string,
  condition: Condition,
  options: Verb.WriteOptions = {},
): Verb<T> =>
  attempt(kind, name, condition, options).pipe(
    Effect.retry({ while: (error) => error.reason._tag === "Conflict", times: mostAttempts - 1 }),
    Effect.flatMap(Verb.decode(kind)),
  )
