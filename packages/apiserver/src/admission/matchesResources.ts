// Which requests the rules and the selectors of a policy, a binding or a webhook are for.
import type { MatchResources, NamedRuleWithOperations } from "@kubeverb/kinds/admissionregistration/v1"
import { selects, selectsAll } from "../builtin/selectors.ts"
import { findResource } from "../resources/served.ts"
import type { Attributes } from "./Plugin.ts"

const lists = (values: ReadonlyArray<string> | undefined, value: string): boolean =>
  values?.some((it) => it === "*" || it === value) ?? false

/** Whether a rule is for a request. With `isEquivalent`, it may name another version of the resource. */
export const matchesRule = (
  rule: NamedRuleWithOperations,
  { target, operation, object }: Attributes,
  isEquivalent: boolean,
): boolean => {
  const { group, apiVersion, plural, namespaced } = target.resource
  const isServed = (version: string): boolean =>
    findResource(target.store, group ? `${group}/${version}` : version, plural) !== undefined
  const isResource = (pattern: string): boolean => {
    const [resource = "", subresource = ""] = pattern.split("/")
    return lists([resource], plural) && lists([subresource], target.subresource)
  }
  return (
    lists(rule.operations, operation) &&
    lists(rule.apiGroups, group) &&
    lists([rule.scope ?? "*"], namespaced ? "Namespaced" : "Cluster") &&
    (rule.resources ?? []).some(isResource) &&
    (lists(rule.apiVersions, apiVersion.split("/").at(-1) ?? "") ||
      (isEquivalent && (rule.apiVersions ?? []).some(isServed))) &&
    (!rule.resourceNames?.length || rule.resourceNames.includes(target.name || (object?.metadata.name ?? "")))
  )
}

/** Whether the namespace and the object of a request, before or after it, have the labels that are asked for. */
export const matchesSelectors = (
  { namespaceSelector = {}, objectSelector = {} }: Pick<MatchResources, "namespaceSelector" | "objectSelector">,
  { target, object, old }: Attributes,
): boolean => {
  const namespace =
    target.resource.storage === "namespaces"
      ? (object ?? old)
      : target.store.get("namespaces", "", target.namespace)?.object
  return (
    (!namespace || selects(namespaceSelector, namespace.metadata.labels)) &&
    (selectsAll(objectSelector) || [object, old].some((it) => it && selects(objectSelector, it.metadata.labels)))
  )
}

/** Whether a policy's `matchConstraints`, or a binding's `matchResources`, take in a request. */
export const matchesResources = (match: MatchResources, attributes: Attributes): boolean => {
  const isFor = (rule: NamedRuleWithOperations): boolean => matchesRule(rule, attributes, match.matchPolicy !== "Exact")
  const { resourceRules = [], excludeResourceRules = [] } = match
  return (
    (resourceRules.length === 0 || resourceRules.some(isFor)) &&
    !excludeResourceRules.some(isFor) &&
    matchesSelectors(match, attributes)
  )
}
