// The server's help for one manager, `kubectl`, in moving between client-side and server-side apply.
import { at, clone, type Fields, putAt, sortedJson, textAt } from "../json.ts"
import { check } from "../merge/check.ts"
import { compare } from "../merge/compare.ts"
import { fieldsOf } from "../merge/fields.ts"
import { difference, union } from "../merge/FieldSet.ts"
import type { Owner } from "../merge/managers.ts"
import type { Change } from "../merge/ownership.ts"
import { readJson } from "../request/body.ts"

const annotation = ["metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration"]

const lastApplied = ({ by }: Change, object: unknown): string =>
  by.manager === "kubectl" ? textAt(object, ...annotation) : ""

/** The conflicts that stand. kubectl may take the fields that are still as its last client-side apply left them. */
export const remainingConflicts = (change: Change, conflicts: ReadonlyArray<Owner>): ReadonlyArray<Owner> => {
  const { value } = readJson(lastApplied(change, change.live))
  if (at(value, ["apiVersion"]) !== change.by.apiVersion || check(change.schema, value, false)) return conflicts
  const { changed, removed } = compare(change.schema, value, change.live)
  const intact = difference(fieldsOf(change.schema, value), union(changed, removed))
  return conflicts.map((owner) => ({ ...owner, fields: difference(owner.fields, intact) })).filter((it) => it.fields)
}

/** Keeps the annotation of a client-side apply up to date, where there is one. */
export const refreshLastApplied = (change: Change, merged: Fields, configuration: Fields): void => {
  if (lastApplied(change, merged) === "") return
  const recorded = clone(configuration)
  putAt(recorded, annotation, undefined)
  putAt(merged, annotation, `${sortedJson(recorded)}\n`)
}
