// Checks of options. Each returns the value, or a sentence that names the option, to put in the package's own error.
import * as Duration from "effect/Duration"
import * as Option from "effect/Option"
import * as Result from "effect/Result"
import { describeType, isRecord, show } from "./internal/json.ts"
import { nearestName } from "./internal/nearestName.ts"

/** The range of a duration. */
export interface DurationRange {
  /** By default, anything above zero. `0` allows zero too. */
  readonly min?: Duration.Input | undefined
  /** By default there is none, and `Infinity` passes. */
  readonly max?: Duration.Input | undefined
}

const format = (input: Duration.Input): string => Duration.format(Duration.fromInputUnsafe(input))

const units = /^(?:week|day|hour|minute|(?:milli|micro|nano)?second)s$/

/** Effect takes NaN, and an object with a misspelt unit, for no time at all. */
const readsAsZero = (input: unknown): boolean =>
  Number.isNaN(input) ||
  (isRecord(input) &&
    !Duration.isDuration(input) &&
    !(Object.keys(input).length > 0 && Object.keys(input).every((key) => units.test(key))))

/** A duration in milliseconds. */
export const duration = (option: string, input: unknown, range: DurationRange = {}): Result.Result<number, string> => {
  const { min, max } = range
  const parsed = readsAsZero(input) ? Option.none() : Duration.fromInput(input as Duration.Input)
  const millis = Option.match(parsed, { onNone: () => Number.NaN, onSome: Duration.toMillis })
  const isLongEnough = min === undefined ? millis > 0 : millis >= Duration.toMillis(min)
  if (isLongEnough && (max === undefined || millis <= Duration.toMillis(max))) return Result.succeed(millis)
  const lower = min === undefined ? "above zero" : min === 0 ? "of zero or more" : `of at least ${format(min)}`
  const upper = max === undefined ? "" : ` and at most ${format(max)}`
  return Result.fail(`${option} must be a duration ${lower}${upper}, such as "30 seconds", but is ${show(input)}`)
}

/** A whole number, by default from 1 up. `Infinity` passes only if it is given as `max`. */
export const integer = (
  option: string,
  value: unknown,
  range: { readonly min?: number | undefined; readonly max?: number | undefined } = {},
): Result.Result<number, string> => {
  const { min = 1, max = Number.MAX_SAFE_INTEGER } = range
  if (typeof value === "number" && value === Math.floor(value) && value >= min && value <= max) {
    return Result.succeed(value)
  }
  const bounds = max < Number.MAX_SAFE_INTEGER ? `from ${min} to ${max}` : `of ${min} or more`
  return Result.fail(`${option} must be a whole number ${bounds}, but is ${show(value)}`)
}

/** One of a few values. An option that is left out passes. */
export const oneOf = <const A>(
  option: string,
  value: unknown,
  allowed: ReadonlyArray<A>,
): Result.Result<A | undefined, string> =>
  value === undefined || allowed.includes(value as A)
    ? Result.succeed(value as A | undefined)
    : Result.fail(`${option} must be one of ${allowed.map(show).join(", ")}, but is ${show(value)}`)

/** `true` or `false`. An option that is left out passes. The text `"false"` would count as true. */
export const flag = (option: string, value: unknown): Result.Result<boolean | undefined, string> =>
  oneOf(option, value ?? undefined, [true, false])

/** Text that is not empty, as a variable that was never set may be. An option that is left out passes. */
export const text = (option: string, value: unknown): Result.Result<void, string> => {
  if (value === undefined || (typeof value === "string" && value !== "")) return Result.void
  return Result.fail(
    value === "" ? `${option} is empty: give it a value, or leave it out` : `${option} must be a string`,
  )
}

/** A function. An option that is left out passes. */
export const callback = (option: string, value: unknown): Result.Result<void, string> =>
  value === undefined || typeof value === "function"
    ? Result.succeed(undefined)
    : Result.fail(`${option} must be a function, but is ${show(value)}`)

/** What is wrong with the first option that failed its check, if any did. */
export const firstProblem = (...checks: ReadonlyArray<Result.Result<unknown, string>>): string | undefined =>
  checks.find(Result.isFailure)?.failure

/** Checks the value of an option that was given. `flag`, `text`, `callback`, `integer` and `duration` are rules. */
export type Rule = (option: string, value: unknown) => Result.Result<unknown, string>

/** One rule for each option of `Options`, or of any member of that union. `true` leaves the value to a later check. */
export type Rules<Options> = { readonly [Name in Options extends unknown ? keyof Options : never]: Rule | true }

/** A rule from a predicate. `expected` completes "OPTION must be …". The value is not quoted, so it may be a secret. */
export const rule =
  (isValid: (value: unknown) => boolean, expected: string): Rule =>
  (option, value) =>
    isValid(value) ? Result.void : Result.fail(`${option} must be ${expected}`)

/**
 * Builds the check of a function's options, which returns what is wrong with them, if anything. It refuses an option
 * that it does not know, and suggests the nearest name. The compiler requires exactly the options of `Options`.
 *
 * @example
 * ```ts
 * import { Check } from "kubeverb/core"
 *
 * const problemWith = Check.options<{ dryRun?: boolean; tries?: number }>({ dryRun: Check.flag, tries: Check.integer })
 * problemWith({ dryrun: true }) // '"dryrun" is not one of the options dryRun, tries. Did you mean "dryRun"?'
 * ```
 */
export const options = <Options>(rules: Rules<Options>): ((options: unknown) => string | undefined) => {
  const byName = new Map<string, Rule | true>(Object.entries(rules))
  return (given) => {
    if (given === undefined) return undefined
    // The value is not quoted: it may be a token that was passed in place of the options.
    if (!isRecord(given) || Symbol.iterator in given || given instanceof Promise)
      return `expected an object of options, but got ${describeType(given)}`
    for (const name in given) {
      const check = byName.get(name)
      if (check === undefined) return unknownOption(name, [...byName.keys()])
      if (check === true || given[name] === undefined) continue
      const result = check(name, given[name])
      if (Result.isFailure(result)) return result.failure
    }
    return undefined
  }
}

const unknownOption = (name: string, names: ReadonlyArray<string>): string => {
  const near = nearestName(name, names)
  const suggestion = near === undefined ? "" : `. Did you mean "${near}"?`
  return `${show(name)} is not one of the options ${names.join(", ")}${suggestion}`
}
