import { ObjectRef, type Verb } from "@kubeverb/core"
import { list, metadataOnly } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import type { Source } from "./Source.ts"

/** The objects that the server holds at another version than the watch has reported, or only one of the two has. */
export const outdated = (source: Source): Verb<Array<ObjectRef.NamespacedName>> => {
  const { namespace } = source.query
  const options = { ...source.selectors, namespace, allNamespaces: namespace === undefined }
  return Effect.map(list(metadataOnly(source.kind), options), (stored) => {
    const watched = new Map(source.watched().map(({ metadata }) => [ObjectRef.key(metadata), metadata]))
    const changed = stored.flatMap(({ metadata }) => {
      const known = watched.get(ObjectRef.key(metadata))
      watched.delete(ObjectRef.key(metadata))
      return known?.resourceVersion === metadata.resourceVersion ? [] : [metadata]
    })
    return [...changed, ...watched.values()]
  })
}
