import * as Result from "effect/Result"
import * as Check from "./Check.ts"
import { type FieldRequirement, meetsField, readFields } from "./internal/selector/fields.ts"
import { fieldTerms, format, labelTerms } from "./internal/selector/format.ts"
import { type LabelRequirement, meetsLabel, readLabels, validateLabels } from "./internal/selector/labels.ts"
import type { Input, KubeObject } from "./objects.ts"

export type { FieldRequirement, LabelRequirement }

/** What one label must be. */
export type Requirement =
  | string
  | { readonly not: string }
  | { readonly in: ReadonlyArray<string> }
  | { readonly notIn: ReadonlyArray<string> }
  | { readonly exists: boolean }

/** A label selector: `{ app: "web", tier: { in: ["a", "b"] } }`, or kubectl's syntax, which is sent as it is. */
export type Labels = string | Readonly<Record<string, Requirement | ReadonlyArray<Exclude<Requirement, string>>>>

/** A field selector: `{ "status.phase": { not: "Failed" } }`, or kubectl's syntax, which is sent as it is. */
export type Fields = string | Readonly<Record<string, string | { readonly not: string }>>

/** A selector as objects hold one, such as a Deployment's `spec.selector`. */
export type LabelSelector = Input<{
  matchLabels: Record<string, string>
  matchExpressions: Array<{ key: string; operator: string; values: Array<string> }>
}>

/** A label selector as text, or what is wrong with it. An `undefined` value is wrong: without it, more would match. */
export const labels = (selector: Labels): Result.Result<string, string> => format(selector, labelTerms)

/** A field selector as text, or what is wrong with it. */
export const fields = (selector: Fields): Result.Result<string, string> => format(selector, fieldTerms)

/** The requirements of a label selector, or what is wrong with its syntax, in the server's words. */
export const parseLabels = (selector: Labels): Result.Result<ReadonlyArray<LabelRequirement>, string> =>
  Result.flatMap(labels(selector), readLabels)

/** The requirements of a field selector, or what is wrong with its syntax, in the server's words. */
export const parseFields = (selector: Fields): Result.Result<ReadonlyArray<FieldRequirement>, string> =>
  Result.flatMap(fields(selector), readFields)

/** Whether an object's labels meet all the requirements. */
export const matchesLabels = (
  requirements: ReadonlyArray<LabelRequirement>,
  objectLabels: Readonly<Record<string, string>> | undefined,
): boolean => requirements.every((requirement) => meetsLabel(requirement, objectLabels))

interface Selectors {
  readonly labels?: Labels | undefined
  readonly fields?: Fields | undefined
}

const problemWith = Check.options<Selectors>({ labels: true, fields: true })

/**
 * A test of whether a list with these selectors would hold an object, or what is wrong with them. A field is read at
 * its path in the object, and counts as `""` if it is absent. Unlike the server, it takes any field.
 */
export const matcher = (
  selectors: Selectors,
): Result.Result<(object: Pick<KubeObject, "metadata">) => boolean, string> => {
  const problem = problemWith(selectors)
  if (problem !== undefined) return Result.fail(problem)
  return Result.map(
    Result.all([
      Result.flatMap(parseLabels(selectors.labels ?? ""), validateLabels),
      parseFields(selectors.fields ?? ""),
    ]),
    ([byLabel, byField]) =>
      (object) =>
        matchesLabels(byLabel, object.metadata.labels) &&
        byField.every((requirement) => meetsField(requirement, object)),
  )
}

const requirementOf = (operator: string | undefined, values: ReadonlyArray<string>): Exclude<Requirement, string> => {
  if (operator === "Exists" || operator === "DoesNotExist") return { exists: operator === "Exists" }
  // An unknown operator becomes an empty list, which `labels` refuses.
  return operator === "NotIn" ? { notIn: values } : { in: operator === "In" ? values : [] }
}

/** The labels that an object's own selector asks for. Any other key is a label, as in a Service's selector. */
export const fromLabelSelector = ({ matchLabels = {}, matchExpressions = [], ...plain }: LabelSelector): Labels => {
  const byKey = new Map<string, Array<Exclude<Requirement, string>>>()
  for (const [key, value] of Object.entries(matchLabels)) byKey.set(key, [{ in: value === undefined ? [] : [value] }])
  for (const { key = "", operator, values = [] } of matchExpressions) {
    byKey.set(key, [...(byKey.get(key) ?? []), requirementOf(operator, values)])
  }
  // A misspelt `matchLabels` is then a label whose value `labels` refuses. Passed over, it would select everything.
  return { ...Object.fromEntries(byKey), ...plain }
}
