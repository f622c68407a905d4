import type { ValidatingAdmissionPolicySpec as Spec } from "@kubeverb/kinds/admissionregistration/v1"
import * as Result from "effect/Result"
import { makeBudget, type Program } from "../../cel/Program.ts"
import { fail } from "../../cel/values.ts"
import { meetsConditions } from "../matchConditions.ts"
import type { Variables } from "../requestVariables.ts"
import { type CompiledPolicy, compilePolicy } from "./compilePolicy.ts"

/** Why a policy objects to a request. */
export interface Violation {
  readonly message: string
  readonly reason?: string | undefined
  /** Whether it refuses the request whatever the binding's `validationActions` are. */
  readonly isAlwaysDenied?: boolean
}

const compiled = new WeakMap<Spec, CompiledPolicy>()

/** What a policy finds wrong with a request, given one value of `params` among the variables. */
export const evaluatePolicy = (spec: Spec, given: Variables): Array<Violation> => {
  const policy = compiled.get(spec) ?? compilePolicy(spec)
  compiled.set(spec, policy)
  const budget = makeBudget()
  const own = new Map<string, unknown>()
  const variables = new Map(given).set("variables", own)
  const evaluate = (program: Result.Result<Program, string>): Result.Result<unknown, string> =>
    Result.flatMap(program, (it) => it.evaluate(variables, budget))
  for (const { name, program } of policy.variables) {
    let result: Result.Result<unknown, string> | undefined
    own.set(name, () =>
      Result.getOrElse((result ??= evaluate(program)), (problem) =>
        fail(`composited variable "${name}" fails to evaluate: ${problem}`),
      ),
    )
  }
  const failed = (message: string): Array<Violation> => (spec.failurePolicy === "Ignore" ? [] : [{ message }])

  const applies = meetsConditions(spec.matchConditions ?? [], variables, policy.declarations)
  if (Result.isFailure(applies)) return failed(applies.failure)
  if (!applies.success) return []
  const violations = policy.validations.flatMap(({ expression, program, message, messageProgram, reason }) => {
    const result = evaluate(program)
    if (Result.isFailure(result)) return failed(`expression '${expression}' resulted in error: ${result.failure}`)
    if (result.success === true) return []
    const made = messageProgram && Result.getOrUndefined(evaluate(messageProgram))
    const own = typeof made === "string" && !made.trim().includes("\n") ? made.trim() : ""
    return [{ message: own || message?.trim() || `failed expression: ${expression.trim()}`, reason }]
  })
  const ofAnnotations = policy.auditAnnotations.flatMap((program, index) => {
    const result = evaluate(program)
    if (Result.isSuccess(result)) return []
    return failed(
      `expression '${spec.auditAnnotations?.[index]?.valueExpression}' resulted in error: ${result.failure}`,
    )
  })
  return [...violations, ...ofAnnotations.map((violation) => ({ ...violation, isAlwaysDenied: true }))]
}
