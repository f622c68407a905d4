// Checks the CEL rules in a CRD's schema: that they compile, and that they cannot cost too much.
import * as Result from "effect/Result"
import { leastBytes, typeOf } from "../../cel/fromSchema.ts"
import { asResource, type CompiledRule, hasRules, resolveFieldPath, rulesOf } from "../../custom/validationRules.ts"
import * as limits from "../../limits.ts"
import type { OpenApi } from "../../schema/Schema.ts"
import { each, oneOf } from "../checks.ts"
import { type Errors, forbidden, invalid, required, wrong } from "../FieldError.ts"
import { children } from "./structural.ts"

const ruleLimit = 10_000_000
const schemaLimit = 100_000_000

/** A node of a schema. */
interface Node {
  readonly path: string
  readonly schema: OpenApi
  /** How many values it can have in one object, unless a list or a map above it has no bound. */
  readonly count: number | undefined
  /** The path of a list above it whose old items cannot be paired with the new. */
  readonly unpaired: string | undefined
}

type Costs = Array<readonly [field: string, cost: number]>

const overBudget = (field: string, what: string, cost: number, limit: number): Errors => {
  if (cost <= limit) return []
  const times = cost / limit
  const factor = times > 100 ? "more than 100" : times.toFixed(times < 1.5 ? 6 : 1)
  const advice =
    "try simplifying the rule, or adding maxItems, maxProperties, and maxLength where arrays, maps, and strings are declared"
  return [forbidden(field, `${what} exceeds budget by factor of ${factor}x (${advice})`)]
}

function* checkFields(
  path: string,
  schema: OpenApi,
  { rule, message, messageExpression, reason, fieldPath }: CompiledRule,
): Errors {
  if (!rule.trim()) yield required(`${path}.rule`, "rule is not specified")
  else if (message && !message.trim()) yield invalid(`${path}.message`, message, "must be non-empty if specified")
  else if (message?.trim().includes("\n")) yield invalid(`${path}.message`, message, "must not contain line breaks")
  else if (rule.trim().includes("\n") && !message && !messageExpression) {
    yield required(`${path}.message`, "message must be specified if rule contains line breaks")
  }
  if (messageExpression && !messageExpression.trim()) {
    yield required(`${path}.messageExpression`, "messageExpression must be non-empty if specified")
  }
  yield* oneOf(`${path}.reason`, reason, [
    "FieldValueDuplicate",
    "FieldValueForbidden",
    "FieldValueInvalid",
    "FieldValueRequired",
  ])
  if (fieldPath && resolveFieldPath(schema, fieldPath) === undefined)
    yield invalid(`${path}.fieldPath`, fieldPath, "must be a valid path")
}

function* checkExpressions(path: string, node: Node, rule: CompiledRule, costs: Costs): Errors {
  const { program, messageProgram, optionalOldSelf } = rule
  const field = `${path}.rule`
  const messageField = `${path}.messageExpression`
  const isTransition = Result.isSuccess(program) && program.success.used.has("oldSelf")
  if (optionalOldSelf !== undefined && !isTransition) {
    yield invalid(`${path}.optionalOldSelf`, optionalOldSelf, "may not be set if oldSelf is not used in rule")
  }
  if (Result.isFailure(program)) return yield invalid(field, rule.rule, `compilation failed: ${program.failure}`)
  if (program.success.type.name !== "bool")
    return yield invalid(field, rule.rule, "cel expression must evaluate to a bool")
  const cost = program.success.cost * (node.count ?? Math.floor(limits.bodyBytes / (leastBytes(node.schema) + 1)))
  costs.push([field, cost])
  yield* overBudget(field, "estimated rule cost", cost, ruleLimit)
  if (isTransition && node.unpaired) {
    yield invalid(
      field,
      rule.rule,
      `oldSelf cannot be used on the uncorrelatable portion of the schema within ${node.unpaired}`,
    )
  }
  if (!messageProgram) return
  if (Result.isFailure(messageProgram))
    yield wrong(messageField, `messageExpression compilation failed: ${messageProgram.failure}`)
  else if (messageProgram.success.type.name !== "string")
    yield wrong(messageField, "messageExpression must evaluate to a string")
  else {
    costs.push([messageField, messageProgram.success.cost])
    yield* overBudget(messageField, "estimated messageExpression cost", messageProgram.success.cost, ruleLimit)
  }
}

function* checkNode(node: Node, costs: Costs): Errors {
  const { path, schema, count } = node
  if (!hasRules(schema)) return
  const isList = schema.type === "array"
  const bound = isList ? schema.maxItems : typeof schema.additionalProperties === "object" ? schema.maxProperties : 1
  const inner = {
    count: count === undefined || bound === undefined ? undefined : count * bound,
    unpaired: node.unpaired ?? (isList && schema["x-kubernetes-list-type"] !== "map" ? path : undefined),
  }
  for (const [field, child] of children(path, schema)) yield* checkNode({ ...inner, path: field, schema: child }, costs)

  const rules = each(`${path}.x-kubernetes-validations`, rulesOf(schema))
  const malformed = rules.flatMap(([field, rule]) => [...checkFields(field, schema, rule)])
  if (malformed.length > 0 || rules.length === 0) return yield* malformed
  if (!typeOf(schema)) {
    const message = "Internal error: internal error: rule declared on schema that does not support validation rules"
    return yield { reason: "InternalError", field: `${path}.x-kubernetes-validations`, message }
  }
  for (const [field, rule] of rules) yield* checkExpressions(field, node, rule, costs)
}

/** Checks every rule in a structural schema. */
export function* validateRules(path: string, root: OpenApi): Errors {
  const costs: Costs = []
  yield* checkNode({ path, schema: asResource(root), count: 1, unpaired: undefined }, costs)
  const total = costs.reduce((sum, [, cost]) => sum + cost, 0)
  if (total <= schemaLimit) return
  for (const [field, cost] of costs.sort(([, left], [, right]) => right - left).slice(0, 4)) {
    if (cost >= schemaLimit / 100)
      yield forbidden(
        field,
        "contributed to estimated rule cost total exceeding cost limit for entire OpenAPIv3 schema",
      )
  }
  yield* overBudget(
    path,
    "x-kubernetes-validations estimated rule cost total for entire OpenAPIv3 schema",
    total,
    schemaLimit,
  )
}
