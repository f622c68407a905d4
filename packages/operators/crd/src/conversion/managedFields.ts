// The server converts an object to the version of each of its managers, so no apply works once one of those is gone.
import { isDeepStrictEqual } from "node:util"
import { fieldSchema, itemSchema, schemaOf, usesWebhook } from "@kubeverb/converge/internal"
import { type KubeObject, ManagedFields, type ManagedFieldsEntry } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import type { Crd, OtherVersion } from "../make.ts"
import type { Props } from "../schema/Props.ts"
import { fieldOf } from "./merge.ts"

type Fields = ManagedFields.FieldSet

/** Whether each part of such a value can have an owner of its own. */
const isGranular = (props: Props, value: unknown): boolean =>
  Array.isArray(value)
    ? (props["x-kubernetes-list-type"] ?? "atomic") !== "atomic"
    : Predicate.isObject(value) && props["x-kubernetes-map-type"] !== "atomic"

const keysOf = (props: Props, item: unknown): Record<string, unknown> | undefined =>
  props["x-kubernetes-list-map-keys"] &&
  Object.fromEntries(props["x-kubernetes-list-map-keys"].toSorted().map((key) => [key, Object(item)[key]]))

/** The part of a value that a manager owns. */
const ownedPart = (props: Props, value: unknown, set: Fields): unknown => {
  if (!isGranular(props, value)) return value
  if (Array.isArray(value)) {
    return value.flatMap((item) => {
      const [, below] = Object.entries(set).find(([element]) => FieldSet.selectsItem(element, item)) ?? []
      const keys = keysOf(props, item)
      if (below === undefined) return []
      return [keys ? { ...keys, ...(ownedPart(itemSchema(props), item, below) as object) } : item]
    })
  }
  const fields = Object.entries(value as object).flatMap(([name, field]) => {
    const below = set[`f:${name}`]
    return below ? [[name, ownedPart(fieldSchema(props, name) ?? {}, field, below)]] : []
  })
  return Object.fromEntries(fields)
}

const setOf = (elements: ReadonlyArray<readonly [string, Fields | undefined]>): Fields | undefined => {
  const present = elements.filter(([, below]) => below !== undefined)
  return present.length > 0 ? Object.fromEntries(present) : undefined
}

/** The fields of `part` that have the values of `whole`, less those that a conversion makes up from nothing. */
const fieldsIn = (props: Props, part: unknown, whole: unknown, madeUp: unknown): Fields | undefined => {
  if (!isGranular(props, part))
    return isDeepStrictEqual(part, whole) && !isDeepStrictEqual(part, madeUp) ? {} : undefined
  if (Array.isArray(part)) {
    return setOf(
      part.map((item) => {
        const keys = keysOf(props, item)
        const element = keys ? `k:${JSON.stringify(keys)}` : `v:${JSON.stringify(item)}`
        const stored: unknown = [whole].flat().find((each) => FieldSet.selectsItem(element, each))
        if (stored === undefined) return [element, undefined]
        return [element, keys ? { ".": {}, ...fieldsIn(itemSchema(props), item, stored, undefined) } : {}]
      }),
    )
  }
  return setOf(
    Object.entries(part as object).map(([name, field]) => [
      `f:${name}`,
      fieldsIn(fieldSchema(props, name) ?? {}, field, fieldOf(Object(whole), name), fieldOf(Object(madeUp), name)),
    ]),
  )
}

/** A manager owns what the conversion makes of its own fields. */
const convertFields = (crd: Crd, version: OtherVersion, object: KubeObject, fields: Fields): Fields => {
  const { apiVersion, kind } = version.kind
  const { "f:metadata": metadata, ...content } = fields
  const convert = (part: unknown): KubeObject =>
    version.toStorage({ ...(part as object), apiVersion, kind, metadata: { name: object.metadata.name } })
  const part = ownedPart(schemaOf(crd.definition, apiVersion), version.fromStorage(object), content)
  const { "f:metadata": _, ...converted } =
    fieldsIn(schemaOf(crd.definition, crd.apiVersion), convert(part), object, convert({})) ?? {}
  return { ...(metadata && { "f:metadata": metadata }), ...converted }
}

/**
 * An object's managedFields, all in the object's own version. `crd` has the functions that say which fields correspond.
 * Without it, each manager keeps the same paths.
 */
export const migrateManagedFields = (object: KubeObject, crd: Crd | undefined): Array<ManagedFieldsEntry> => {
  const versions = crd && usesWebhook(crd.definition) ? crd.otherVersions : undefined
  const entries = (object.metadata.managedFields ?? []).flatMap((entry) => {
    const version = versions?.find(({ kind }) => kind.apiVersion === entry.apiVersion)
    const fields = ManagedFields.fieldsOf(entry)
    const fieldsV1 = crd && version ? convertFields(crd, version, object, fields) : fields
    return FieldSet.isEmpty(fieldsV1) ? [] : [{ ...entry, apiVersion: object.apiVersion, fieldsV1 }]
  })
  // An updater has an entry for each version that it used, and the server would keep only one of two that are alike.
  const byManager = Map.groupBy(entries, (entry) => JSON.stringify([entry.manager, entry.operation, entry.subresource]))
  return Array.from(byManager.values(), (same) => ({
    ...same.at(-1),
    fieldsV1: FieldSet.union(same.map(({ fieldsV1 }) => fieldsV1)),
  }))
}
