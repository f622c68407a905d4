// An apply removes only the fields that its own manager had. To remove others, that manager first makes them its own.
import { type KubeObject, ManagedFields, type ManagedFieldsEntry } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import { keepAnnotationPaths } from "./annotations.ts"

/** A field manager that applies an object, and how it stands to the object's other managers. */
export interface Applier {
  readonly manager: string
  readonly leaveFields: ReadonlyArray<FieldSet.Path>
  /** Whether it takes over all that people have edited by hand. */
  readonly revertEdits: boolean
  /** Whether an entry's manager had this one's job before. */
  readonly succeeds: (entry: ManagedFieldsEntry, live: KubeObject) => boolean
}

/** A change to an object's managedFields without which the server refuses a valid manifest. */
export interface Repair {
  /** Defaults that the server once filled in, and that the manifest now rules out. */
  readonly defaults?: ManagedFields.FieldSet
  /** Records every manager's fields under this apiVersion. */
  readonly apiVersion?: string
  /** Edits by hand at or below these paths are taken over. */
  readonly edits?: ReadonlyArray<FieldSet.Path>
}

/** The tools that people edit with. Undoing the annotation of `kubectl rollout restart` would restart the pods again. */
export const isByHand = (manager: string | undefined): boolean =>
  /^(?:kubectl(?!-rollout$)(?:-.*)?|k9s|dashboard|headlamp|Mozilla)$/.test(manager ?? "")

export const isOwnEntry = (manager: string, entry: ManagedFieldsEntry): boolean =>
  entry.manager === manager && entry.operation === "Apply" && !entry.subresource

/** The fields of an entry that the applier takes over, and those that stay that manager's. */
export const divide = (
  applier: Applier,
  live: KubeObject,
  entry: ManagedFieldsEntry,
  { edits = [] }: Repair = {},
): { taken: ManagedFields.FieldSet; left: ManagedFields.FieldSet } => {
  const fields = ManagedFields.fieldsOf(entry)
  const none = { taken: {}, left: fields }
  if (entry.subresource || isOwnEntry(applier.manager, entry)) return none
  const isPredecessor = applier.succeeds(entry, live)
  if (!isPredecessor && !(isByHand(entry.manager) && (applier.revertEdits || edits.length > 0))) return none
  const { named: left, rest } = FieldSet.partition(fields, [
    ...applier.leaveFields,
    ...(isPredecessor ? [] : keepAnnotationPaths),
  ])
  if (isPredecessor || applier.revertEdits) return { taken: rest, left }
  const edited = FieldSet.partition(rest, edits)
  return { taken: edited.named, left: FieldSet.union([left, edited.rest].filter((set) => !FieldSet.isEmpty(set))) }
}

/** The entries that the applier takes fields from. */
export const entriesToTakeOver = (
  applier: Applier,
  live: KubeObject | undefined,
  repair?: Repair,
): Array<ManagedFieldsEntry> =>
  live?.metadata.managedFields?.filter((entry) => !FieldSet.isEmpty(divide(applier, live, entry, repair).taken)) ?? []

/** An object's managedFields once the applier has taken over, or nothing if it would have no field. */
export const managedFieldsAfter = (
  applier: Applier,
  live: KubeObject,
  repair: Repair = {},
): Array<ManagedFieldsEntry> | undefined => {
  const { manager } = applier
  const entries = (live.metadata.managedFields ?? []).map((entry) => ({
    entry: { ...entry, apiVersion: repair.apiVersion ?? entry.apiVersion ?? live.apiVersion },
    ...(isOwnEntry(manager, entry)
      ? { taken: ManagedFields.fieldsOf(entry), left: {} }
      : divide(applier, live, entry, repair)),
  }))
  const sources = entries.filter(({ taken }) => !FieldSet.isEmpty(taken))
  const first = (sources.find(({ entry }) => isOwnEntry(manager, entry)) ?? sources[0])?.entry
  if (first === undefined) return undefined
  // Fields of two apiVersions cannot be joined. Those of the others are left with no owner, as kubectl leaves them.
  const taken = sources.filter(({ entry }) => entry.apiVersion === first.apiVersion).map((source) => source.taken)
  const fieldsV1 = FieldSet.union(repair.defaults ? [...taken, repair.defaults] : taken)
  const rest = entries
    .filter(({ left }) => !FieldSet.isEmpty(left))
    .map(({ entry, left }) => ({ ...entry, fieldsV1: left }))
  return [{ ...first, manager, operation: "Apply", fieldsV1 }, ...rest]
}

/**
 * A manifest as it is applied, given the fields that it leaves to others. One that another manager has is left out. One
 * that the manifest lacks keeps its value until then, since dropping it would reset it.
 */
export const leavingFields = <A>(applier: Applier, object: A, live: KubeObject | undefined): A => {
  const { manager, leaveFields } = applier
  if (live === undefined || leaveFields.length === 0) return object
  const named = (isOwn: boolean): Array<ManagedFields.FieldSet> =>
    (live.metadata.managedFields ?? [])
      .filter((entry) => isOwnEntry(manager, entry) === isOwn)
      .map((entry) => FieldSet.partition(divide(applier, live, entry).left, leaveFields).named)
      .filter((set) => !FieldSet.isEmpty(set))
  const kept = named(true).reduce<unknown>((body, set) => FieldSet.overlay(body, live, set, "missing"), object)
  return named(false).reduce((body, set) => FieldSet.omit(body, set), kept) as A
}
