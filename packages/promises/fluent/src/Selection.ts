import type { Kind, Selector, Verb } from "@kubeverb/core"
import { refuse } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type { Filters } from "./api.ts"

/** What a builder has gathered. */
export interface Selection extends Omit<Filters, "labels"> {
  /** `""` asks that the label exists. So does `undefined`, except in a delete. */
  readonly labels?: Readonly<Record<string, Selector.Requirement | undefined>> | undefined
}

/** The one name of a call. A missing one becomes `""`, which every verb refuses. */
export const nameOf = (verb: string, kind: Kind, { name }: Selection, given: string | undefined): Verb<string> =>
  name && given ? refuse(verb, kind, `Name already specified: ${name}`) : Effect.succeed(given || (name ?? ""))

/** The objects that match. No namespace means all of them. */
export const collectionOf = ({ namespace, name, labels = {}, fields }: Selection): Verb.CollectionOptions => ({
  ...(namespace ? { namespace } : { allNamespaces: true }),
  labels: Object.fromEntries(
    Object.entries(labels).map(([key, value = ""]) => [key, value === "" ? { exists: true } : value]),
  ),
  fields: name ? { ...fields, "metadata.name": name } : fields,
})

/** Where a named object is. With no namespace, it is in the transport's. */
export const namespaceOf = ({ namespace }: Selection): Verb.Options => ({ namespace: namespace || undefined })
