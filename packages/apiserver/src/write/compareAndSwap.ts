// Optimistic concurrency inside the server: a write that waited may find that another has been stored meanwhile.
import type { Target } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import type { Entry } from "../store/Collection.ts"
import type { Task } from "../Task.ts"

/** Thrown when what a write was computed from is no longer what is stored. */
export class Stale {}

/** The stored entry, which must still be the one that was read as `live`. Store without waiting after this. */
export const compare = ({ store, resource, namespace, name }: Target, live: Item | undefined): Entry | undefined => {
  const entry = store.get(resource.storage, namespace, name)
  if (entry?.object.metadata.resourceVersion !== live?.metadata.resourceVersion) throw new Stale()
  return entry
}

/** Runs a read-modify-write until it is not `Stale`. Each retry means that another write succeeded. */
export function* retryIfStale<A>(attempt: () => Task<A>): Task<A> {
  for (;;) {
    try {
      return yield* attempt()
    } catch (thrown) {
      if (!(thrown instanceof Stale)) throw thrown
    }
  }
}
