// Nobody may grant a permission that they do not hold, unless they have the verb `escalate` or `bind`.
import type { ClusterRole, PolicyRule, RoleBinding } from "@kubeverb/kinds/rbac/v1"
import { forbidden, notFound } from "../Failure.ts"
import { same, showQuotedList } from "../json.ts"
import type { Target } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import type { Stage, Write } from "../write/Write.ts"
import { accessTo, decide } from "./authorize.ts"
import { grantsOf, missingRoles, rbacGroup, rulesOfRole } from "./grants.ts"
import { type Access, accessesOf, allows, resourceOf } from "./policyRules.ts"

const everything: ReadonlyArray<PolicyRule> = [
  { verbs: ["*"], apiGroups: ["*"], resources: ["*"] },
  { verbs: ["*"], nonResourceURLs: ["*"] },
]

/** The accesses as rules, one a line, with the verbs of each resource together. */
const showRules = (accesses: ReadonlyArray<Access>): string => {
  const subjectOf = (access: Access): string =>
    "path" in access
      ? `NonResourceURLs:${showQuotedList([access.path])}`
      : `APIGroups:${showQuotedList([access.group])}, Resources:${showQuotedList([resourceOf(access)])}` +
        (access.name && `, ResourceNames:${showQuotedList([access.name])}`)
  const lines = [...Map.groupBy(accesses, subjectOf)].flatMap(([subject, group]) => {
    const verbs = group.map(({ verb }) => verb)
    const lists = subject.startsWith("APIGroups") ? [verbs] : verbs.map((verb) => [verb])
    return lists.map((list) => `{${subject}, Verbs:${showQuotedList(list)}}`)
  })
  return [...new Set(lines)].sort().join("\n")
}

/** Why the user may not grant these rules in the target's namespace, or `""`. */
const notHeld = ({ store, user, namespace }: Target, rules: ReadonlyArray<PolicyRule>): string => {
  const grants = grantsOf(store, user, namespace)
  const held = grants.flatMap((grant) => grant.rules ?? [])
  const missing = rules.flatMap(accessesOf).filter((access) => !held.some((rule) => allows(rule, access)))
  if (missing.length === 0) return ""
  const who = `user ${JSON.stringify(user.username)} (groups=${showQuotedList(user.groups ?? [])})`
  const errors = missingRoles(grants)
  const suffix = errors && `; resolution errors: [${errors}]`
  return `${who} is attempting to grant RBAC permissions not currently held:\n${showRules(missing)}${suffix}`
}

const checkRole = ({ target, object, old }: Write): string => {
  if (decide(target, accessTo(target, "escalate")).allowed) return ""
  const role = object as ClusterRole
  const before = old as ClusterRole | undefined
  const aggregates = [role, before].some((each) => each?.aggregationRule?.clusterRoleSelectors?.length)
  return (
    notHeld(target, role.rules ?? []) ||
    (aggregates && notHeld(target, everything) ? "must have cluster-admin privileges to use the aggregationRule" : "")
  )
}

const checkBinding = ({ target, object }: Write): string => {
  const { roleRef } = object as unknown as RoleBinding
  const plural = roleRef.kind === "Role" ? "roles" : "clusterroles"
  if (decide(target, { ...accessTo(target, "bind"), resource: plural, name: roleRef.name }).allowed) return ""
  const rules = rulesOfRole(target.store, roleRef, target.namespace)
  if (rules === undefined) throw notFound(target.resource, roleRef.name)
  return notHeld(target, rules)
}

const checks = new Map([
  [`roles.${rbacGroup}`, checkRole],
  [`clusterroles.${rbacGroup}`, checkRole],
  [`rolebindings.${rbacGroup}`, checkBinding],
  [`clusterrolebindings.${rbacGroup}`, checkBinding],
])

/** The garbage collector may change these fields of any role or binding. */
const withoutCollectorFields = (object: Item): object => ({
  ...object,
  metadata: { ...object.metadata, ownerReferences: undefined, finalizers: undefined, managedFields: undefined },
})

/** Refuses a role or a binding that would grant more than its writer holds. */
export const preventEscalation: Stage = (write) => {
  const { target, object, old } = write
  const check = checks.get(target.resource.storage)
  if (check === undefined || (old && same(withoutCollectorFields(object), withoutCollectorFields(old)))) return
  const why = check(write)
  if (why) throw forbidden(target.resource, object.metadata.name ?? "", why)
}
