// An apply removes only the fields that its own manager had. To remove others, the set first makes them its own.
import {
  type KubeError,
  type KubeObject,
  ManagedFields,
  type ManagedFieldsEntry,
  retryOnConflict,
  type Verb,
} from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import { get, type JsonPatchOperation, Patch, patch } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import { errorAbout } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { isMember, partOfLabel } from "../inventory/membership.ts"
import type { Item } from "../read/Item.ts"
import { divide, isOwnEntry } from "./managers.ts"

/** A change to an object's managedFields without which the server refuses a valid manifest. */
export interface Repair {
  /** Defaults that the server once filled in, and that the manifest now rules out. */
  readonly defaults?: ManagedFields.FieldSet
  /** Records every manager's fields under this apiVersion. */
  readonly apiVersion?: string
}

const valueAt = (object: unknown, path: ReadonlyArray<string>): unknown =>
  path.reduce((value, key) => (Predicate.isObject(value) ? value[key] : undefined), object)

/** The repair that would get an apply past this error, if there is one. */
export const repairFor = (run: Run, { object, live }: Item, error: KubeError): Repair | undefined => {
  const entries = live?.metadata.managedFields ?? []
  // The server converts the object to each manager's version, and fails on a default that only the new version has.
  // A field of the manifest that is unknown gets the same words, after "failed to create typed patch".
  if (
    error.code === 500 &&
    /^(?!failed to create typed patch).*field not declared in schema/s.test(error.status?.message ?? "")
  ) {
    return entries.some(({ apiVersion }) => apiVersion !== object.apiVersion)
      ? { apiVersion: object.apiVersion }
      : undefined
  }
  if (error.reason._tag !== "Invalid" || error.immutableFields().length > 0) return undefined
  // A Deployment's default `rollingUpdate`, for one, stays when its strategy becomes `Recreate`.
  const others = FieldSet.union(entries.filter((entry) => !isOwnEntry(run, entry)).map(ManagedFields.fieldsOf))
  const defaults = error.reason.causes.flatMap(({ field }) => {
    const path = field?.split(".") ?? []
    const steps = path.map((key) => `f:${key}`)
    const value = valueAt(live, path)
    if (value === undefined || !Predicate.isNullish(valueAt(object, path)) || valueAt(others, steps)) return []
    return [steps.reduceRight((below: ManagedFields.FieldSet, step) => ({ [step]: below }), FieldSet.of(value))]
  })
  return defaults.length > 0 ? { defaults: FieldSet.union(defaults) } : undefined
}

const managedFieldsAfter = (
  run: Run,
  item: Item,
  live: KubeObject,
  repair: Repair,
): Array<ManagedFieldsEntry> | undefined => {
  const entries = (live.metadata.managedFields ?? []).map((entry) => ({
    entry: { ...entry, apiVersion: repair.apiVersion ?? entry.apiVersion ?? live.apiVersion },
    ...(isOwnEntry(run, entry)
      ? { taken: ManagedFields.fieldsOf(entry), left: {} }
      : divide(run, { ...item, live }, entry)),
  }))
  const sources = entries.filter(({ taken }) => !FieldSet.isEmpty(taken))
  const first = (sources.find(({ entry }) => isOwnEntry(run, entry)) ?? sources[0])?.entry
  if (first === undefined) return undefined
  // Fields of two apiVersions cannot be joined. Those of the others are left with no owner, as kubectl leaves them.
  const taken = sources.filter(({ entry }) => entry.apiVersion === first.apiVersion).map((source) => source.taken)
  const fieldsV1 = FieldSet.union(repair.defaults ? [...taken, repair.defaults] : taken)
  const rest = entries
    .filter(({ left }) => !FieldSet.isEmpty(left))
    .map(({ entry, left }) => ({ ...entry, fieldsV1: left }))
  return [{ ...first, manager: run.set.manager, operation: "Apply", fieldsV1 }, ...rest]
}

/** Moves fields to the set's manager: those of the tools that deployed the object before, of reverted edits, and of a repair. */
export const takeOver = (run: Run, item: Item, repair: Repair = {}): Verb<void> =>
  Effect.gen(function* () {
    const { ref, kind, live } = item
    const { name, namespace } = ref
    const latest = yield* get(kind, name, { namespace })
    const { uid, labels, resourceVersion } = latest.metadata
    const label = labels?.[partOfLabel]
    if (uid !== live?.metadata.uid || (label !== undefined && label !== live?.metadata.labels?.[partOfLabel])) {
      return yield* errorAbout(ref, "it was replaced, or joined another set, while it was being adopted")
    }
    const operations: Array<JsonPatchOperation> = []
    const value = managedFieldsAfter(run, item, latest, repair)
    if (value !== undefined) operations.push({ op: "replace", path: "/metadata/managedFields", value })
    if (label !== undefined && !isMember(run.set, latest)) {
      operations.push({ op: "remove", path: `/metadata/labels/${partOfLabel.replace("/", "~1")}` })
    }
    if (operations.length === 0) return
    yield* patch(kind, name, Patch.json(operations), { namespace, resourceVersion, fieldManager: run.set.manager })
  }).pipe(retryOnConflict)
