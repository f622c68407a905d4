import type {
  MatchResources,
  ParamRef,
  ValidatingAdmissionPolicy as Policy,
  ValidatingAdmissionPolicyBinding as Binding,
} from "@kubeverb/kinds/admissionregistration/v1"
import { isEmpty } from "../../json.ts"
import { allFormatted, chosen, each, formatted, needs, oneOf, present, unique, validateConditions } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dns1035Label, dnsSubdomain, pathSegment } from "../formats.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { validateSelector } from "../selectors.ts"
import { validateExpressions } from "./expressions.ts"
import { defaultMatching, validateMatching, validateRule } from "./matching.ts"

const defaultMatch = (match: MatchResources | undefined): void => {
  if (match) defaultMatching(match, [...(match.resourceRules ?? []), ...(match.excludeResourceRules ?? [])])
}

function* validateMatch(path: string, match: MatchResources = {}): Errors {
  yield* validateMatching(path, match)
  for (const name of ["resourceRules", "excludeResourceRules"] as const) {
    for (const [field, rule] of each(`${path}.${name}`, match[name])) {
      yield* validateRule(field, rule)
      yield* unique(`${field}.resourceNames`, rule.resourceNames)
      yield* allFormatted(`${field}.resourceNames`, rule.resourceNames, pathSegment)
    }
  }
}

/** The rules of a ValidatingAdmissionPolicy. */
export const admissionPolicy: Rules<Policy> = {
  defaults({ spec = {} }) {
    spec.failurePolicy ??= "Fail"
    defaultMatch(spec.matchConstraints)
  },
  raisesGeneration: specChanged,
  *validate({ spec = {} }) {
    const { failurePolicy, paramKind, matchConstraints, validations, auditAnnotations } = spec
    yield* oneOf("spec.failurePolicy", failurePolicy, ["Fail", "Ignore"])
    if (paramKind) {
      yield* present("spec.paramKind.apiVersion", paramKind.apiVersion, (it) =>
        dns1035Label(it.slice(it.indexOf("/") + 1)),
      )
      yield* present("spec.paramKind.kind", paramKind.kind, (it) => dns1035Label(it.toLowerCase()))
    }
    yield* validateMatch("spec.matchConstraints", matchConstraints)
    if (!matchConstraints) yield required("spec.matchConstraints")
    else if (isEmpty(matchConstraints.resourceRules)) yield required("spec.matchConstraints.resourceRules")
    for (const name of isEmpty(validations) && isEmpty(auditAnnotations) ? ["validations", "auditAnnotations"] : []) {
      yield required(`spec.${name}`, "validations or auditAnnotations must contain at least one item")
    }
    yield* validateExpressions(spec)
  },
  *validateStatus({ status }) {
    yield* validateConditions("status.conditions", status?.conditions)
    for (const warning of each("status.typeChecking.expressionWarnings", status?.typeChecking?.expressionWarnings))
      yield* needs(...warning, "fieldRef", "warning")
  },
  needsResourceVersion: true,
  takesBareFinalizers: true,
}

function* validateParamRef(path: string, { name, selector, parameterNotFoundAction }: ParamRef): Errors {
  yield* formatted(`${path}.name`, name, pathSegment)
  yield* validateSelector(`${path}.selector`, selector)
  if (!name && !selector) yield required(path, "one of name or selector must be specified")
  for (const key of name && selector ? ["name", "selector"] : [])
    yield forbidden(`${path}.${key}`, "name and selector are mutually exclusive")
  yield* chosen(`${path}.parameterNotFoundAction`, parameterNotFoundAction, ["Deny", "Allow"])
}

/** The rules of a ValidatingAdmissionPolicyBinding. */
export const admissionPolicyBinding: Rules<Binding> = {
  defaults: ({ spec }) => defaultMatch(spec?.matchResources),
  raisesGeneration: specChanged,
  *validate({ spec: { policyName, paramRef, matchResources, validationActions: actions = [] } = {} }) {
    yield* present("spec.policyName", policyName, dnsSubdomain)
    if (paramRef) yield* validateParamRef("spec.paramRef", paramRef)
    yield* validateMatch("spec.matchResources", matchResources)
    const path = "spec.validationActions"
    for (const [field, action] of each(path, actions)) yield* oneOf(field, action, ["Audit", "Deny", "Warn"])
    yield* unique(path, actions)
    if (actions.includes("Deny") && actions.includes("Warn")) {
      const why = "repeating the same validation failure information in the API response and headers serves no purpose"
      yield invalid(path, actions, `must not contain both Deny and Warn (${why})`)
    }
    if (actions.length === 0) yield required(path, "at least one validation action is required")
  },
  needsResourceVersion: true,
  takesBareFinalizers: true,
}
