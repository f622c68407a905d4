import * as Result from "effect/Result"
import { isPlain, isRecord, show } from "../json.ts"
import { isDnsSubdomain } from "../names.ts"

type Term = Result.Result<string, string>

export const labelValue: RegExp = /^(?:[A-Za-z\d](?:[\w.-]{0,61}[A-Za-z\d])?)?$/

export const isLabelKey = (key: string): boolean => {
  const slash = key.indexOf("/")
  const name = key.slice(slash + 1)
  return name !== "" && labelValue.test(name) && (slash < 0 || isDnsSubdomain(key.slice(0, slash)))
}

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

export const labelTerms = (key: string, requirement: unknown): Array<Term> => {
  if (!isLabelKey(key)) return [Result.fail(`${show(key)} cannot be the key of a label`)]
  if (Array.isArray(requirement) && requirement.length > 0 && requirement.every(isRecord)) {
    return requirement.flatMap((each) => labelTerms(key, each))
  }
  const operators = isRecord(requirement) ? Object.entries(requirement) : []
  return operators.length > 0
    ? operators.map(([operator, operand]) => operatorTerm(key, operator, operand))
    : [withValues(key, [requirement], (value) => `${key}=${value}`)]
}

export const fieldTerms = (field: string, requirement: unknown): Array<Term> => {
  if (!/^[\w.-]+$/.test(field)) return [Result.fail(`${show(field)} cannot be the path of a field`)]
  const operator = isRecord(requirement) ? "!=" : "="
  const value = isRecord(requirement) && Object.keys(requirement).length === 1 ? requirement["not"] : requirement
  return typeof value === "string"
    ? [Result.succeed(field + operator + value.replace(/[\\,=]/g, "\\$&"))]
    : [Result.fail(`the field ${show(field)} needs a string, but has ${show(value)}`)]
}

export const format = (selector: unknown, terms: (key: string, requirement: unknown) => Array<Term>): Term => {
  if (typeof selector === "string") return Result.succeed(selector.trim())
  if (!isPlain(selector)) {
    return Result.fail("a selector must be a string or a plain object")
  }
  const all = Result.all(Object.entries(selector).flatMap(([key, requirement]) => terms(key, requirement)))
  return Result.map(all, (parts) => parts.join(","))
}
