// Asks the server about what a cache does not know. It never waits for the watch. It uses lists alone: they carry a
// resourceVersion even for an object that is missing, and the right to watch does not include the right to get.
import type { Kind, KubeObject, ObjectRef, Verb } from "@kubeverb/core"
import { metadataOnly } from "@kubeverb/crud"
import { listWithVersion } from "@kubeverb/crud/internal"
import * as Effect from "effect/Effect"
import { controllerUid, type KindCache } from "./KindCache.ts"
import type { ResourceCache } from "./ResourceCache.ts"

export const nameOfKey = (key: string): ObjectRef.NamespacedName => {
  const slash = key.indexOf("/")
  return slash < 0 ? { name: key } : { namespace: key.slice(0, slash), name: key.slice(slash + 1) }
}

interface Listing {
  readonly items: Array<KubeObject>
  readonly resourceVersion: string
}

/** What the server holds of a cache's selection, or of one name in it. */
export const listSelection = ({ query }: KindCache, kind: Kind, only?: ObjectRef.NamespacedName): Verb<Listing> => {
  const namespace = only?.namespace ?? query.namespace
  const byName = only && `metadata.name=${only.name.replace(/[\\,=]/g, "\\$&")}`
  const fields = [query.selectors.fields, byName].filter(Boolean).join(",")
  const options = { labels: query.selectors.labels, fields, namespace, allNamespaces: namespace === undefined }
  return listWithVersion({ ...kind, check: undefined }, options)
}

/** Lists until no watch was interrupted meanwhile, and then passes the result to `record` in the same step. */
const recording = <A>(
  resource: ResourceCache,
  list: Verb<Listing>,
  record: (listing: Listing, sentAt: number) => A,
): Verb<A> =>
  Effect.suspend(() => {
    const sent = resource.send()
    return Effect.flatMap(list, (listing) =>
      resource.isContinuous(sent) ? Effect.succeed(record(listing, sent.at)) : recording(resource, list, record),
    )
  })

/** Reads one key of a cache's selection from the server, and records it in all the resource's caches. */
export const fetchKey = (resource: ResourceCache, cache: KindCache, key: string): Verb<KubeObject | undefined> => {
  const name = nameOfKey(key)
  return recording(resource, listSelection(cache, cache.kind, name), ({ items: [object], resourceVersion }, at) => {
    for (const each of resource.cachesFor(name.namespace)) {
      if (each === cache) each.observe(key, resourceVersion, object ?? "missing", at)
      else if (object) each.observe(key, object.metadata.resourceVersion ?? "", each.represent(object))
      else each.observe(key, resourceVersion, cache.holdsAll ? "missing" : "unknown")
    }
    return object
  })
}

/** Reads a cache's whole selection from the server, in this form, and records it in all the resource's caches. */
export const fetchAll = (resource: ResourceCache, cache: KindCache, kind: Kind): Verb<Array<KubeObject>> =>
  recording(resource, listSelection(cache, kind), ({ items: objects, resourceVersion }, sentAt) => {
    for (const each of resource.cachesFor(cache.query.namespace))
      each.observeList(resourceVersion, objects, cache.query)
    cache.validate(sentAt)
    return objects
  })

const revalidate = (resource: ResourceCache, cache: KindCache): Verb<unknown> =>
  Effect.suspend(() => (cache.isInvalid ? fetchAll(resource, cache, metadataOnly(cache.kind)) : Effect.void))

/** The object under a key, from the cache if it knows. It is shared, so it must not be changed. */
export const currentObject = (resource: ResourceCache, cache: KindCache, key: string): Verb<KubeObject | undefined> =>
  Effect.flatMap(revalidate(resource, cache), () => {
    const known = cache.get(key)
    if (known === "unknown") return fetchKey(resource, cache, key)
    return Effect.succeed(known === "missing" ? undefined : known)
  })

/** Reads again each key that is unknown. The cache may still not be `isKnown`, as after another write meanwhile. */
export const refresh = (resource: ResourceCache, cache: KindCache): Verb<void> =>
  Effect.flatMap(revalidate(resource, cache), () =>
    Effect.forEach([...cache.unknownKeys], (key) => fetchKey(resource, cache, key), { concurrency: 8, discard: true }),
  )

/** The objects that have this controller now. They are shared, so they must not be changed. */
export const currentChildren = (resource: ResourceCache, cache: KindCache, uid: string): Verb<Array<KubeObject>> =>
  Effect.flatMap(refresh(resource, cache), () =>
    cache.isKnown
      ? Effect.succeed(cache.controlledBy(uid))
      : Effect.map(fetchAll(resource, cache, cache.kind), (all) => all.filter((each) => controllerUid(each) === uid)),
  )
