import type { Kind, Transport } from "@kubeverb/core"
import { listPage, metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import type { ObjectRef } from "../results.ts"
import { groupKind } from "./refs.ts"
import type { Run } from "./run.ts"

interface Place {
  readonly ref: ObjectRef
  readonly kind: Kind.Resource
}

/** For fewer objects than this, asking for each is as cheap as a list. */
const fewest = 8

/** A list is cut off at this many entries for each object that is asked about, so a crowded namespace costs little. */
const entriesPerObject = 5

const absentFrom = (group: readonly [Place, ...Array<Place>]): Effect.Effect<Array<ObjectRef>, never, Transport> => {
  const [{ kind, ref }] = group
  return listPage(metadataOnly(kind), { namespace: ref.namespace, pageSize: group.length * entriesPerObject }).pipe(
    Effect.map((page) => {
      const names = new Set(page.items.map(({ metadata }) => metadata.name))
      return page.continue === undefined ? group.map((place) => place.ref).filter(({ name }) => !names.has(name)) : []
    }),
    // A user may have the right to get and not to list.
    Effect.orElseSucceed(() => []),
  )
}

/** The objects that a list shows not to exist, which saves a request for each. The others may or may not exist. */
export const knownAbsent = (
  { concurrency }: Run,
  places: ReadonlyArray<Place>,
): Effect.Effect<ReadonlySet<ObjectRef>, never, Transport> => {
  const groups = Map.groupBy(places, ({ ref }) => `${groupKind(ref)}/${ref.namespace}`).values()
  const large = [...groups].filter((group): group is [Place, ...Array<Place>] => group.length >= fewest)
  return Effect.map(Effect.forEach(large, absentFrom, { concurrency }), (absent) => new Set(absent.flat()))
}
