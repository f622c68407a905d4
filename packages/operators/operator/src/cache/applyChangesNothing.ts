import { isDeepStrictEqual } from "node:util"
import { type KubeObject, ManagedFields, Quantity } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"

/** The annotation in which `own` keeps a hash of what it applied. It is part of the stored format. */
export const appliedHash = "kubeverb.dev/applied-hash"

type FieldSet = ManagedFields.FieldSet

const isEmpty = (value: unknown): boolean =>
  Predicate.isObjectOrArray(value) ? Object.keys(value).length === 0 : !value

const canonical = (value: unknown): string | undefined =>
  typeof value === "string" || typeof value === "number" ? Result.getOrUndefined(Quantity.canonical(value)) : undefined

/** Whether storing `applied` can have given `stored`: the server adds defaults, drops zeros and respells quantities. */
const isStoredFormOf = (applied: unknown, stored: unknown): boolean => {
  if (applied === stored || isEmpty(applied)) return true
  if (Array.isArray(applied)) {
    return (
      Array.isArray(stored) &&
      stored.length === applied.length &&
      applied.every((item, index) => isStoredFormOf(item, stored[index]))
    )
  }
  if (!Predicate.isObject(applied)) return canonical(applied) === stored
  return (
    Predicate.isObject(stored) && Object.keys(applied).every((field) => isStoredFormOf(applied[field], stored[field]))
  )
}

/**
 * Whether a manager owns exactly the applied fields, and they have the applied values. `isRepeat` says that the manager
 * is known to have applied this very object last, so that any difference which the server can have made is none.
 */
const isInEffect = (applied: unknown, owned: FieldSet, stored: unknown, isRepeat: boolean): boolean => {
  const elements = Object.keys(owned).filter((element) => element !== ".")
  if (elements.length === 0) return isRepeat ? isStoredFormOf(applied, stored) : isDeepStrictEqual(applied, stored)
  if (Array.isArray(applied)) return Array.isArray(stored) && itemsInEffect(applied, elements, owned, stored, isRepeat)
  if (!Predicate.isObject(applied) || !Predicate.isObject(stored)) return false
  return (
    elements.every((element) => Object.hasOwn(applied, element.slice(2))) &&
    Object.entries(applied).every(([field, value]) => {
      const below = owned[`f:${field}`]
      // The server records no owner for an empty list of keyed items.
      if (below === undefined) return isRepeat && Array.isArray(value) && value.length === 0
      return isInEffect(value, below, stored[field], isRepeat)
    })
  )
}

const itemsInEffect = (
  applied: ReadonlyArray<unknown>,
  elements: ReadonlyArray<string>,
  owned: FieldSet,
  stored: ReadonlyArray<unknown>,
  isRepeat: boolean,
): boolean => {
  // The stored items that the manager owns must be the applied ones, in the same order.
  const mine = stored.flatMap((item) => {
    const element = elements.find((each) => FieldSet.selectsItem(each, item))
    return element === undefined ? [] : [{ element, item }]
  })
  return (
    mine.length === applied.length &&
    elements.length === applied.length &&
    mine.every(
      ({ element, item }, index) =>
        FieldSet.selectsAppliedItem(element, applied[index]) &&
        isInEffect(applied[index], owned[element] ?? {}, item, isRepeat),
    )
  )
}

/** Whether a server-side apply is sure to leave an object as it is, its managedFields included. */
export const applyChangesNothing = (
  body: KubeObject,
  stored: KubeObject,
  manager: string,
  subresource: string | undefined,
): boolean => {
  const { apiVersion, kind: _kind, metadata, ...content } = body
  const { name: _name, namespace: _namespace, uid: _uid, resourceVersion: _version, ...ownable } = metadata
  const applied = isEmpty(ownable) ? content : { ...content, metadata: ownable }
  const entry = stored.metadata.managedFields?.find(
    (each) => each.manager === manager && each.operation === "Apply" && (each.subresource || undefined) === subresource,
  )
  if (entry === undefined) return isEmpty(applied)
  const hash = metadata.annotations?.[appliedHash]
  // A Secret's hash leaves out its values, so it does not prove that they are the same.
  const isRepeat = hash !== undefined && hash === stored.metadata.annotations?.[appliedHash] && stored.kind !== "Secret"
  return entry.apiVersion === apiVersion && isInEffect(applied, ManagedFields.fieldsOf(entry), stored, isRepeat)
}
