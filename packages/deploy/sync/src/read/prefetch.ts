// Reads many objects of one kind by a list, which saves a request for each.
import type { Kind, KubeObject, ObjectRef } from "@kubeverb/core"
import { listPage, metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import { byCollection, type Collection } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { withExactIntegers } from "../internal/withExactIntegers.ts"
import { partOfLabel } from "../inventory/membership.ts"

interface Wanted {
  readonly ref: ObjectRef
  readonly kind: Kind.Resource
}

/** For fewer objects than this, asking for each is as cheap as a list. */
const minObjects = 8

/** A list is cut off at this many entries for each object that is asked about, so a crowded namespace costs little. */
const entriesPerObject = 5

const prefetchGroup = Effect.fnUntraced(function* (run: Run, group: Collection<Wanted>, listsMembers: boolean) {
  const { kind, ref: first } = group[0]
  const { namespace } = first
  const known = new Map<ObjectRef, KubeObject | undefined>()
  // A user may have the right to get and not to list.
  const page = (listed: Kind, count: number, labels?: Record<string, string>) =>
    Effect.orElseSucceed(
      listPage(withExactIntegers(listed), { namespace, labels, pageSize: count * entriesPerObject }),
      () => undefined,
    )

  const members = listsMembers ? yield* page(kind, group.length, { [partOfLabel]: run.set.id }) : undefined
  const byName = new Map(members?.items.map((object) => [object.metadata.name, object]))
  for (const { ref } of group) if (byName.has(ref.name)) known.set(ref, byName.get(ref.name))

  const rest = group.filter(({ ref }) => !known.has(ref))
  const all = rest.length >= minObjects ? yield* page(metadataOnly(kind), rest.length) : undefined
  if (all !== undefined && all.continue === undefined) {
    const names = new Set(all.items.map(({ metadata }) => metadata.name))
    for (const { ref } of rest) if (!names.has(ref.name)) known.set(ref, undefined)
  }
  return [...known]
})

/** Returns the objects that lists have shown, and `undefined` for those shown not to exist. The others need a request each. */
export const prefetch = Effect.fnUntraced(function* (run: Run, wanted: ReadonlyArray<Wanted>, setExists: boolean) {
  const large = byCollection(wanted).filter((group) => group.length >= minObjects)
  const found = yield* Effect.forEach(large, (group) => prefetchGroup(run, group, setExists), {
    concurrency: run.concurrency,
  })
  return new Map(found.flat())
})
