// Which requests the rules and the selectors of a policy, a binding or a webhook are for, and in which version.
import type { MatchResources, NamedRuleWithOperations } from "@kubeverb/kinds/admissionregistration/v1"
import { lists } from "../auth/policyRules.ts"
import { selects, selectsAll } from "../builtin/selectors.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import { findResource } from "../resources/served.ts"
import type { Task } from "../Task.ts"
import type { Attributes } from "./Plugin.ts"

/** Whether a rule is for a request. With `isEquivalent`, it may name another version of the resource. */
const matchesRule = (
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

/** A working copy in another version of its resource. */
export function* convert(object: Item, from: Resource, to: Resource): Task<Item> {
  if (from.apiVersion === to.apiVersion) return object
  const [converted] = yield* to.fromStored([yield* from.toStored(object)])
  return to.copy(converted as Item)
}

/** The version of the request's resource that one of the rules names, if any does. */
export const matchedResource = (
  rules: ReadonlyArray<NamedRuleWithOperations> = [],
  matchPolicy: string | undefined,
  attributes: Attributes,
): Resource | undefined => {
  const { store, resource } = attributes.target
  if (rules.some((rule) => matchesRule(rule, attributes, false))) return resource
  if (matchPolicy === "Exact") return undefined
  return rules
    .filter((rule) => matchesRule(rule, attributes, true))
    .flatMap(({ apiVersions = [] }) => apiVersions)
    .map((version) => findResource(store, resource.group ? `${resource.group}/${version}` : version, resource.plural))
    .find(Boolean)
}

/** The request as if it had been made to this version of its resource. */
export function* inVersion(attributes: Attributes, resource: Resource): Task<Attributes> {
  const { target, kind, object, old } = attributes
  const moved = { ...attributes, target: { ...target, resource } }
  // The body of a subresource such as `scale` is the same in every version.
  if (kind.kind !== resource.kind) return moved
  return {
    ...moved,
    kind: resource,
    object: object && (yield* convert(object, kind, resource)),
    old: old && (yield* convert(old, kind, resource)),
  }
}
