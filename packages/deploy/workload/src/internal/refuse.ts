import { LargeIntegers } from "@kubeverb/core"
import { describeType, isPlain, nearestName, show, toJson } from "@kubeverb/core/internal"
import * as Result from "effect/Result"
import { WorkloadError } from "../WorkloadError.ts"

/** Ends a builder. It must run inside `attempt`. */
export const refuse = (path: string, problem: string): never => {
  throw new WorkloadError({ reason: { _tag: "InvalidInput", path }, message: `${path}: ${problem}` })
}

const asJson = (built: unknown): string => {
  try {
    return toJson(built)
  } catch (error) {
    return refuse("description", (error as Error).message)
  }
}

/** Runs a builder. The round trip through JSON drops what is `undefined`, and shares nothing with the input. */
export const attempt = <A>(build: () => A): Result.Result<A, WorkloadError> => {
  try {
    return Result.succeed(LargeIntegers.parseExactly(asJson(build())) as A)
  } catch (error) {
    if (error instanceof WorkloadError) return Result.fail(error)
    throw error
  }
}

/** The value, which must be an object. */
export const objectAt = <A extends object>(path: string, value: A | undefined): A =>
  isPlain(value) ? (value as A) : refuse(path, `expected an object, but got ${describeType(value)}`)

/** The value, which must be an object with no other fields than these. A misspelt one would be lost without a word. */
export const fieldsAt = <A extends object>(path: string, value: A, fields: ReadonlyArray<keyof A & string>): A => {
  const stray = Object.keys(objectAt(path, value)).find((key) => !fields.some((field) => field === key))
  if (stray === undefined) return value
  const near = nearestName(stray, fields)
  return refuse(
    path,
    `it has no field ${show(stray)}, only ${fields.join(", ")}${near ? `. Did you mean "${near}"?` : ""}`,
  )
}

/** The items of a list that may be left out. */
export const listAt = <A>(path: string, value: ReadonlyArray<A> | undefined = []): ReadonlyArray<A> =>
  Array.isArray(value) ? Array.from<A>(value) : refuse(path, `expected a list, but got ${describeType(value)}`)

/** The value, which must be text. */
export const textAt = (path: string, value: unknown): string =>
  typeof value === "string" && value !== "" ? value : refuse(path, `expected a string, but got ${show(value)}`)

/** The value, which must be a port's number. */
export const portAt = (path: string, value: unknown): number =>
  typeof value === "number" && Number.isInteger(value) && value >= 1 && value <= 65_535
    ? value
    : refuse(path, `expected a port from 1 to 65535, but got ${show(value)}`)
