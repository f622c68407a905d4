// Which requests a webhook or an admission policy is for.
import type { MatchResources, RuleWithOperations } from "@kubeverb/kinds/admissionregistration/v1"
import { each, oneOf } from "../checks.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import { validateSelector } from "../selectors.ts"

type Matching = Pick<MatchResources, "matchPolicy" | "namespaceSelector" | "objectSelector">

/** Fills in the defaults of a webhook's or a policy's selectors, and of its rules. */
export const defaultMatching = (matching: Matching, rules: ReadonlyArray<RuleWithOperations>): void => {
  matching.matchPolicy ??= "Equivalent"
  matching.namespaceSelector ??= {}
  matching.objectSelector ??= {}
  for (const rule of rules) rule.scope ??= "*"
}

/** Checks a webhook's or a policy's selectors. */
export function* validateMatching(field: string, { matchPolicy, namespaceSelector, objectSelector }: Matching): Errors {
  yield* oneOf(`${field}.matchPolicy`, matchPolicy, ["Equivalent", "Exact"])
  yield* validateSelector(`${field}.namespaceSelector`, namespaceSelector)
  yield* validateSelector(`${field}.objectSelector`, objectSelector)
}

const wildcards = { operations: "operations", apiGroups: "API groups", apiVersions: "API versions" } as const

/** Checks one rule. */
export function* validateRule(field: string, rule: RuleWithOperations): Errors {
  for (const name of ["operations", "apiGroups", "apiVersions", "resources"] as const) {
    const values: ReadonlyArray<string> = rule[name] ?? []
    if (values.length === 0) yield required(`${field}.${name}`)
    if (name !== "resources" && values.length > 1 && values.includes("*")) {
      yield invalid(`${field}.${name}`, values, `if '*' is present, must not specify other ${wildcards[name]}`)
    }
    for (const [item, value] of each(`${field}.${name}`, values)) {
      if (name === "operations") yield* oneOf(item, value, ["*", "CONNECT", "CREATE", "DELETE", "UPDATE"])
      else if (name !== "apiGroups" && value === "") yield required(item)
    }
  }
  yield* oneOf(`${field}.scope`, rule.scope, ["*", "Cluster", "Namespaced"])
}
