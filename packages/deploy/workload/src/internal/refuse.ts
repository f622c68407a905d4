import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import { WorkloadError } from "../WorkloadError.ts"

/** Ends a builder. It must run inside `attempt`. */
export const refuse = (path: string, problem: string): never => {
  throw new WorkloadError({ reason: { _tag: "InvalidInput", path }, message: `${path}: ${problem}` })
}

/** Runs a builder. The round trip through JSON drops what is `undefined`, and shares nothing with the input. */
export const attempt = <A>(build: () => A): Result.Result<A, WorkloadError> => {
  try {
    return Result.succeed(JSON.parse(JSON.stringify(build())) as A)
  } catch (error) {
    if (error instanceof WorkloadError) return Result.fail(error)
    throw error
  }
}

/** A value for a message. Objects are not shown, since one may be a Secret. */
export const show = (value: unknown): string => {
  if (typeof value === "string") return JSON.stringify(value.slice(0, 100))
  if (Array.isArray(value)) return "a list"
  return Predicate.isObjectKeyword(value) ? "an object" : String(value)
}

/** The value, which must be an object. */
export const objectAt = <A extends object>(path: string, value: A | undefined): A =>
  Predicate.isObject(value) ? (value as A) : refuse(path, `expected an object, but got ${show(value)}`)

/** The value, which must be an object with no other fields than these. A misspelt one would be lost without a word. */
export const fieldsAt = <A extends object>(path: string, value: A, fields: ReadonlyArray<keyof A & string>): A => {
  const stray = Object.keys(objectAt(path, value)).find((key) => !fields.some((field) => field === key))
  return stray === undefined ? value : refuse(path, `it has no field ${show(stray)}, only ${fields.join(", ")}`)
}

/** The items of a list that may be left out. */
export const listAt = <A>(path: string, value: ReadonlyArray<A> | undefined = []): ReadonlyArray<A> =>
  Array.isArray(value) ? Array.from<A>(value) : refuse(path, `expected a list, but got ${show(value)}`)

/** The value, which must be text. */
export const textAt = (path: string, value: unknown): string =>
  typeof value === "string" && value !== "" ? value : refuse(path, `expected a string, but got ${show(value)}`)

/** The value, which must be a port's number. */
export const portAt = (path: string, value: unknown): number =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= 65_535
    ? value
    : refuse(path, `expected a port from 1 to 65535, but got ${show(value)}`)
