import type { MatchCondition, ValidatingAdmissionPolicySpec as Spec } from "@kubeverb/kinds/admissionregistration/v1"
import * as Result from "effect/Result"
import { compileExpression, type Declarations, requestDeclarations } from "../../admission/expressions.ts"
import { compilePolicy } from "../../admission/policy/evaluatePolicy.ts"
import { each, formatted, oneOf, present, repeats } from "../checks.ts"
import { duplicate, type Errors, invalid, required, tooMany } from "../FieldError.ts"
import { qualifiedName } from "../formats.ts"
// Checks the CEL expressions of webhooks and admission policies.

const compiles = (field: string, source: string, program: Result.Result<unknown, string> | undefined): Errors => {
  if (!source.trim()) return [required(field, "expression is not specified")]
  return program && Result.isFailure(program) ? [invalid(field, source, program.failure)] : []
}

/** Checks the match conditions of a webhook or a policy. */
export function* validateConditions(
  path: string,
  conditions: ReadonlyArray<MatchCondition> = [],
  declarations: Declarations = requestDeclarations,
): Errors {
  const isRepeat = repeats()
  if (conditions.length > 64) yield tooMany(path, conditions.length, 64)
  for (const [field, { name, expression }] of each(path, conditions)) {
    if (!expression.trim()) yield required(`${field}.expression`)
    else yield* compiles(`${field}.expression`, expression, compileExpression(expression, declarations, "bool"))
    yield* present(`${field}.name`, name, qualifiedName)
    if (name && isRepeat(name)) yield duplicate(`${field}.name`, name)
  }
}

/** Checks all the expressions of a policy. */
export function* validateExpressions(spec: Spec): Errors {
  const { declarations, variables, validations, auditAnnotations } = compilePolicy(spec)
  yield* validateConditions(
    "spec.matchConditions",
    spec.matchConditions,
    new Map([...declarations].filter(([name]) => name !== "variables")),
  )
  for (const [index, [field, { name, expression }]] of each("spec.variables", spec.variables).entries()) {
    yield* present(`${field}.name`, name.trim(), (it) =>
      /^[_a-z]\w*$/i.test(it) ? [] : ["must be a valid CEL identifier"],
    )
    yield* compiles(`${field}.expression`, expression, variables[index]?.program)
  }
  for (const [field, { expression, program, message, messageExpression, messageProgram, reason }] of each(
    "spec.validations",
    validations,
  )) {
    yield* compiles(`${field}.expression`, expression, program)
    if (messageExpression) yield* compiles(`${field}.messageExpression`, messageExpression, messageProgram)
    if (message && !message.trim()) yield invalid(`${field}.message`, message, "must be non-empty if specified")
    else if (message?.trim().includes("\n")) yield invalid(`${field}.message`, message, "must not contain line breaks")
    yield* oneOf(`${field}.reason`, reason, ["Forbidden", "Invalid", "RequestEntityTooLarge"])
  }
  const isRepeat = repeats()
  for (const [index, [field, { key, valueExpression }]] of each(
    "spec.auditAnnotations",
    spec.auditAnnotations,
  ).entries()) {
    yield* formatted(`${field}.key`, `policy/${key}`, qualifiedName)
    yield* compiles(`${field}.valueExpression`, valueExpression, auditAnnotations[index])
    if (isRepeat(key)) yield duplicate(`${field}.key`, key)
  }
}
