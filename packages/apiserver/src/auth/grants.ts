import type { ClusterRole, PolicyRule, RoleBinding, RoleRef, Subject } from "@kubeverb/kinds/rbac/v1"
import { selects } from "../builtin/selectors.ts"
import { byText, showAggregate } from "../json.ts"
import type { Store } from "../store/Store.ts"
import { serviceAccountUser, type User } from "./User.ts"
// From bindings to the rules that a user holds.

/** The API group of roles and bindings. */
export const rbacGroup = "rbac.authorization.k8s.io"

const clusterRoles = `clusterroles.${rbacGroup}`

/** One binding that applies to a user. */
export interface Grant {
  readonly binding: RoleBinding
  /** The first of its subjects that is the user. */
  readonly subject: Subject
  /** The rules of its role, or `undefined` if there is no such role. */
  readonly rules: ReadonlyArray<PolicyRule> | undefined
}

/** An aggregated ClusterRole has the rules of those that it selects, as a controller manager would have given it. */
const rulesIn = (store: Store, role: ClusterRole, seen = new Set<ClusterRole>()): ReadonlyArray<PolicyRule> => {
  const selectors = role.aggregationRule?.clusterRoleSelectors
  if (selectors === undefined) return role.rules ?? []
  seen.add(role)
  return store
    .objects<ClusterRole>(clusterRoles)
    .filter(({ metadata }) => selectors.some((selector) => selects(selector, metadata.labels)))
    .flatMap((part) => (seen.has(part) ? [] : rulesIn(store, part, seen)))
}

/** The rules of the role that a binding in this namespace refers to, if there is such a role. */
export const rulesOfRole = (store: Store, { kind, name }: RoleRef, namespace: string): Grant["rules"] => {
  const role = kind === "Role" ? store.get(`roles.${rbacGroup}`, namespace, name) : store.get(clusterRoles, "", name)
  return role && rulesIn(store, role.object as ClusterRole)
}

/** What the server says of a binding whose role is missing. */
const missingRole = ({ kind, name }: RoleRef): string =>
  `${kind.toLowerCase()}.${rbacGroup} ${JSON.stringify(name)} not found`

const isUser = ({ kind, name, namespace }: Subject, user: User, bindingNamespace: string): boolean => {
  if (kind === "Group") return user.groups?.includes(name) ?? false
  return user.username === (kind === "User" ? name : serviceAccountUser(namespace || bindingNamespace, name).username)
}

const grantsIn = (store: Store, user: User, plural: string, namespace: string): Array<Grant> =>
  store
    .objects<RoleBinding>(`${plural}.${rbacGroup}`, namespace)
    .flatMap((binding) => {
      const subject = binding.subjects?.find((each) => isUser(each, user, namespace))
      return subject ? [{ binding, subject, rules: rulesOfRole(store, binding.roleRef, namespace) }] : []
    })
    .sort((left, right) => byText(left.binding.metadata.name, right.binding.metadata.name))

/** The bindings that apply to a user in a namespace, or with `""` at the cluster scope. */
export const grantsOf = (store: Store, user: User, namespace: string): Array<Grant> => [
  ...grantsIn(store, user, "clusterrolebindings", ""),
  ...(namespace ? grantsIn(store, user, "rolebindings", namespace) : []),
]

/** What the server says of those of the bindings whose roles are missing, or `""`. */
export const missingRoles = (grants: ReadonlyArray<Grant>): string => {
  const missing = new Set(grants.filter(({ rules }) => !rules).map(({ binding }) => missingRole(binding.roleRef)))
  return showAggregate([...missing])
}
