import type { ValidatingAdmissionPolicySpec as Spec, Validation } from "@kubeverb/kinds/admissionregistration/v1"
import * as Result from "effect/Result"
import type { Program } from "../../cel/Program.ts"
import { dyn, objectType, type Type } from "../../cel/Type.ts"
import { compileExpression, type Declarations, requestDeclarations } from "../expressions.ts"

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
