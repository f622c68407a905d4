// A change in words. It names fields and never their values, which may be a Secret's.
import { compare } from "@kubeverb/converge/internal"
import type { KubeObject, ManagedFieldsEntry } from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import type { Change } from "../cache/ResourceCache.ts"
import { isSameJson } from "../cache/skip/json.ts"

const maxFields = 8

/** The first few of a list, and how many more there are. */
export const abridge = (items: ReadonlyArray<string>, max: number): Array<string> =>
  items.length > max ? [...items.slice(0, max), `${items.length - max} more`] : [...items]

const content = (object: KubeObject): unknown => ({
  ...object,
  metadata: { ...object.metadata, resourceVersion: undefined, generation: undefined, managedFields: undefined },
})

const entriesOf = (object: KubeObject | undefined): ReadonlyArray<ManagedFieldsEntry> =>
  object?.metadata.managedFields ?? []

const isSameManager = (left: ManagedFieldsEntry, right: ManagedFieldsEntry): boolean =>
  left.manager === right.manager && left.operation === right.operation && left.subresource === right.subresource

const fieldsOf = ({ fieldsV1 }: ManagedFieldsEntry): FieldSet.FieldSet => (fieldsV1 ?? {}) as FieldSet.FieldSet

/** A write gives its manager a new time, but in whole seconds. Within one, only the fields can tell. */
const managersOf = (previous: KubeObject | undefined, current: KubeObject): Array<string> => {
  const entries = entriesOf(current).map((now) => {
    const before = entriesOf(previous).find((each) => isSameManager(each, now))
    return { now, isRenewed: before?.time !== now.time, held: before ? fieldsOf(before) : {} }
  })
  const hasGained = ({ now, held }: (typeof entries)[number]): boolean =>
    !isSameJson(FieldSet.union([held, fieldsOf(now)]), FieldSet.union([held]))
  const certain = entries.filter((entry) => entry.isRenewed || hasGained(entry))
  const writers =
    certain.length > 0
      ? certain
      : entries.filter(({ held }) => !isSameJson(FieldSet.pick(previous, held), FieldSet.pick(current, held)))
  return [...new Set(writers.flatMap(({ now }) => now.manager ?? []))]
}

/** `ConfigMap web/page was changed`, and in detail `… by kubectl-edit: .data.text`. */
export const describeChange = ({ resource, cache, key, previous, current }: Change, inDetail: boolean): string => {
  const object = `${(cache ?? resource.cachesFor(undefined)[0])?.kind.kind} ${key}`
  if (current === undefined) return `${object} was deleted${cache?.holdsAll === false ? " or left the selection" : ""}`
  const before = previous?.metadata.uid === current.metadata.uid ? previous : undefined
  const summary = `${object} was ${before ? "changed" : cache?.holdsAll === false ? "created or selected" : "created"}`
  if (!inDetail) return summary
  const managers = managersOf(before, current)
  const fields = before ? Array.from(compare("", content(before), content(current)), ({ path }) => path) : []
  const by = managers.length > 0 ? ` by ${managers.join(" and ")}` : ""
  return `${summary}${by}${fields.length > 0 ? `: ${abridge(fields, maxFields).join(", ")}` : ""}`
}
