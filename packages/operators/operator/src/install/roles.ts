import type { AnyObject } from "@kubeverb/core"
import type { PolicyRule } from "@kubeverb/kinds/rbac/v1"
import type { Install } from "./options.ts"
import type { Permission } from "./permissions.ts"

const covers = (wide: Permission, narrow: Permission, verb: string): boolean =>
  wide.group === narrow.group &&
  wide.resource === narrow.resource &&
  wide.verbs.includes(verb) &&
  [undefined, narrow.namespace].includes(wide.namespace) &&
  [undefined, narrow.name].includes(wide.name) &&
  (wide.namespace !== narrow.namespace || wide.name !== narrow.name)

/** One rule for each resource and name, without the verbs that a wider rule has. */
const rulesIn = (namespace: string | undefined, all: ReadonlyArray<Permission>): Array<PolicyRule> => {
  const here = all.filter((permission) => permission.namespace === namespace)
  return [...Map.groupBy(here, ({ group, resource, name }) => `${group} ${resource} ${name}`).values()].flatMap(
    (same) => {
      const first = same[0] as Permission
      const verbs = [...new Set(same.flatMap((each) => each.verbs))].filter(
        (verb) => !all.some((wide) => covers(wide, first, verb)),
      )
      const rule = {
        apiGroups: [first.group],
        resources: [first.resource],
        ...(first.name && { resourceNames: [first.name] }),
        verbs,
      }
      return verbs.length > 0 ? [rule] : []
    },
  )
}

/** A ClusterRole and a Role for each namespace, where they have any rules, each with its binding. */
export const roles = (all: ReadonlyArray<Permission>, install: Install): Array<AnyObject> => {
  const { watched, rules: added = [], clusterRules = [], labels } = install
  const apiGroup = "rbac.authorization.k8s.io"
  return [...new Set([undefined, ...all.map(({ namespace }) => namespace), ...(watched ?? [])])].flatMap(
    (namespace) => {
      const isWatched = watched ? watched.some((each) => each === namespace) : namespace === undefined
      const rules = [
        ...rulesIn(namespace, all),
        ...(isWatched ? added : []),
        ...(namespace === undefined ? clusterRules : []),
      ]
      if (rules.length === 0) return []
      const kind = namespace === undefined ? "ClusterRole" : "Role"
      const name = namespace === install.namespace ? install.name : install.clusterName
      const head = { apiVersion: `${apiGroup}/v1`, kind, metadata: { name, ...(namespace && { namespace }), labels } }
      const subjects = [{ kind: "ServiceAccount", name: install.name, namespace: install.namespace }]
      return [
        { ...head, rules },
        { ...head, kind: `${kind}Binding`, roleRef: { apiGroup, kind, name }, subjects },
      ]
    },
  )
}
