// The rules for the options that verbs and layers share, to spread into `Check.options`.
import * as Result from "effect/Result"
import * as Check from "../Check.ts"
import type * as Verb from "../Verb.ts"

/** Where the kind has namespaces, building the request refuses a malformed one. */
export const place: Check.Rules<Verb.Options> = { namespace: true }

export const write: Check.Rules<Verb.WriteOptions> = { ...place, dryRun: Check.flag, fieldManager: Check.text }

export const collection: Check.Rules<Verb.CollectionOptions> = {
  ...place,
  allNamespaces: Check.flag,
  labels: true,
  fields: true,
}

/** `Http.Tuning`, which every layer that reaches a server takes. The HTTP transport checks the values. */
export const tuning = {
  http2: true,
  compression: true,
  maxResponseBytes: true,
  connectTimeout: true,
  pingInterval: true,
} as const

/** The rule for an option that holds options of its own. */
export const nested =
  (problemWith: (options: unknown) => string | undefined): Check.Rule =>
  (option, value) => {
    const problem = problemWith(value)
    return problem === undefined ? Result.void : Result.fail(`${option}: ${problem}`)
  }

export const fieldValidation: Check.Rule = (option, value) => Check.oneOf(option, value, ["Strict", "Warn", "Ignore"])

export const parameters: Check.Rule = Check.rule(
  (value) =>
    typeof value === "object" &&
    value !== null &&
    !(value instanceof Promise) &&
    (!Array.isArray(value) || value.every(Array.isArray)),
  "an object, or pairs such as a URLSearchParams or a Headers",
)

/** The check for a verb whose only option is `namespace`. */
export const placeProblem: (options: unknown) => string | undefined = Check.options<Verb.Options>(place)
