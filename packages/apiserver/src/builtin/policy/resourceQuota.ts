import type { ResourceQuota, ScopedResourceSelectorRequirement } from "@kubeverb/kinds/core/v1"
import { same } from "../../json.ts"
import { type Errors, invalid, required } from "../FieldError.ts"
import { validateAmount } from "../pod/resources.ts"
import { amount, roundResources } from "../quantity.ts"
import { counted, isQuotaResource, measured, validateStandardName } from "../resourceNames.ts"
import type { Rules } from "../Rules.ts"

const scopes = [
  "Terminating",
  "NotTerminating",
  "BestEffort",
  "NotBestEffort",
  "PriorityClass",
  "CrossNamespacePodAffinity",
  "VolumeAttributesClass",
]

function* validateQuotas(path: string, list: Readonly<Record<string, string | number>> = {}): Errors {
  for (const [name, value] of Object.entries(list)) {
    const field = `${path}[${name}]`
    yield* validateStandardName(field, name)
    if (!name.includes("/") && !isQuotaResource(name))
      yield invalid(field, name, "must be a standard resource for quota")
    yield* validateAmount(field, name, value)
    if (counted.includes(name) && amount(value) % amount(1) !== 0n) yield invalid(field, value, "must be an integer")
  }
}

function* validateScopeSelector({ scopeName, operator, values }: ScopedResourceSelectorRequirement): Errors {
  const path = "spec.scopeSelector.matchExpressions"
  if (!scopes.includes(scopeName)) yield invalid(`${path}.scopeName`, scopeName, "unsupported scope")
  else if (!scopeName.endsWith("Class") && operator !== "Exists")
    yield invalid(`${path}.operator`, operator, `must be 'Exists' when scope is ${scopeName}`)
  if (operator === "In" || operator === "NotIn") {
    if (!values)
      yield required(
        `${path}.values`,
        "must be at least one value when `operator` is 'In' or 'NotIn' for scope selector",
      )
  } else if (operator !== "Exists" && operator !== "DoesNotExist")
    yield invalid(`${path}.operator`, operator, "not a valid selector operator")
  else if (values)
    yield invalid(
      `${path}.values`,
      values,
      "must be no value when `operator` is 'Exist' or 'DoesNotExist' for scope selector",
    )
}

/** The rules of a ResourceQuota. */
export const resourceQuota: Rules<ResourceQuota> = {
  defaults({ spec, status }) {
    for (const list of [spec?.hard, status?.hard, status?.used]) roundResources(list)
  },
  *validate({ spec = {} }, old) {
    yield* validateQuotas("spec.hard", spec.hard)
    for (const requirement of spec.scopeSelector?.matchExpressions ?? []) yield* validateScopeSelector(requirement)
    const own = new Set<string>(spec.scopes)
    if (spec.scopes?.some((scope) => !scopes.includes(scope)))
      yield invalid("spec.scopes", spec.scopes, "unsupported scope")
    const standard = Object.keys(spec.hard ?? {}).filter((name) => counted.includes(name) || measured.test(name))
    for (const scope of own.has("VolumeAttributesClass") ? [] : own) {
      const applies = scope === "BestEffort" ? /^pods$/ : /^pods$|cpu$|memory$/
      if (standard.every((name) => applies.test(name))) continue
      yield invalid("spec.scopes", spec.scopes, "unsupported scope applied to resource")
    }
    if (["Terminating", "BestEffort"].some((scope) => own.has(scope) && own.has(`Not${scope}`))) {
      yield invalid("spec.scopes", spec.scopes, "conflicting scopes")
    }
    if (old && !same([...own].sort(), [...new Set(old.spec?.scopes)].sort())) {
      yield invalid("spec.scopes", spec.scopes, "field is immutable")
    }
  },
  *validateStatus({ status }) {
    yield* validateQuotas("status.hard", status?.hard)
    yield* validateQuotas("status.used", status?.used)
  },
  deleteReturnsObject: true,
}
