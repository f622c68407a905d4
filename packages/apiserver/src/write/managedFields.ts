import type { ManagedFieldsEntry } from "@kubeverb/core"
import { type Fields, same } from "../json.ts"
import { check } from "../merge/check.ts"
import { fitted } from "../merge/fields.ts"
import { entriesOf, type Manager, type Owners, ownersOf, parseOwners } from "../merge/managers.ts"
import { type Change, update } from "../merge/ownership.ts"
import type { Target } from "../request/Call.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import { findResource, hasVersion } from "../resources/served.ts"
import type { Stage, Write } from "./Write.ts"

/** A shallow copy with these `managedFields`, or with none. */
export const withManagedFields = (object: Item, managedFields?: Array<ManagedFieldsEntry>): Item => {
  const { managedFields: _, ...metadata } = object.metadata ?? {}
  return { ...object, metadata: managedFields ? { ...metadata, managedFields } : metadata }
}

/** What a new object is compared with: the empty form of its kind. */
export const emptyObject = ({ apiVersion, kind, encode }: Resource): Fields =>
  encode({ apiVersion, kind, metadata: {} })

const fit = ({ rules, schema }: Resource, owners: Owners): Owners =>
  rules.hasSchemaPerVersion
    ? new Map([...owners].map(([id, it]) => [id, { ...it, fields: fitted(schema, it.fields) }]))
    : owners

/** A write, as the merge code sees it. */
export const changeOf = (
  { target, part, live }: Pick<Write, "target" | "part" | "live">,
  by: Pick<Manager, "manager" | "operation">,
  owners: Owners = ownersOf(live?.metadata.managedFields),
): Change => ({
  schema: target.resource.schema,
  live: live ? withManagedFields(live) : emptyObject(target.resource),
  owners: fit(target.resource, owners),
  by: { ...by, apiVersion: target.resource.apiVersion, subresource: target.subresource || undefined },
  time: target.now,
  // A CRD's versions each know only their own subresources, so a manager of another version loses even these fields.
  ignored: (apiVersion) =>
    target.resource.rules.hasSchemaPerVersion && apiVersion !== target.resource.apiVersion
      ? undefined
      : part.ignored(target.resource),
})

/** The server reads an object in each version that its managers used. Why it cannot, if one is gone or refuses the object. */
export const unconvertible = ({ store, resource }: Target, owners: Owners, object: unknown): string | undefined => {
  if (!resource.isCustom) return undefined
  for (const { apiVersion } of owners.values()) {
    if (apiVersion === resource.apiVersion) continue
    if (!hasVersion(store, resource, apiVersion))
      return `request to convert CR to an invalid group/version: ${apiVersion}`
    const other = resource.rules.hasSchemaPerVersion && findResource(store, apiVersion, resource.plural)
    const mismatch = other && check(other.schema, object, false)
    if (mismatch) return mismatch
  }
  return undefined
}

/** A client may rewrite `managedFields`, or clear them with an empty list or one empty entry. A subresource may not. */
const ownersBefore = ({ target, live, object }: Write): Owners => {
  const sent = object.metadata.managedFields
  const stored = live?.metadata.managedFields
  if (sent === undefined || target.subresource || same(sent, stored)) return ownersOf(stored)
  return sent.length === 0 || same(sent, [{}]) ? new Map() : (parseOwners(sent) ?? ownersOf(stored))
}

const entriesAfter = (write: Write, manager: string): Array<ManagedFieldsEntry> | undefined => {
  const { resource } = write.target
  const owners = ownersBefore(write)
  // Once an object has no managers, only an apply starts to track it again.
  if (write.live && owners.size === 0) return undefined
  const object = resource.encode(withManagedFields(write.object))
  // An object that cannot be merged, such as one with an item that lacks its key, loses all its managers.
  if (check(resource.schema, object, true)) return undefined
  const change = changeOf(write, { manager, operation: "Update" }, owners)
  if ([change.live, object].some((it) => unconvertible(write.target, owners, it))) return undefined
  return entriesOf(update(change, object))
}

/** Records who owns each field. */
export const updateManagedFields: Stage = (write) => {
  if (write.manager !== undefined) write.object = withManagedFields(write.object, entriesAfter(write, write.manager))
}
