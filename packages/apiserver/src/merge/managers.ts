import type { ManagedFieldsEntry } from "@kubeverb/core"
import { byText } from "../json.ts"
import { type FieldSet, type Node, parse, stepsOf, union } from "./FieldSet.ts"

/** Who writes. One name is several managers if it both applies and updates, or writes to several subresources. */
export interface Manager {
  readonly manager: string
  readonly operation: "Apply" | "Update"
  readonly apiVersion: string
  readonly subresource: string | undefined
}

/** A manager, with what it owns. */
export interface Owner extends Manager {
  readonly time: string | undefined
  readonly fields: FieldSet
}

/** The managers of one object, by `idOf`. */
export type Owners = ReadonlyMap<string, Owner>

const maxUpdaters = 10

/** What tells managers apart. An applier stays the same one when it moves to another version. */
export const idOf = ({ manager, operation, apiVersion, subresource = "" }: Manager): string =>
  `${manager}\0${operation}\0${operation === "Apply" ? "" : apiVersion}\0${subresource}`

const collect = (entries: ReadonlyArray<ManagedFieldsEntry>, read: (fieldsV1: unknown) => Node): Owners =>
  new Map(
    entries.map(({ manager = "", operation, apiVersion = "", subresource, time, fieldsV1 = {} }) => {
      const fields = read(fieldsV1)
      const who = { manager, operation: operation as Manager["operation"], apiVersion, subresource }
      return [idOf(who), { ...who, time, fields: stepsOf(fields).length > 0 ? fields : undefined }]
    }),
  )

/** The managers in the `managedFields` of a stored object. */
export const ownersOf = (entries: ReadonlyArray<ManagedFieldsEntry> = []): Owners =>
  collect(entries, (fields) => fields as Node)

const isWellFormed = ({ operation, apiVersion, fieldsType }: ManagedFieldsEntry): boolean =>
  (operation === "Apply" || operation === "Update") && Boolean(apiVersion) && fieldsType === "FieldsV1"

/** The managers in the `managedFields` that a client sent, unless any is malformed. */
export const parseOwners = (entries: ReadonlyArray<ManagedFieldsEntry>): Owners | undefined => {
  try {
    return entries.every(isWellFormed) ? collect(entries, parse) : undefined
  } catch {
    return undefined
  }
}

const inOrder = (left: Owner, right: Owner): number =>
  byText(left.operation, right.operation) ||
  byText(left.time ?? "", right.time ?? "") ||
  byText(left.manager, right.manager) ||
  byText(left.apiVersion, right.apiVersion) ||
  byText(left.subresource ?? "", right.subresource ?? "")

/** The `managedFields` of these managers, if any owns anything. */
export const entriesOf = (owners: Owners): Array<ManagedFieldsEntry> | undefined => {
  const entries = [...owners.values()].sort(inOrder).flatMap(({ manager, operation, apiVersion, ...owner }) => {
    if (owner.fields === undefined) return []
    const entry: ManagedFieldsEntry = manager ? { manager, operation, apiVersion } : { operation, apiVersion }
    if (owner.time) entry.time = owner.time
    entry.fieldsType = "FieldsV1"
    entry.fieldsV1 = owner.fields
    if (owner.subresource) entry.subresource = owner.subresource
    return [entry]
  })
  return entries.length > 0 ? entries : undefined
}

/** Past ten updaters, the oldest become one manager for each version, called `ancient-changes`. */
export const capped = (owners: Owners): Owners => {
  const updaters = [...owners.values()].filter(({ operation, fields }) => operation === "Update" && fields)
  let excess = updaters.length - maxUpdaters
  if (excess <= 0) return owners
  const result = new Map(owners)
  const oldest = new Map<string, Owner>()
  for (const owner of updaters.sort(inOrder)) {
    if (excess === 0) break
    const first = oldest.get(owner.apiVersion)
    if (first === undefined) oldest.set(owner.apiVersion, owner)
    const bucket = { ...owner, manager: "ancient-changes", subresource: undefined }
    if (first === undefined || idOf(owner) === idOf(bucket)) continue
    const sofar = result.get(idOf(bucket)) ?? first
    result.delete(idOf(sofar))
    result.delete(idOf(owner))
    result.set(idOf(bucket), { ...bucket, fields: union(sofar.fields, owner.fields) })
    excess--
  }
  return result
}
