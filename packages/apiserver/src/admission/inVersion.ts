// A policy or a webhook sees a request in the version that its rule names.
import type { NamedRuleWithOperations } from "@kubeverb/kinds/admissionregistration/v1"
import type { Item, Resource } from "../resources/Resource.ts"
import { findResource } from "../resources/served.ts"
import type { Task } from "../Task.ts"
import { matchesRule } from "./matchesResources.ts"
import type { Attributes } from "./Plugin.ts"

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
