import type { FlowSchema, FlowSchemaCondition, PolicyRulesWithSubjects, Subject } from "@kubeverb/kinds/flowcontrol/v1"
import { isEmpty } from "../../json.ts"
import { between, each, formatted, oneOf, present, uniqueBy } from "../checks.ts"
import { type Errors, invalid, notSupported, required } from "../FieldError.ts"
import { dnsLabel, dnsSubdomain } from "../formats.ts"
import { type Rules, specChanged } from "../Rules.ts"

const verbs = ["create", "delete", "deletecollection", "get", "list", "patch", "proxy", "update", "watch"]

function* validateList(field: string, values: ReadonlyArray<string> | undefined): Errors {
  if (!values?.length) yield required(field, "must contain at least one value")
  else if (values.length > 1 && values.includes("*"))
    yield invalid(field, values, "if '*' is present, must not specify other values")
  else if (field.endsWith(".verbs") && values.some((it) => it !== "*" && !verbs.includes(it)))
    yield notSupported(field, values, verbs)
}

function* validateSubject(field: string, { kind, user, group, serviceAccount }: Subject): Errors {
  yield* oneOf(`${field}.kind`, kind, ["Group", "ServiceAccount", "User"])
  if (kind === "User") yield* present(`${field}.user${user ? ".name" : ""}`, user?.name)
  if (kind === "Group") yield* present(`${field}.group${group ? ".name" : ""}`, group?.name)
  if (kind === "ServiceAccount" && !serviceAccount) yield required(`${field}.serviceAccount`)
}

function* validateRule(path: string, { subjects, resourceRules, nonResourceRules }: PolicyRulesWithSubjects): Errors {
  if (isEmpty(subjects)) yield required(`${path}.subjects`, "subjects must contain at least one value")
  for (const subject of each(`${path}.subjects`, subjects)) yield* validateSubject(...subject)
  if (!resourceRules && !nonResourceRules)
    yield required(path, "at least one of resourceRules and nonResourceRules has to be non-empty")
  for (const [field, rule] of each(`${path}.resourceRules`, resourceRules)) {
    for (const key of ["verbs", "apiGroups", "resources"] as const) yield* validateList(`${field}.${key}`, rule[key])
    if (!rule.clusterScope) yield* validateList(`${field}.namespaces`, rule.namespaces)
    for (const [item, name] of each(`${field}.namespaces`, rule.namespaces))
      if (name !== "*") yield* formatted(item, name, dnsLabel)
  }
  for (const [field, rule] of each(`${path}.nonResourceRules`, nonResourceRules)) {
    for (const key of ["verbs", "nonResourceURLs"] as const) yield* validateList(`${field}.${key}`, rule[key])
    for (const [item, url] of each(`${field}.nonResourceURLs`, rule.nonResourceURLs)) {
      if (url !== "*" && !url.startsWith("/")) yield invalid(item, url, "must start with slash")
    }
  }
}

/** Checks the status of a FlowSchema or a PriorityLevelConfiguration. */
export function* validateFlowStatus({
  status,
}: {
  readonly status?: { readonly conditions?: Array<FlowSchemaCondition> }
}): Errors {
  yield* uniqueBy("status.conditions", status?.conditions, "type")
  for (const [field, { type }] of each("status.conditions", status?.conditions)) yield* present(`${field}.type`, type)
}

/** The rules of a FlowSchema. The mock stores it, and queues no request by it. */
export const flowSchema: Rules<FlowSchema> = {
  defaults({ spec }) {
    if (spec) spec.matchingPrecedence ||= 1000
  },
  raisesGeneration: specChanged,
  *validate({ metadata, spec }) {
    yield* between("spec.matchingPrecedence", spec?.matchingPrecedence, metadata.name === "exempt" ? 1 : 2, 10_000)
    yield* oneOf("spec.distinguisherMethod.type", spec?.distinguisherMethod?.type, ["ByNamespace", "ByUser"])
    yield* present("spec.priorityLevelConfiguration.name", spec?.priorityLevelConfiguration.name, dnsSubdomain)
    for (const rule of each("spec.rules", spec?.rules)) yield* validateRule(...rule)
  },
  validateStatus: validateFlowStatus,
}
