import type { Random } from "effect/Random"
import { bootstrap, startTime } from "./generated/bootstrap.ts"
import { entry } from "./json.ts"
import { randomUid } from "./random.ts"
import { builtinResource } from "./resources/builtin.ts"
import type { Item, Resource } from "./resources/Resource.ts"
import type { Entry } from "./store/Collection.ts"
import { firstRevision } from "./store/Store.ts"

/** The last objects parsed for each resource. Stored objects never change, so mocks that start together share them. */
const parsed = new Map<string, { readonly started: string; readonly objects: ReadonlyArray<Item> }>()

const parse = (storage: string, started: string): ReadonlyArray<Item> => {
  const text = entry(bootstrap, storage)
  if (text !== undefined && parsed.get(storage)?.started !== started) {
    parsed.set(storage, { started, objects: JSON.parse(text.replaceAll(startTime, started)) as Array<Item> })
  }
  return parsed.get(storage)?.objects ?? []
}

/** The objects of one resource that an API server creates as it starts, such as the default ClusterRoles. */
export const bootstrapObjects = (storage: string, started: string, random: Random): Array<Entry> =>
  parse(storage, started).map((object) => ({
    resource: builtinResource(object.apiVersion, storage.split(".")[0] ?? "") as Resource,
    object: {
      ...object,
      metadata: { ...object.metadata, uid: randomUid(random), resourceVersion: `${firstRevision}` },
    },
    isBare: false,
  }))
