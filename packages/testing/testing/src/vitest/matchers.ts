import { KubeError, ManagedFields, ObjectRef, type Reason } from "@kubeverb/core"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Result from "effect/Result"
import type { MatcherState } from "vitest"
import { describe, hasFields, indented, isObject, project, type Verdict, wrongValueError } from "./verdict.ts"

export function toHaveObject(this: MatcherState, objects: unknown, name: string, fields?: object): Verdict {
  if (!Array.isArray(objects) || !objects.every(isObject))
    throw wrongValueError(this, "an array of Kubernetes objects", objects)
  const named = objects.filter(({ metadata }) => metadata.name === name || ObjectRef.key(metadata) === name)
  const match = named.find((object) => fields === undefined || hasFields(this, object, fields))
  if (match !== undefined) {
    return { pass: true, message: () => `expected ${describe(match)} not to ${fields ? "have these fields" : "exist"}` }
  }
  const [nearest] = named
  if (nearest === undefined) {
    const others = objects.length === 0 ? "there are no objects" : `there are only:${indented(objects.map(describe))}`
    return { pass: false, message: () => `expected an object called "${name}", but ${others}` }
  }
  const message = (): string => `${describe(nearest)} exists, but its fields differ`
  return { pass: false, message, actual: project(nearest, fields), expected: fields }
}

const quoted = (names: ReadonlyArray<string>): string => [...new Set(names)].map((name) => `"${name}"`).join(" and ")

export function toHaveFieldOwner(this: MatcherState, object: unknown, field: string, manager: string): Verdict {
  if (!isObject(object) || !object.metadata.managedFields)
    throw wrongValueError(this, "an object with managedFields", object)
  const path = field.startsWith(".") ? field : `.${field}`
  const claims = object.metadata.managedFields.flatMap((entry) =>
    ManagedFields.paths(ManagedFields.fieldsOf(entry)).map((owned) => ({ owner: entry.manager ?? "", owned })),
  )
  const owners = claims.filter(({ owned }) => owned === path).map(({ owner }) => owner)
  const subject = `${path} of ${describe(object)}`
  if (owners.includes(manager)) return { pass: true, message: () => `expected "${manager}" not to own ${subject}` }
  const found =
    owners.length > 0
      ? `it is owned by ${quoted(owners)}`
      : `nobody does. The owned fields are:${indented(claims.map(({ owner, owned }) => `${owned} ("${owner}")`))}`
  return { pass: false, message: () => `expected "${manager}" to own ${subject}, but ${found}` }
}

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
