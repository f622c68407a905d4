// Who owns what after an update or an apply. Objects come and go without their `managedFields`.
import { same } from "../json.ts"
import type { Schema } from "../schema/Schema.ts"
import { type Comparison, compare } from "./compare.ts"
import { fieldsOf } from "./fields.ts"
import { difference, type FieldSet, intersection, ofPaths, outside, union } from "./FieldSet.ts"
import { capped, idOf, type Manager, type Owner, type Owners } from "./managers.ts"
import { merge } from "./merge.ts"
import { prune } from "./prune.ts"

/** One write by one manager. */
export interface Change {
  readonly schema: Schema
  readonly live: unknown
  readonly owners: Owners
  readonly by: Manager
  readonly time: string
  /** What this write cannot change, such as `status` through the main resource, for a manager of this version. */
  readonly ignored: (apiVersion: string) => FieldSet
}

/** The outcome of an apply. It stands only if it is forced, or has no `conflicts`. */
export interface Applied {
  readonly object: unknown
  readonly owners: Owners
  /** The other managers whose fields it changes, each with those fields alone. */
  readonly conflicts: ReadonlyArray<Owner>
}

const systemFields = ["name", "namespace", "creationTimestamp", "selfLink", "uid", "generation", "resourceVersion"]

const neverOwned = ofPaths([
  ["apiVersion"],
  ["kind"],
  ["metadata"],
  ...[...systemFields, "managedFields"].map((name) => ["metadata", name]),
])

const without = ({ owners, ignored }: Change, { changed, removed }: Comparison): Map<string, Owner> => {
  const lost = union(changed, removed)
  return new Map(
    [...owners].map(([id, it]) => [
      id,
      { ...it, fields: difference(it.fields, outside(lost, ignored(it.apiVersion))) },
    ]),
  )
}

/** After an update, its manager owns what it changed, and others no longer do. */
export const update = (change: Change, object: unknown): Owners => {
  const { schema, live, by, time, ignored } = change
  const comparison = compare(schema, live, object)
  const result = without(change, comparison)
  const taken = difference(outside(comparison.changed, ignored(by.apiVersion)), neverOwned)
  if (taken !== undefined) result.set(idOf(by), { ...by, time, fields: union(result.get(idOf(by))?.fields, taken) })
  return capped(result)
}

/** After an apply, its manager owns just what it sent. What it has let go of is removed, unless another owns it too. */
export const apply = (change: Change, applied: unknown): Applied => {
  const { schema, live, owners, by, time, ignored } = change
  const previous = owners.get(idOf(by))
  const others = [...owners.values()].filter((owner) => owner !== previous)
  const sent = outside(fieldsOf(schema, applied), ignored(by.apiVersion))
  const owned = others.reduce((all, other) => union(all, other.fields), sent)
  const object = prune(schema, merge(schema, live, applied), previous?.fields, owned)
  const comparison = compare(schema, live, object)
  // A new order of the items of a list is a change too, although no field has changed.
  const isSame = comparison.changed === undefined && comparison.removed === undefined && same(live, object)
  const fields = difference(sent, neverOwned)
  // Keeping the very same set, where it is equal, lets each later comparison of the object skip it.
  const own = {
    ...by,
    time: isSame ? previous?.time : time,
    fields: same(fields, previous?.fields) ? previous?.fields : fields,
  }
  return {
    object,
    owners: without(change, comparison).set(idOf(by), own),
    conflicts: others
      .map((it) => ({ ...it, fields: outside(intersection(it.fields, comparison.changed), ignored(it.apiVersion)) }))
      .filter((it) => it.fields !== undefined),
  }
}
