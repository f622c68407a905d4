import { Check, type Kind, type Selector, type Verb } from "@kubeverb/core"
import { OptionRules, refuse } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type { Filters } from "./api.ts"
import type { GroupVersionKind } from "./objects.ts"

/** What a builder has gathered. */
export interface Selection extends Omit<Filters, "labels"> {
  readonly labels?: Readonly<Record<string, Selector.Requirement | undefined>> | undefined
}

/** What a stand-in for another client lets pass. It never applies to a deletion. */
export interface Leniency {
  /** The filters that count. `isNamed` says that the call is about one object. */
  readonly selection: (selection: Selection, isNamed: boolean) => Selection
  readonly fieldValidation: (kind: Kind) => Verb.FieldValidation
}

const problemWith = Check.options<Selection>({
  name: Check.text,
  namespace: Check.text,
  labels: true,
  fields: true,
  // With `group` misspelt, it would be the core kind of that name.
  kindOverride: OptionRules.nested(
    Check.options<GroupVersionKind>({ kind: true, group: true, version: true, plural: true }),
  ),
})

/** A filter that was passed over, or read as "any", would have the call reach objects that it was meant to leave out. */
export const selectionProblem = (selection: Selection, isNamed: boolean): string | undefined => {
  const problem = problemWith(selection)
  if (problem !== undefined) return `filters: ${problem}`
  const { labels = {}, fields = {} } = selection
  const [key] = Object.entries(labels).find(([, value]) => value === undefined || value === "") ?? []
  if (key !== undefined) {
    return `the label ${JSON.stringify(key)} has no value: for any value, write WithLabel(key) or { exists: true }`
  }
  return isNamed && Object.keys({ ...labels, ...fields }).length > 0
    ? 'labels and fields do not apply to an object that is named: leave them out, or select it with WithField("metadata.name", name)'
    : undefined
}

/** The one name of a call. A missing one becomes `""`, which every verb refuses. */
export const nameOf = (verb: string, kind: Kind, { name }: Selection, given: string | undefined): Verb<string> =>
  name && given ? refuse(verb, kind, `Name already specified: ${name}`) : Effect.succeed(given || (name ?? ""))

/** The objects that match. No namespace means all of them. */
export const collectionOf = ({ namespace, name, labels, fields }: Selection): Verb.CollectionOptions => ({
  ...(namespace ? { namespace } : { allNamespaces: true }),
  labels: labels as Selector.Labels | undefined,
  fields: name ? { ...fields, "metadata.name": name } : fields,
})

/** Where a named object is. With no namespace, it is in the transport's. */
export const namespaceOf = ({ namespace }: Selection): Verb.Options => ({ namespace: namespace || undefined })
