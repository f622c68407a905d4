import { KubeError, type Reason } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Result from "effect/Result"
import type { MatcherState } from "vitest"
import { describe, hasFields, isObject, wrongValueError, project, type Verdict } from "./verdict.ts"

const outcomeOf = (state: MatcherState, value: unknown): Result.Result<unknown, unknown> => {
  if (value instanceof Error) return Result.fail(value)
  if (Result.isResult(value)) return value
  if (Exit.isExit(value))
    return Exit.isSuccess(value) ? Result.succeed(value.value) : Result.fail(Cause.squash(value.cause))
  if (Effect.isEffect(value)) throw new TypeError("got an Effect that has not run: use `yield* Effect.exit(effect)`")
  throw wrongValueError(state, "an error, a Result or an Exit", value)
}

export function toFailWith(
  this: MatcherState,
  received: unknown,
  reason: Reason["_tag"],
  fields: object = {},
): Verdict {
  const but = (found: string): Verdict => ({
    pass: false,
    message: () => `expected the call to fail with ${reason}, but ${found}`,
  })
  const outcome = outcomeOf(this, received)
  if (Result.isSuccess(outcome)) {
    const { success } = outcome
    return but(`it succeeded with ${isObject(success) ? describe(success) : this.utils.stringify(success, 2)}`)
  }
  const error = outcome.failure
  if (!KubeError.is(error)) return but(`its error is no KubeError: ${this.utils.stringify(error, 2)}`)
  if (error.reason._tag !== reason) return but(`it failed with ${error.reason._tag}: ${error.message}`)
  const actual = project(error, fields)
  if (!hasFields(this, actual, fields))
    return { ...but(`the error's fields differ: ${error.message}`), actual, expected: fields }
  return { pass: true, message: () => `expected the call not to fail with ${reason}, but it did: ${error.message}` }
}
