import { badRequest, Failure, unexpected } from "../Failure.ts"
import { at, byText, clone, type Fields, isRecord, putAt, sortedJson, textAt } from "../json.ts"
import { check } from "../merge/check.ts"
import { compare } from "../merge/compare.ts"
import { fieldsOf } from "../merge/fields.ts"
import { difference, showPaths, union } from "../merge/FieldSet.ts"
import { entriesOf, type Owner } from "../merge/managers.ts"
import { apply, type Change, update } from "../merge/ownership.ts"
import { type Body, readJson } from "../request/body.ts"
import { orRefuse, withDefaults } from "../request/object.ts"
import type { WriteOptions } from "../request/options.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import { changeOf, emptyObject, unconvertible, withManagedFields } from "../write/managedFields.ts"
import type { Write } from "../write/Write.ts"

type ApplyInput = Pick<Write, "target" | "part" | "live" | "warnings"> & WriteOptions

const showKind = (object: unknown): string => {
  const apiVersion = textAt(object, "apiVersion")
  return `${apiVersion.includes("/") ? "" : "/"}${apiVersion}, Kind=${textAt(object, "kind")}`
}

const showObject = (object: unknown): string =>
  `${textAt(object, "metadata", "namespace")}/${textAt(object, "metadata", "name")}; ${showKind(object)}`

const configurationIn = ({ apiVersion, kind, schema }: Resource, { value, problem }: Body): Fields => {
  if (!isRecord(value)) throw badRequest(`error decoding YAML: ${problem ?? "it must be an object"}`)
  if (value["apiVersion"] !== apiVersion || value["kind"] !== kind) {
    throw badRequest(`invalid object type: ${showKind(value)}`)
  }
  if (Array.isArray(at(value, ["metadata", "managedFields"]))) throw badRequest("metadata.managedFields must be nil")
  const mismatch = check(schema, value, false)
  if (mismatch !== undefined)
    throw unexpected(`failed to create typed patch object (${showObject(value)}): ${mismatch}`)
  return value
}

const showOwner = ({ manager, subresource, operation, apiVersion }: Owner): string =>
  JSON.stringify(manager) +
  (subresource ? ` with subresource ${JSON.stringify(subresource)}` : "") +
  (operation === "Update" ? ` using ${apiVersion}` : "")

const conflictOf = (owners: ReadonlyArray<Owner>): Failure => {
  const groups = owners
    .map((owner) => ({ who: showOwner(owner), paths: showPaths(owner.fields) }))
    .sort((left, right) => byText(left.who, right.who))
  const causes = groups.flatMap(({ who, paths }) =>
    paths.map((field) => ({ reason: "FieldManagerConflict", message: `conflict with ${who}`, field })),
  )
  const lines = groups.flatMap(({ who, paths }) => [`conflicts with ${who}:`, ...paths.map((path) => `- ${path}`)])
  const message =
    causes.length === 1
      ? `Apply failed with 1 conflict: ${causes[0]?.message}: ${causes[0]?.field}`
      : `Apply failed with ${causes.length} conflicts: ${lines.join("\n")}`
  return new Failure(409, "Conflict", message, { causes })
}

/** What an object has before anyone tracks it belongs to a manager called `before-first-apply`. */
const tracked = (change: Change, { target, live }: ApplyInput): Change => {
  if (live === undefined || change.owners.size > 0) return change
  const by = { ...change.by, manager: "before-first-apply", operation: "Update" } as const
  return { ...change, owners: update({ ...change, by, live: emptyObject(target.resource) }, change.live) }
}

/** The server uses this to help one manager, `kubectl`, move between client-side and server-side apply. */
const annotation = ["metadata", "annotations", "kubectl.kubernetes.io/last-applied-configuration"]

const lastApplied = ({ by }: Change, object: unknown): string =>
  by.manager === "kubectl" ? textAt(object, ...annotation) : ""

/** The conflicts that stand. kubectl may take the fields that are still as its last client-side apply left them. */
const remainingConflicts = (change: Change, conflicts: ReadonlyArray<Owner>): ReadonlyArray<Owner> => {
  const { value } = readJson(lastApplied(change, change.live))
  if (at(value, ["apiVersion"]) !== change.by.apiVersion || check(change.schema, value, false)) return conflicts
  const { changed, removed } = compare(change.schema, value, change.live)
  const intact = difference(fieldsOf(change.schema, value), union(changed, removed))
  return conflicts.map((owner) => ({ ...owner, fields: difference(owner.fields, intact) })).filter((it) => it.fields)
}

/** Keeps the annotation of a client-side apply up to date, where there is one. */
const refreshLastApplied = (change: Change, merged: Fields, configuration: Fields): void => {
  if (lastApplied(change, merged) === "") return
  const recorded = clone(configuration)
  putAt(recorded, annotation, undefined)
  putAt(merged, annotation, `${sortedJson(recorded)}\n`)
}

/** Server-side apply: the working copy that results, with its `managedFields` settled. */
export const applied = (input: ApplyInput, body: Body, force: boolean): Item => {
  const { resource } = input.target
  const configuration = configurationIn(resource, body)
  const change = tracked(changeOf(input, { manager: input.manager, operation: "Apply" }), input)
  const mismatch = check(resource.schema, change.live, true)
  if (mismatch) throw unexpected(`failed to create typed live object (${showObject(change.live)}): ${mismatch}`)

  const { object, owners, conflicts } = apply(change, configuration)
  for (const [age, it] of Object.entries({ old: change.live, new: object })) {
    const why = unconvertible(input.target, change.owners, it)
    if (why) throw unexpected(`failed to convert ${age} object: ${why}`)
  }
  const standing = force ? [] : remainingConflicts(change, conflicts)
  if (standing.length > 0) throw conflictOf(standing)
  const merged = orRefuse(
    () => resource.copy({ ...(object as Fields) }),
    (why) => unexpected(`failed to convert new object (${showObject(configuration)}) to proper version: ${why}`),
  )

  const repeated = body.duplicates.map((path) => `key ${JSON.stringify(path)} already set in map`)
  if (repeated.length > 0 && input.validation === "Strict") {
    throw badRequest(`error strict decoding YAML: ${repeated.join(", ")}`)
  }
  if (input.validation === "Warn") input.warnings.push(...repeated.slice(0, 100))
  refreshLastApplied(change, merged, configuration)
  return withManagedFields(withDefaults(resource, merged), entriesOf(owners))
}
