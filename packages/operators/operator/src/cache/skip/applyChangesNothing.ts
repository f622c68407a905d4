import { type KubeObject, ManagedFields, Quantity } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import * as Result from "effect/Result"
import { atomicObjects, isBuiltIn, keyedLists, keyedListsOfPods, maps } from "./builtInFields.ts"
import { fieldOf, type Fields, isPlain, isSameJson, namesOf } from "./json.ts"

type FieldSet = FieldSet.FieldSet

/** One place in the applied object, and the same place in the stored one and in the managers' fields. */
interface Place {
  /** The field's name. An item of a list has none. */
  readonly field: string | undefined
  readonly applied: unknown
  readonly stored: unknown
  readonly owned: FieldSet | undefined
  readonly ownedByOthers: ReadonlyArray<FieldSet>
}

interface Context {
  readonly isBuiltIn: boolean
  readonly isRepeat: boolean
}

const isZero = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.length === 0
    : isPlain(value)
      ? namesOf(value).length === 0
      : !value && !Number.isNaN(value)

const canonical = (value: unknown): string | undefined =>
  typeof value === "string" || typeof value === "number" ? Result.getOrUndefined(Quantity.canonical(value)) : undefined

/** Whether storing `applied` can have led to `stored`: the server adds defaults, drops zeros and respells quantities. */
const isStoredFormOf = (applied: unknown, stored: unknown, context: Context): boolean => {
  if (stored === undefined) return context.isBuiltIn && isZero(applied)
  if (Array.isArray(applied)) {
    const isAsLong = Array.isArray(stored) && stored.length === applied.length
    return isAsLong && stored.every((item, index) => isStoredFormOf(applied[index], item, context))
  }
  if (!isPlain(applied)) return isSameJson(applied, stored) || (context.isBuiltIn && canonical(applied) === stored)
  return (
    isPlain(stored) && namesOf(applied).every((name) => isStoredFormOf(applied[name], fieldOf(stored, name), context))
  )
}

const sizeOf = (set: FieldSet): number => {
  let size = 0
  for (const element in set) if (element !== ".") size++
  return size
}

const ownersOf = (sets: ReadonlyArray<FieldSet>, element: string): ReadonlyArray<FieldSet> =>
  sets.length === 0 ? sets : sets.map((set) => set[element]).filter((set) => set !== undefined)

/** An object with no owned fields inside is either atomic, or was applied empty and filled by somebody else. */
const leafIsInEffect = ({ field, applied, stored, ownedByOthers }: Place, context: Context): boolean => {
  if (context.isRepeat) {
    // An apply that removes an object's last field removes the object too, and only the next one makes it empty.
    if (stored === undefined && isPlain(applied) && !maps.has(field ?? "")) return false
    // The server compares before it normalises, so it would take the field from its other owners.
    const isShared = ownedByOthers.some((set) => sizeOf(set) === 0)
    return isShared ? isSameJson(applied, stored) : isStoredFormOf(applied, stored, context)
  }
  const isAtomic = field === undefined || (context.isBuiltIn && atomicObjects.has(field))
  return (isAtomic || !isPlain(applied) || isZero(applied)) && isSameJson(applied, stored)
}

/** Nobody owns an empty list of keyed items. But an empty atomic list that the manager does not own was taken from it. */
const isEmptyKeyedList = (
  { field = "", applied, stored, ownedByOthers }: Place,
  parent: { readonly field: string | undefined; readonly applied: Fields },
  context: Context,
): boolean => {
  if (!Array.isArray(applied) || applied.length > 0) return false
  if (ownedByOthers.some((set) => sizeOf(set) > 0)) return Array.isArray(stored)
  if (ownedByOthers.length > 0 || !isZero(stored)) return false
  if (!context.isBuiltIn) return Array.isArray(stored)
  if (parent.field === "metadata" && field === "finalizers") return true
  const isOfPod = "containers" in parent.applied || "image" in parent.applied
  return keyedLists.has(field) || (isOfPod && keyedListsOfPods.has(field))
}

/** Whether the manager owns exactly the applied fields, and they have the applied values. */
const isInEffect = (place: Place, context: Context): boolean => {
  const { applied, stored, owned = {}, ownedByOthers } = place
  let unmatched = sizeOf(owned)
  if (unmatched === 0) return leafIsInEffect(place, context)
  if (Array.isArray(applied)) return Array.isArray(stored) && itemsInEffect(place, applied, stored, context)
  if (!isPlain(applied) || !isPlain(stored)) return false
  for (const field of namesOf(applied)) {
    const element = `f:${field}`
    const below = {
      field,
      applied: applied[field],
      stored: fieldOf(stored, field),
      owned: owned[element],
      ownedByOthers: ownersOf(ownedByOthers, element),
    }
    const isOwned = below.owned !== undefined
    if (isOwned) unmatched--
    const holds = isOwned
      ? isInEffect(below, context)
      : isEmptyKeyedList(below, { field: place.field, applied }, context)
    if (!holds) return false
  }
  return unmatched === 0
}

/** The stored items that the manager owns must be the applied ones, in the same order. */
const itemsInEffect = (
  { owned = {}, ownedByOthers }: Place,
  applied: ReadonlyArray<unknown>,
  stored: ReadonlyArray<unknown>,
  context: Context,
): boolean => {
  const elements = Object.keys(owned)
  let matched = 0
  for (const item of stored) {
    const element = elements.find((each) => FieldSet.selectsItem(each, item))
    if (element === undefined) continue
    const below = {
      field: undefined,
      applied: applied[matched++],
      stored: item,
      owned: owned[element],
      ownedByOthers: ownersOf(ownedByOthers, element),
    }
    // Each applied field is compared with the stored item's, so the keys are the same too.
    if (matched > applied.length || !isInEffect(below, context)) return false
  }
  return matched === applied.length && matched === sizeOf(owned)
}

/** A server-side apply. */
export interface Apply {
  readonly body: KubeObject
  readonly manager: string
  readonly subresource?: string | undefined
  /** The manager is known to have applied this very body last, so any difference that the server can make is none. */
  readonly isRepeat?: boolean | undefined
}

/** Whether an apply is sure to leave an object as it is, its managedFields included. */
export const applyChangesNothing = (
  { body, manager, subresource, isRepeat = false }: Apply,
  stored: KubeObject,
): boolean => {
  const { apiVersion, kind, metadata, ...content } = body
  const { name: _name, namespace: _namespace, uid: _uid, resourceVersion: _version, ...ownable } = metadata
  const entries = stored.metadata.managedFields ?? []
  const entry = entries.find(
    (each) => each.manager === manager && each.operation === "Apply" && (each.subresource || undefined) === subresource,
  )
  if (entry === undefined || entry.apiVersion !== apiVersion || kind !== stored.kind) return false
  const place = {
    field: "",
    applied: isZero(ownable) ? content : { ...content, metadata: ownable },
    stored,
    owned: ManagedFields.fieldsOf(entry),
    ownedByOthers: entries.filter((each) => each !== entry).map(ManagedFields.fieldsOf),
  }
  return isInEffect(place, { isBuiltIn: isBuiltIn(apiVersion), isRepeat })
}
