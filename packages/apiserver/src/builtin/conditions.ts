import type { Condition } from "@kubeverb/kinds/meta/v1"
import { each, formatted, nonNegative, oneOf, present, repeats } from "./checks.ts"
import { duplicate, type Errors, required } from "./FieldError.ts"
import { type Format, qualifiedName } from "./formats.ts"

const reasonFormat: Format = (reason) =>
  /^[A-Za-z](?:[\w,:]*\w)?$/.test(reason)
    ? []
    : [
        "a condition reason must start with alphabetic character, optionally followed by alphanumeric characters or '_,:'",
      ]

/** Checks a list of the standard `Condition`, in the few kinds whose server does. */
export function* validateConditions(path: string, conditions: ReadonlyArray<Condition> | undefined): Errors {
  const isRepeat = repeats()
  for (const [field, { type, status, reason, lastTransitionTime, observedGeneration }] of each(path, conditions)) {
    if (isRepeat(type)) yield duplicate(`${field}.type`, type)
    yield* formatted(`${field}.type`, type, qualifiedName)
    yield* oneOf(`${field}.status`, status, ["False", "True", "Unknown"])
    yield* nonNegative(`${field}.observedGeneration`, observedGeneration)
    if (!lastTransitionTime) yield required(`${field}.lastTransitionTime`)
    yield* present(`${field}.reason`, reason, reasonFormat)
  }
}
