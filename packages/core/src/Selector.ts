import * as Result from "effect/Result"
import { isRecord, show } from "./internal/json.ts"
import type { Input } from "./objects.ts"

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

type Term = Result.Result<string, string>

const labelKey = /^(?:[a-z\d](?:[a-z\d.-]{0,251}[a-z\d])?\/)?[A-Za-z\d](?:[\w.-]{0,61}[A-Za-z\d])?$/
const labelValue = /^(?:[A-Za-z\d](?:[\w.-]{0,61}[A-Za-z\d])?)?$/

/** Label selectors have no escapes, so a value that no label could have is refused: it might read as more terms. */
const withValues = (key: string, values: unknown, term: (joined: string) => string): Term => {
  if (!Array.isArray(values) || values.length === 0) return Result.fail(`the label ${show(key)} needs a list of values`)
  const bad = values.findIndex((value) => typeof value !== "string" || !labelValue.test(value))
  return bad < 0
    ? Result.succeed(term(values.join(",")))
    : Result.fail(`the label ${show(key)} cannot have the value ${show(values[bad])}`)
}

const operatorTerm = (key: string, operator: string, operand: unknown): Term => {
  if (operator === "not") return withValues(key, [operand], (value) => `${key}!=${value}`)
  if (operator === "in") return withValues(key, operand, (values) => `${key} in (${values})`)
  if (operator === "notIn") return withValues(key, operand, (values) => `${key} notin (${values})`)
  if (operator === "exists" && typeof operand === "boolean") return Result.succeed(operand ? key : `!${key}`)
  return Result.fail(`the label ${show(key)} needs a string, or one of not, in, notIn and exists`)
}

const labelTerms = (key: string, requirement: unknown): Array<Term> => {
  if (!labelKey.test(key)) return [Result.fail(`${show(key)} cannot be the key of a label`)]
  if (Array.isArray(requirement) && requirement.length > 0 && requirement.every(isRecord)) {
    return requirement.flatMap((each) => labelTerms(key, each))
  }
  const operators = isRecord(requirement) ? Object.entries(requirement) : []
  return operators.length > 0
    ? operators.map(([operator, operand]) => operatorTerm(key, operator, operand))
    : [withValues(key, [requirement], (value) => `${key}=${value}`)]
}

const fieldTerms = (field: string, requirement: unknown): Array<Term> => {
  if (!/^[\w.-]+$/.test(field)) return [Result.fail(`${show(field)} cannot be the path of a field`)]
  const [operator, value] = isRecord(requirement) ? ["!=", requirement["not"]] : ["=", requirement]
  return typeof value === "string"
    ? [Result.succeed(field + operator + value.replace(/[\\,=]/g, "\\$&"))]
    : [Result.fail(`the field ${show(field)} needs a string, but has ${show(value)}`)]
}

const format = (selector: unknown, terms: (key: string, requirement: unknown) => Array<Term>): Term => {
  if (typeof selector === "string") return Result.succeed(selector.trim())
  if (!isRecord(selector) || Symbol.iterator in selector) {
    return Result.fail("a selector must be a string or a plain object")
  }
  const all = Result.all(Object.entries(selector).flatMap(([key, requirement]) => terms(key, requirement)))
  return Result.map(all, (parts) => parts.join(","))
}

/** A label selector as text, or what is wrong with it. An `undefined` value is wrong: without it, more would match. */
export const labels = (selector: Labels): Result.Result<string, string> => format(selector, labelTerms)

/** A field selector as text, or what is wrong with it. */
export const fields = (selector: Fields): Result.Result<string, string> => format(selector, fieldTerms)

const requirementOf = (operator: string | undefined, values: ReadonlyArray<string>): Exclude<Requirement, string> => {
  if (operator === "Exists" || operator === "DoesNotExist") return { exists: operator === "Exists" }
  // An unknown operator becomes an empty list, which `labels` refuses.
  return operator === "NotIn" ? { notIn: values } : { in: operator === "In" ? values : [] }
}

/** The labels that an object's own selector asks for. */
export const fromLabelSelector = ({ matchLabels = {}, matchExpressions = [] }: LabelSelector): Labels => {
  const byKey = new Map<string, Array<Exclude<Requirement, string>>>()
  for (const [key, value] of Object.entries(matchLabels)) byKey.set(key, [{ in: value === undefined ? [] : [value] }])
  for (const { key = "", operator, values = [] } of matchExpressions) {
    byKey.set(key, [...(byKey.get(key) ?? []), requirementOf(operator, values)])
  }
  return Object.fromEntries(byKey)
}
