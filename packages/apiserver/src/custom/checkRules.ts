import * as Result from "effect/Result"
import { duplicate, type Errors, type FieldError, forbidden, invalid, required } from "../builtin/FieldError.ts"
import { valueOf } from "../cel/fromSchema.ts"
import { type Budget, makeBudget } from "../cel/Program.ts"
import { optional } from "../cel/values.ts"
import { costExceeded } from "../cel/work.ts"
import { at, entry, isRecord, same } from "../json.ts"
import type { OpenApi } from "../schema/Schema.ts"
import { propertyOf } from "./coerce.ts"
import { oldItemIn } from "./validate.ts"
import { type CompiledRule, hasRules, resolveFieldPath, rulesOf } from "./validationRules.ts"

/** A value in a custom resource. */
interface Node {
  readonly schema: OpenApi
  readonly field: string
  readonly value: unknown
  /** What it was before this update, where that can be told. */
  readonly old: unknown
  /** Whether it lies in something that this update leaves as it was. */
  readonly isInUnchanged: boolean
}

type Variables = ReadonlyArray<readonly [string, unknown]>

const nameOf = ({ rule, message }: CompiledRule): string => (message || rule).trim()

const messageOf = (rule: CompiledRule, variables: Variables, budget: Budget): string => {
  const made =
    rule.messageProgram &&
    Result.getOrUndefined(Result.flatMap(rule.messageProgram, (it) => it.evaluate(variables, budget)))
  if (typeof made === "string" && made.trim() && !made.trim().includes("\n") && made.length <= 5120) return made.trim()
  return rule.message ? nameOf(rule) : `failed rule: ${nameOf(rule)}`
}

const violation = ({ schema, field }: Node, { fieldPath = "", reason }: CompiledRule, message: string): FieldError => {
  const path = `${field}${resolveFieldPath(schema, fieldPath) ?? ""}`.replace(/^\./, "") || "<nil>"
  if (reason === "FieldValueRequired") return required(path, message)
  if (reason === "FieldValueForbidden") return forbidden(path, message)
  return reason === "FieldValueDuplicate"
    ? duplicate(path, schema.type ?? "")
    : invalid(path, schema.type ?? "", message)
}

const explain = (problem: string, rule: CompiledRule): string => {
  if (problem === costExceeded) {
    return `'${problem}': no further validation rules will be run due to call cost exceeds limit for rule: ${nameOf(rule)}`
  }
  return problem.startsWith("no such overload")
    ? `'${problem}': call arguments did not match a supported operator, function or macro signature for rule: ${nameOf(rule)}`
    : `${problem} evaluating rule: ${nameOf(rule)}`
}

function* checkOwnRules(node: Node, budget: Budget): Errors {
  const { schema, field, value, old } = node
  const self = valueOf(value, schema)
  for (const rule of rulesOf(schema)) {
    const program = Result.getOrUndefined(rule.program)
    const isTransition = program?.used.has("oldSelf")
    const oldSelf = isTransition && old !== undefined && old !== null ? valueOf(old, schema) : undefined
    if (!program || (isTransition && oldSelf === undefined && !rule.optionalOldSelf)) continue
    const variables: Variables = [
      ["self", self],
      ["oldSelf", rule.optionalOldSelf ? optional(oldSelf) : oldSelf],
    ]
    const result = program.evaluate(variables, budget)
    if (Result.isFailure(result)) {
      yield invalid(field || "<nil>", schema.type ?? "", explain(result.failure, rule))
      if (result.failure === costExceeded) return void (budget.remaining = -1)
    } else if (result.success !== true) {
      const error = violation(node, rule, messageOf(rule, variables, budget))
      yield !isTransition && (node.isInUnchanged || same(value, old)) ? { ...error, isRatcheted: true } : error
    }
  }
}

function* childrenOf({ schema, field, value, old, isInUnchanged }: Node): Iterable<Node> {
  if (Array.isArray(value) && schema.items) {
    const oldItem = oldItemIn(schema, old)
    const shared = { schema: schema.items, isInUnchanged: isInUnchanged || same(value, old) }
    for (const [index, item] of value.entries())
      yield { ...shared, field: `${field}[${index}]`, value: item, old: oldItem(item) }
  }
  if (!isRecord(value)) return
  for (const name of Object.keys(value)) {
    const inner = propertyOf(schema, name)
    const path = entry(schema.properties, name) ? `${field}${field && "."}${name}` : `${field}[${name}]`
    if (inner) yield { schema: inner, field: path, value: value[name], old: at(old, [name]), isInUnchanged }
  }
}

function* checkNode(node: Node, budget: Budget): Errors {
  if (node.value === null || budget.remaining < 0 || !hasRules(node.schema)) return
  if (node.schema["x-kubernetes-validations"]) yield* checkOwnRules(node, budget)
  for (const child of childrenOf(node)) yield* checkNode(child, budget)
}

/** Checks a value against the CEL rules of its schema. */
export const checkRules = (schema: OpenApi, value: unknown, old: unknown): Errors =>
  checkNode({ schema, field: "", value, old, isInUnchanged: false }, makeBudget())

const blocking = /Required|NotSupported|TooLong|TooMany|TypeInvalid/

/** Adds the errors of the CEL rules to those of the rest of the schema, unless those leave the rules unsafe to run. */
export function* thenCheckRules(found: Errors, schema: OpenApi, value: unknown, old: unknown): Errors {
  const errors = [...found]
  yield* errors
  if (!hasRules(schema)) return
  if (!errors.some(({ reason }) => blocking.test(reason))) return yield* checkRules(schema, value, old)
  const why =
    "some validation rules were not checked because the object was invalid; correct the existing errors to complete validation"
  yield invalid("<nil>", null, why)
}
