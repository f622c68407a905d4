import type { ValidationRule } from "@kubeverb/kinds/apiextensions/v1"
import * as Predicate from "effect/Predicate"
import { quote, refuse } from "../refuse.ts"

const keys = ["rule", "message", "messageExpression", "reason", "fieldPath", "optionalOldSelf"]

/** CEL rules as a CRD holds them. The server would drop a misspelt key, and with it the message or the option. */
export const celRules = (rules: unknown, path: string): Array<ValidationRule> =>
  [rules].flat().map((rule) => {
    if (!Predicate.isObject(rule)) return refuse(path, 'expected a CEL rule such as { rule: "self.size > 0" }')
    const stray = Object.keys(rule).find((key) => !keys.includes(key))
    if (stray !== undefined) refuse(path, `${quote(stray)} is not a key of a CEL rule, which has ${keys.join(", ")}`)
    if (typeof rule["rule"] !== "string" || rule["rule"].trim() === "") refuse(path, 'a CEL rule needs its "rule"')
    return rule as ValidationRule
  })
