import type { ValidatingAdmissionPolicySpec as Spec, Validation } from "@kubeverb/kinds/admissionregistration/v1"
import * as Result from "effect/Result"
import { makeBudget, type Program } from "../../cel/Program.ts"
import { dyn, objectType, type Type } from "../../cel/Type.ts"
import { fail } from "../../cel/values.ts"
import { compileExpression, type Declarations, meetsConditions, requestDeclarations } from "../expressions.ts"
import type { Variables } from "../requestVariables.ts"

type Compiled = Result.Result<Program, string>

/** The expressions of a ValidatingAdmissionPolicy, in the order of its spec. */
export interface CompiledPolicy {
  readonly declarations: Declarations
  readonly variables: ReadonlyArray<{ readonly name: string; readonly program: Compiled }>
  readonly validations: ReadonlyArray<
    Validation & { readonly program: Compiled; readonly messageProgram: Compiled | undefined }
  >
  readonly auditAnnotations: ReadonlyArray<Compiled>
}

/** Compiles a policy. Each of its variables may name those before it. */
export const compilePolicy = (spec: Spec): CompiledPolicy => {
  const declarations = new Map(requestDeclarations)
  const types = new Map<string, Type>()
  if (spec.paramKind) declarations.set("params", dyn)
  declarations.set("variables", objectType(types))
  const variables = (spec.variables ?? []).map(({ name, expression }) => {
    const program = compileExpression(expression, declarations)
    declarations.set("variables", objectType(types.set(name, Result.getOrUndefined(program)?.type ?? dyn)))
    return { name, program }
  })
  const inMessages = new Map([...declarations].filter(([name]) => !name.startsWith("authorizer")))
  return {
    declarations,
    variables,
    validations: (spec.validations ?? []).map((it) => ({
      ...it,
      program: compileExpression(it.expression, declarations, "bool"),
      messageProgram: it.messageExpression ? compileExpression(it.messageExpression, inMessages, "string") : undefined,
    })),
    auditAnnotations: (spec.auditAnnotations ?? []).map((it) =>
      compileExpression(it.valueExpression, declarations, "string", "null"),
    ),
  }
}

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
