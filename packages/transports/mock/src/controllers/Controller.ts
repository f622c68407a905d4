import { Failure } from "../Failure.ts"
import { fetch, type Place } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import type { Change, Entry } from "../store/Collection.ts"
import { main } from "../write/parts.ts"
import { type DeleteOptions, remove } from "../write/remove.ts"
import { commit } from "../write/stages.ts"
import type { Part } from "../write/Write.ts"

/** One mock, at one time. */
export type World = Pick<Place, "store" | "now">

/** Reacts to one change. What it changes in turn is shown to every controller after that. */
export type Controller = (world: World, change: Change) => void

/** Where an entry is. */
export const placeOf = ({ store, now }: World, { resource, object: { metadata } }: Entry): Place => ({
  store,
  now,
  resource,
  namespace: metadata.namespace ?? "",
  name: metadata.name,
  subresource: "",
})

/** The entry as it is stored now, unless it is gone. */
export const current = ({ store }: World, { resource, object: { metadata } }: Entry): Entry | undefined =>
  store.get(resource.storage, metadata.namespace ?? "", metadata.name)

/** As in a cluster, what a controller is refused does not fail the request that woke it. */
const attempt = (action: () => unknown): void => {
  try {
    action()
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown
  }
}

/** Changes a stored object through the whole write path. */
export const edit = (world: World, entry: Entry, change: (object: Item) => void, part: Part = main): void =>
  attempt(() => {
    const place = placeOf(world, entry)
    const live = fetch(place)
    const object = entry.resource.copy(live)
    change(object)
    commit({
      place,
      part,
      verb: "patch",
      dryRun: false,
      manager: "kube-controller-manager",
      warnings: [],
      live,
      object,
    })
  })

/** Deletes a stored object. */
export const discard = (world: World, entry: Entry, options: DeleteOptions): void =>
  attempt(() => remove(placeOf(world, entry), options))

/** Takes one finalizer off a stored object. */
export const release = (world: World, entry: Entry, finalizer: string): void =>
  edit(world, entry, ({ metadata }) => {
    metadata.finalizers = metadata.finalizers?.filter((each) => each !== finalizer) ?? []
  })
