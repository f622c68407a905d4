// Who owns what after an update or an apply. Objects come and go without their `managedFields`.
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
  /** What this write cannot change, such as `status` through the main resource, and so does not come to own. */
  readonly ignored: FieldSet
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

const visible = ({ changed, removed }: Comparison, ignored: FieldSet): Comparison => ({
  changed: outside(changed, ignored),
  removed: outside(removed, ignored),
})

const without = (owners: Owners, { changed, removed }: Comparison): Map<string, Owner> =>
  new Map([...owners].map(([id, it]) => [id, { ...it, fields: difference(difference(it.fields, changed), removed) }]))

/** After an update, its manager owns what it changed, and others no longer do. */
export const update = ({ schema, live, owners, by, time, ignored }: Change, object: unknown): Owners => {
  const comparison = visible(compare(schema, live, object), ignored)
  const result = without(owners, comparison)
  const taken = difference(comparison.changed, neverOwned)
  if (taken !== undefined) result.set(idOf(by), { ...by, time, fields: union(result.get(idOf(by))?.fields, taken) })
  return capped(result)
}

/** After an apply, its manager owns just what it sent. What it has let go of is removed, unless another owns it too. */
export const apply = ({ schema, live, owners, by, time, ignored }: Change, applied: unknown): Applied => {
  const previous = owners.get(idOf(by))
  const others = [...owners.values()].filter((owner) => owner !== previous)
  const sent = outside(fieldsOf(schema, applied), ignored)
  const owned = others.reduce((all, { fields }) => union(all, fields), sent)
  const object = prune(schema, merge(schema, live, applied), previous?.fields, owned)
  const whole = compare(schema, live, object)
  const comparison = visible(whole, ignored)
  const isSame = whole.changed === undefined && whole.removed === undefined
  const own = { ...by, time: isSame ? previous?.time : time, fields: difference(sent, neverOwned) }
  return {
    object,
    owners: without(owners, comparison).set(idOf(by), own),
    conflicts: others
      .map((owner) => ({ ...owner, fields: intersection(owner.fields, comparison.changed) }))
      .filter(({ fields }) => fields !== undefined),
  }
}
