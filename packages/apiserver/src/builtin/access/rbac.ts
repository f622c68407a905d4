import type { ClusterRole, ClusterRoleBinding, PolicyRule, Role, RoleBinding, Subject } from "@kubeverb/kinds/rbac/v1"
import { isEmpty, same } from "../../json.ts"
import { each, oneOf, present } from "../checks.ts"
import { type Errors, invalid, notSupported, required } from "../FieldError.ts"
import { dnsSubdomain, pathSegment } from "../formats.ts"
import type { Rules } from "../Rules.ts"
import { validateSelector } from "../selectors.ts"

const group = "rbac.authorization.k8s.io"
const common = { name: pathSegment, createsOnUpdate: true } as const

function* validateRules(rules: ReadonlyArray<PolicyRule> | undefined, isNamespaced: boolean): Errors {
  for (const [field, { verbs, apiGroups, resources, resourceNames, nonResourceURLs }] of each("rules", rules)) {
    if (isEmpty(verbs)) yield required(`${field}.verbs`, "verbs must contain at least one value")
    if (isEmpty(nonResourceURLs)) {
      const need = "resource rules must supply at least one"
      if (isEmpty(apiGroups)) yield required(`${field}.apiGroups`, `${need} api group`)
      if (isEmpty(resources)) yield required(`${field}.resources`, `${need} resource`)
      continue
    }
    const urls = `${field}.nonResourceURLs`
    if (isNamespaced) yield invalid(urls, nonResourceURLs, "namespaced rules cannot apply to non-resource URLs")
    if (![apiGroups, resources, resourceNames].every(isEmpty)) {
      yield invalid(urls, nonResourceURLs, "rules cannot apply to both regular resources and non-resource URLs")
    }
  }
}

function* validateSubject(field: string, subject: Subject, isNamespaced: boolean): Errors {
  const { kind, name, namespace, apiGroup = "" } = subject
  yield* present(`${field}.name`, name, kind === "ServiceAccount" ? dnsSubdomain : undefined)
  if (kind === "ServiceAccount") {
    yield* oneOf(`${field}.apiGroup`, apiGroup, [""])
    if (!isNamespaced) yield* present(`${field}.namespace`, namespace)
  } else if (kind === "User" || kind === "Group") yield* oneOf(`${field}.apiGroup`, apiGroup, [group])
  else yield notSupported(`${field}.kind`, kind, ["ServiceAccount", "User", "Group"])
}

const binding = (isNamespaced: boolean): Rules<RoleBinding | ClusterRoleBinding> => ({
  ...common,
  defaults({ roleRef, subjects = [] }) {
    roleRef.apiGroup ||= group
    for (const subject of subjects) if (subject.kind === "User" || subject.kind === "Group") subject.apiGroup ||= group
  },
  *validate({ roleRef, subjects }, old) {
    yield* oneOf("roleRef.apiGroup", roleRef.apiGroup, [group])
    yield* oneOf("roleRef.kind", roleRef.kind, isNamespaced ? ["Role", "ClusterRole"] : ["ClusterRole"])
    yield* present("roleRef.name", roleRef.name, pathSegment)
    for (const [field, subject] of each("subjects", subjects)) yield* validateSubject(field, subject, isNamespaced)
    if (old && !same(roleRef, old.roleRef)) {
      const shown = { APIGroup: roleRef.apiGroup, Kind: roleRef.kind, Name: roleRef.name }
      yield invalid("roleRef", shown, "cannot change roleRef")
    }
  },
})

/** The rules of a Role. */
export const role: Rules<Role> = { ...common, validate: ({ rules }) => validateRules(rules, true) }

/** The rules of a ClusterRole. */
export const clusterRole: Rules<ClusterRole> = {
  ...common,
  *validate({ rules, aggregationRule }) {
    yield* validateRules(rules, false)
    const path = "aggregationRule.clusterRoleSelectors"
    const selectors = aggregationRule?.clusterRoleSelectors
    if (aggregationRule && isEmpty(selectors)) {
      yield required(path, "at least one clusterRoleSelector required if aggregationRule is non-nil")
    }
    for (const [field, selector] of each(path, selectors)) {
      const errors = [...validateSelector(field, selector)]
      if (errors.length > 0) yield* [...errors, invalid(field, selector, "invalid label selector.")]
    }
  },
}

/** The rules of a RoleBinding. */
export const roleBinding: Rules<RoleBinding | ClusterRoleBinding> = binding(true)

/** The rules of a ClusterRoleBinding. */
export const clusterRoleBinding: Rules<RoleBinding | ClusterRoleBinding> = binding(false)
