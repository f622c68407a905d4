import { Check, type Kind, KubeError, type KubeObject, type Transport, Verb } from "@kubeverb/core"
import { OptionRules, refuse, subjectOf } from "@kubeverb/core/internal"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import * as Stream from "effect/Stream"
import { describeState, hasCondition } from "./internal/conditions.ts"
import type { WatchEvent } from "./types.ts"
import { watch } from "./watch.ts"

/** What to wait for. */
export type Until<T> =
  /** An entry of `status.conditions`, by default `"True"`. One from an older `generation` does not count. */
  | { readonly condition: string; readonly status?: "True" | "False" | "Unknown" | undefined }
  | ((object: T) => boolean)
  | "deleted"

/** The options of `waitFor`. */
export interface WaitOptions extends Verb.Options {
  /** By default 5 minutes. `Infinity` waits for ever. */
  readonly timeout?: Duration.Input | undefined
  /** The object that is meant. Another of the same name is taken as its absence. */
  readonly uid?: string | undefined
}

const problemWith = Check.options<WaitOptions>({ ...OptionRules.place, timeout: true, uid: Check.text })
const conditionProblem = Check.options<Extract<Until<never>, { condition: string }>>({ condition: true, status: true })

type Outcome<T, Goal> = Goal extends "deleted" ? undefined : T

const goalOf = <T>(until: Until<T>): string | undefined => {
  if (until === "deleted") return "its deletion"
  if (typeof until === "function") return "the predicate"
  const { condition, status = "True" } = until ?? {}
  const isCondition = typeof condition === "string" && condition !== "" && ["True", "False", "Unknown"].includes(status)
  return isCondition && conditionProblem(until) === undefined ? `${condition}=${status}` : undefined
}

/** Such a result is truthy, and would end the wait at once. */
const isAsync = (result: unknown): boolean => Predicate.isPromiseLike(result) || Effect.isEffect(result)

/** What the events so far say of the one object. */
class WaitState<T extends KubeObject> {
  #last: Extract<WatchEvent<T>, { readonly object: unknown }> | undefined
  #synced = false
  #watchError: KubeError | undefined

  observe(event: WatchEvent<T>): void {
    if (event._tag === "Reconnecting") this.#watchError = event.error
    else if (event._tag === "Reconnected") this.#watchError = undefined
    else if ("object" in event) this.#last = event
    else this.#synced = true
  }

  get object(): T | undefined {
    return this.#last?._tag === "Added" || this.#last?._tag === "Modified" ? this.#last.object : undefined
  }

  meets(until: Until<T>): boolean {
    if (until === "deleted") return this.#last === undefined ? this.#synced : this.#last._tag === "Deleted"
    const { object } = this
    if (object === undefined) return false
    return typeof until === "function" ? until(object) : hasCondition(object, until.condition, until.status ?? "True")
  }

  describe(): string {
    const failing = this.#watchError === undefined ? "" : `the watch is failing (${this.#watchError.message}); `
    const last = this.#last
    if (last === undefined) return failing + (this.#synced ? "it does not exist" : "it has not been read yet")
    if (last._tag === "Deleted") return `${failing}it has been deleted`
    return `${failing}last seen: ${last._tag === "Invalid" ? last.error.message : describeState(last.object)}`
  }
}

/**
 * Watches one object until it has a condition or satisfies a predicate, and returns it; or until it is `"deleted"`. The
 * object need not exist yet. If time runs out, the `Timeout` error shows the last state seen.
 * @example
 * ```ts
 * import { waitFor } from "kubeverb/watch"
 * import { Deployment } from "kubeverb/kinds"
 * waitFor(Deployment, "web", { condition: "Available" }, { timeout: "2 minutes" })
 * ```
 */
export const waitFor = Effect.fnUntraced(function* <T extends KubeObject, Goal extends Until<NoInfer<T>>>(
  kind: Kind.OneOf<T>,
  name: string,
  until: Goal,
  options: WaitOptions = {},
): Effect.fn.Return<Outcome<T, Goal>, KubeError, Transport> {
  const problem = problemWith(options)
  if (problem !== undefined) return yield* refuse("waitFor", kind, problem)
  const { namespace, uid, timeout = "5 minutes" } = options
  // Until discovery has responded, which also counts against the timeout.
  let subject = subjectOf("waitFor", kind, { namespace, name })
  const goal = goalOf(until)
  const limit = Check.duration("timeout", timeout)
  if (goal === undefined)
    return yield* KubeError.invalid(subject, `expected { condition, status? }, a predicate or "deleted"`)
  if (Result.isFailure(limit)) return yield* KubeError.invalid(subject, limit.failure)
  const duration = limit.success

  const state = new WaitState<T>()
  const follow = watch(kind, { namespace, fields: { "metadata.name": name } }).pipe(
    Stream.filter((event) => uid === undefined || !("object" in event) || event.object.metadata.uid === uid),
    Stream.runForEachWhile((event) =>
      Effect.suspend(() => {
        state.observe(event)
        const isMet = state.meets(until)
        return isAsync(isMet)
          ? KubeError.invalid(subject, "the predicate must give a boolean, not a Promise or an Effect")
          : Effect.succeed(!isMet)
      }),
    ),
  )
  yield* Verb.request("waitFor", kind, { name, namespace }).pipe(
    Effect.flatMap((request) => {
      subject = request
      return follow
    }),
    Effect.timeoutOrElse({
      duration,
      orElse: () => {
        const detail = `waited ${Duration.format(Duration.millis(duration))} for ${goal}; ${state.describe()}`
        return KubeError.make(subject, { _tag: "Timeout", mayHaveBeenSent: false }, detail)
      },
    }),
  )
  return state.object as Outcome<T, Goal>
})
