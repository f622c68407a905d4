import type { MatchCondition } from "@kubeverb/kinds/admissionregistration/v1"
import * as Result from "effect/Result"
import { makeBudget, type Program } from "../cel/Program.ts"
import { compileExpression, type Declarations, requestDeclarations } from "./expressions.ts"
import type { Variables } from "./requestVariables.ts"

const programs = new WeakMap<MatchCondition, Result.Result<Program, string>>()

/** Whether a request meets all the match conditions of a webhook or a policy. An error counts only if none is false. */
export const meetsConditions = (
  conditions: ReadonlyArray<MatchCondition>,
  variables: Variables,
  declarations: Declarations = requestDeclarations,
): Result.Result<boolean, string> => {
  const budget = makeBudget()
  const problems = [] as Array<string>
  for (const condition of conditions) {
    const program = programs.get(condition) ?? compileExpression(condition.expression, declarations, "bool")
    programs.set(condition, program)
    const result = Result.flatMap(program, ({ evaluate }) => evaluate(variables, budget))
    if (Result.isFailure(result))
      problems.push(`expression '${condition.expression}' resulted in error: ${result.failure}`)
    else if (result.success === false) return Result.succeed(false)
  }
  if (problems.length === 0) return Result.succeed(true)
  return Result.fail(problems.length === 1 ? problems.join() : `[${problems.join(", ")}]`)
}
