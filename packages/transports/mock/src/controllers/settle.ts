import { clusterOf } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import type { Entry } from "../store/Collection.ts"
import { status } from "../write/parts.ts"
import { commit } from "../write/stages.ts"
import { type Controller, current, placeOf, type World } from "./Controller.ts"

const settleOne = (world: World, entry: Entry | undefined): void => {
  const settled = entry?.resource.rules.settle?.(entry.resource.copy(entry.object), clusterOf(world))
  if (entry === undefined || settled === undefined) return
  const place = { ...placeOf(world, entry), subresource: "status" }
  const draft = { place, part: status, dryRun: false, manager: "kube-apiserver", warnings: [], live: entry.object }
  commit({ ...draft, verb: "patch", object: settled as Item })
}

/** Writes the status that the API server's own controllers would. A deletion may free a name that another waits for. */
export const settle: Controller = (world, { entry, after }) => {
  if (entry.resource.rules.settle === undefined) return
  for (const each of after ? [entry] : world.store.list(entry.resource.storage, ""))
    settleOne(world, current(world, each))
}
