import { clusterOf, type RequestContext } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import type { Entry } from "../store/Collection.ts"
import type { Task } from "../Task.ts"
import { retryIfStale } from "../write/compareAndSwap.ts"
import { status } from "../write/parts.ts"
import { commit } from "../write/stages.ts"
import { type Controller, current, ignoreRefusal, targetOf } from "./Controller.ts"

function* settleOne(context: RequestContext, entry: Entry | undefined): Task<void> {
  const settled = entry?.resource.rules.settle?.(entry.resource.copy(entry.object), clusterOf(context))
  if (entry === undefined || settled === undefined) return
  const target = { ...targetOf(context, entry), subresource: "status" }
  const draft = { target, part: status, dryRun: false, manager: "kube-apiserver", warnings: [], live: entry.object }
  yield* commit({ ...draft, verb: "patch", object: settled as Item })
}

/** Writes the status that the API server's own controllers would. A deletion may free a name that another waits for. */
export const settle: Controller = function* (context, { entry, after }) {
  if (entry.resource.rules.settle === undefined) return
  for (const each of after ? [entry] : context.store.list(entry.resource.storage, "")) {
    yield* ignoreRefusal(retryIfStale(() => settleOne(context, current(context, each))))
  }
}
