// Reads `metadata.managedFields`, in which the server records which manager owns which fields.
import { describeElement, type FieldSet } from "./internal/FieldSet.ts"
import type { ManagedFieldsEntry } from "./objects.ts"

export type { FieldSet }

/** The fields that an entry's manager owns. */
export const fieldsOf = (entry: ManagedFieldsEntry): FieldSet => (entry.fieldsV1 ?? {}) as FieldSet

/** Whether an entry's manager owns a field, or any part of it: `owns(entry, "metadata", "labels", "app")`. */
export const owns = (entry: ManagedFieldsEntry, ...path: ReadonlyArray<string>): boolean =>
  path.reduce<FieldSet | undefined>((set, field) => set?.[`f:${field}`], fieldsOf(entry)) !== undefined

/** The path of each field in a set, such as `.spec.containers[name="app"].image`. */
export const paths = (set: FieldSet): Array<string> =>
  Object.entries(set).flatMap(([element, below = {}]) => {
    if (element === ".") return [""]
    const rest = Object.keys(below).length === 0 ? [""] : paths(below)
    return rest.map((path) => describeElement(element) + path)
  })
