import type { MatchCondition } from "@kubeverb/kinds/admissionregistration/v1"
import * as Result from "effect/Result"
import { compile, makeBudget, type Program } from "../cel/Program.ts"
import { dyn, objectType, parseTypes, showType, type, type Type } from "../cel/Type.ts"
import { showAggregate } from "../json.ts"
import type { Variables } from "./requestVariables.ts"
// The CEL expressions of admission policies and of match conditions: what they may name, and their compilation.

const fields = (scalars: Readonly<Record<string, string>>, objects: Readonly<Record<string, Type>> = {}): Type =>
  objectType([
    ...Object.entries(scalars).map(([name, text]) => [name, parseTypes(text)[0] ?? dyn] as const),
    ...Object.entries(objects),
  ])

const kind = fields({ group: "string", version: "string", kind: "string" })
const resource = fields({ group: "string", version: "string", resource: "string" })
const userInfo = fields({
  username: "string",
  uid: "string",
  groups: "list<string>",
  extra: "map<string, list<string>>",
})

const request = fields(
  {
    name: "string",
    namespace: "string",
    operation: "string",
    subResource: "string",
    requestSubResource: "string",
    dryRun: "bool",
    options: "dyn",
  },
  { kind, resource, requestKind: kind, requestResource: resource, userInfo },
)

const metadata = fields({
  name: "string",
  generateName: "string",
  namespace: "string",
  labels: "map<string, string>",
  annotations: "map<string, string>",
  UID: "string",
  creationTimestamp: "dyn",
  deletionTimestamp: "dyn",
  deletionGracePeriodSeconds: "int",
  generation: "int",
  resourceVersion: "string",
  finalizers: "list<string>",
})

/** The variables that an expression may name, with their types. */
export type Declarations = ReadonlyMap<string, Type>

/** What every expression may name. A policy adds `params` and `variables`. */
export const requestDeclarations: Declarations = new Map([
  ["object", dyn],
  ["oldObject", dyn],
  ["request", request],
  ["namespaceObject", fields({ spec: "dyn", status: "dyn" }, { metadata })],
  ["authorizer", type("Authorizer")],
  ["authorizer.requestResource", type("ResourceCheck")],
])

/** Compiles an expression whose type must be one of `results`, if any are given. */
export const compileExpression = (
  source: string,
  declarations: Declarations,
  ...results: ReadonlyArray<string>
): Result.Result<Program, string> =>
  compile(source, declarations).pipe(
    Result.mapError((problem) => `compilation failed: ${problem}`),
    Result.flatMap((program) =>
      results.length === 0 || results.includes(program.type.name)
        ? Result.succeed(program)
        : Result.fail(`must evaluate to ${results.join(" or ")} but got ${showType(program.type)}`),
    ),
  )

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
  return problems.length === 0 ? Result.succeed(true) : Result.fail(showAggregate(problems))
}
