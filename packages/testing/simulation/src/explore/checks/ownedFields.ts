import { type KubeObject, ManagedFields, type ManagedFieldsEntry } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import { itemKey } from "../../state/fields.ts"
import type { Path } from "../inputs/Change.ts"

/** A scalar that a field manager owns. */
export interface OwnedField {
  /** As a difference names it. */
  readonly field: string
  readonly path: Path
  readonly value: unknown
  /** Whether it identifies an item of a list, so that changing it makes another item. */
  readonly isKey: boolean
}

/** A map that is owned as a whole looks like one that was applied empty and has defaults. These are the former. */
const atomicMap = /(?:elector|Ref)$/

/** With no `set`, all of the value is owned. */
const walk = (
  value: unknown,
  set: FieldSet.FieldSet | undefined,
  place: Omit<OwnedField, "value">,
  keys: object = {},
): Array<OwnedField> => {
  const { field, path } = place
  if (!Predicate.isObjectKeyword(value)) return [{ ...place, value }]
  const isWhole = set === undefined || (FieldSet.isEmpty(set) && (Array.isArray(value) || atomicMap.test(field)))
  if (Array.isArray(value))
    return value.flatMap((item: unknown, index) => {
      const element = Object.keys(set ?? {}).find((each) => FieldSet.selectsItem(each, item))
      if (!isWhole && element === undefined) return []
      const below = { field: `${field}[${itemKey(field, item, index)}]`, path: [...path, index], isKey: !isWhole }
      const itemKeys = element?.startsWith("k:") ? (JSON.parse(element.slice(2)) as object) : {}
      const owned = set?.[element ?? ""]
      return walk(item, owned && !FieldSet.isEmpty(owned) ? owned : undefined, below, itemKeys)
    })
  return Object.entries(value).flatMap(([key, child]) => {
    const below = { field: field ? `${field}.${key}` : key, path: [...path, key], isKey: key in keys }
    return isWhole || set[`f:${key}`] ? walk(child, isWhole ? undefined : set[`f:${key}`], below) : []
  })
}

export const ownedFields = (object: KubeObject, isOwner: (entry: ManagedFieldsEntry) => boolean): Array<OwnedField> =>
  (object.metadata.managedFields ?? [])
    .filter(isOwner)
    .flatMap((entry) => walk(object, ManagedFields.fieldsOf(entry), { field: "", path: [], isKey: false }))

/** Whether an object's annotation leaves a field to an autoscaler or the like. */
export const isLeftToOthers = ({ metadata }: KubeObject, field: string): boolean =>
  (metadata.annotations?.["sync.kubeverb.dev/leave-fields"]?.match(/[\w-]+(?=["\]]*\s*(?:,|$))/g) ?? []).some((name) =>
    field.split(/[./[\]]/).includes(name),
  )
