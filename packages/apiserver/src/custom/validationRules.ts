import type { ValidationRule } from "@kubeverb/kinds/apiextensions/v1"
import type * as Result from "effect/Result"
import { typeOf } from "../cel/fromSchema.ts"
import { compile, type Program } from "../cel/Program.ts"
import { dyn, type } from "../cel/Type.ts"
import { entry } from "../json.ts"
import type { OpenApi } from "../schema/Schema.ts"
import { propertyOf } from "./coerce.ts"
// The `x-kubernetes-validations` of a CRD's schema, compiled.

/** A rule with its compiled expressions. */
export interface CompiledRule extends ValidationRule {
  readonly program: Result.Result<Program, string>
  readonly messageProgram: Result.Result<Program, string> | undefined
}

const compiled = new WeakMap<OpenApi, ReadonlyArray<CompiledRule>>()

/** The rules that stand on one node of a schema. */
export const rulesOf = (schema: OpenApi): ReadonlyArray<CompiledRule> => {
  const rules =
    compiled.get(schema) ??
    schema["x-kubernetes-validations"]?.map((rule): CompiledRule => {
      const self = typeOf(schema) ?? dyn
      const variables = new Map([
        ["self", self],
        ["oldSelf", rule.optionalOldSelf ? type("optional", self) : self],
      ])
      const messageProgram = rule.messageExpression ? compile(rule.messageExpression, variables) : undefined
      return { ...rule, program: compile(rule.rule, variables), messageProgram }
    })
  if (rules) compiled.set(schema, rules)
  return rules ?? []
}

const ruled = new WeakMap<OpenApi, boolean>()

/** Whether a schema, or any within it, has a rule. */
export const hasRules = (schema: OpenApi): boolean => {
  const { properties = {}, items, additionalProperties, "x-kubernetes-validations": own = [] } = schema
  const found =
    ruled.get(schema) ??
    (own.length > 0 ||
      [...Object.values(properties), items, additionalProperties].some((it) => typeof it === "object" && hasRules(it)))
  ruled.set(schema, found)
  return found
}

/** The root of a schema as its rules see it: a resource, with a `kind` and a name. */
export const asResource = (root: OpenApi): OpenApi => ({ ...root, "x-kubernetes-embedded-resource": true })

/** What a rule's `fieldPath`, such as `.a['b.c']`, adds to the path of an error. `undefined` if it names no field. */
export const resolveFieldPath = (schema: OpenApi, fieldPath: string): string | undefined => {
  let node: OpenApi | undefined = schema
  let path = ""
  let read = 0
  for (const [step, plain, quoted = ""] of fieldPath.matchAll(/\.([^.[\]]+)|\['((?:[^'\\]|\\.)*)'\]/gy)) {
    const name = plain ?? quoted.replace(/\\(.)/g, "$1")
    path += entry(node?.properties, name) ? `.${name}` : `[${name}]`
    node &&= propertyOf(node, name)
    read += step.length
  }
  return node && read === fieldPath.length ? path : undefined
}
