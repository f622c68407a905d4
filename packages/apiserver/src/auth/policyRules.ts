// What one RBAC rule allows. Nothing here knows of users or of the store.
import type { PolicyRule } from "@kubeverb/kinds/rbac/v1"

/** Something to be done to a resource. A part that does not apply is `""`. */
export interface ResourceAccess {
  readonly verb: string
  readonly group: string
  readonly resource: string
  readonly subresource: string
  readonly namespace: string
  readonly name: string
}

/** An access whose parts are all empty. */
export const noAccess: ResourceAccess = { verb: "", group: "", resource: "", subresource: "", namespace: "", name: "" }

/** Something to be done to a path that is no resource's, such as `/metrics`. */
export interface PathAccess {
  readonly verb: string
  readonly path: string
}

/** What a user asks to do. */
export type Access = ResourceAccess | PathAccess

/** Whether a rule's list has a value, or the wildcard. */
export const lists = (values: ReadonlyArray<string> | null | undefined, value: string): boolean =>
  values?.some((each) => each === value || each === "*") ?? false

/** `pods`, or `pods/log`. */
export const resourceOf = ({ resource, subresource }: ResourceAccess): string =>
  subresource ? `${resource}/${subresource}` : resource

/** Whether a rule allows an access. */
export const allows = (rule: PolicyRule, access: Access): boolean => {
  if (!lists(rule.verbs, access.verb)) return false
  if ("path" in access) {
    const { path } = access
    return (rule.nonResourceURLs ?? []).some(
      (url) => url === path || (url.endsWith("*") && path.startsWith(url.replace(/\*+$/, ""))),
    )
  }
  const { apiGroups, resources = [], resourceNames = [] } = rule
  return (
    lists(apiGroups, access.group) &&
    (lists(resources, resourceOf(access)) ||
      (access.subresource !== "" && resources.includes(`*/${access.subresource}`))) &&
    (resourceNames.length === 0 || resourceNames.includes(access.name))
  )
}

/** Each single access that a rule grants. A wildcard stays as it is, so only another wildcard allows it. */
export const accessesOf = (rule: PolicyRule): Array<Access> => {
  const { apiGroups = [], resources = [], resourceNames = [""], nonResourceURLs = [] } = rule
  const verbs = rule.verbs ?? []
  const onResources = apiGroups.flatMap((group) =>
    resources.flatMap((combined) => {
      const [, resource = combined, subresource = ""] = /^(.*?)\/(.+)$/s.exec(combined) ?? []
      return verbs.flatMap((verb) =>
        resourceNames.map((name) => ({ verb, group, resource, subresource, namespace: "", name })),
      )
    }),
  )
  return [...onResources, ...nonResourceURLs.flatMap((path) => verbs.map((verb) => ({ verb, path })))]
}
