import { Failure } from "../Failure.ts"
import { same } from "../json.ts"
import { fetch, type RequestContext, type Target } from "../request/Call.ts"
import type { Item } from "../resources/Resource.ts"
import type { Change, Entry } from "../store/Collection.ts"
import type { Task } from "../Task.ts"
import { retryIfStale } from "../write/compareAndSwap.ts"
import { main, status } from "../write/parts.ts"
import { type DeleteOptions, remove } from "../write/remove.ts"
import { commit } from "../write/stages.ts"
import type { Part } from "../write/Write.ts"

/** Reacts to one change. What it changes in turn is shown to every controller after that. */
export type Controller = (context: RequestContext, change: Change) => Task<void>

/** The target of a request for this entry. */
export const targetOf = (context: RequestContext, { resource, object: { metadata } }: Entry): Target => ({
  ...context,
  resource,
  namespace: metadata.namespace ?? "",
  name: metadata.name,
  subresource: "",
})

/** The entry as it is stored now, unless it is gone. */
export const current = ({ store }: RequestContext, { resource, object: { metadata } }: Entry): Entry | undefined =>
  store.get(resource.storage, metadata.namespace ?? "", metadata.name)

/** As in a cluster, a refusal of a controller's write does not fail the request that woke the controller. */
export function* ignoreRefusal(task: Task<unknown>): Task<void> {
  try {
    yield* task
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown
  }
}

/** Changes a stored object through the whole write path. */
export const edit = (
  context: RequestContext,
  entry: Entry,
  change: (object: Item) => void,
  part: Part = main,
): Task<void> =>
  ignoreRefusal(
    retryIfStale(function* () {
      const target = { ...targetOf(context, entry), subresource: part === status ? "status" : "" }
      const live = yield* fetch(target)
      const object = entry.resource.copy(live)
      change(object)
      const manager = "kube-controller-manager"
      yield* commit({ target, part, verb: "patch", dryRun: false, manager, warnings: [], live, object })
    }),
  )

/** Whether a test has written an object's status, in place of the mock's own managers. */
const hasGivenStatus = ({ object }: Entry): boolean =>
  object.metadata.managedFields?.some(
    ({ subresource, manager }) =>
      subresource === "status" && manager !== "kube-controller-manager" && manager !== "kube-apiserver",
  ) === true

/** Writes the status that an object should have, unless it has it already or a test has written one of its own. */
export function* keepStatus(context: RequestContext, entry: Entry, compute: () => object | undefined): Task<void> {
  if (hasGivenStatus(entry)) return
  const wanted = compute()
  if (same(entry.object["status"], wanted)) return
  yield* edit(context, entry, (object) => (object["status"] = structuredClone(wanted)), status)
}

/** Deletes a stored object, and never another that has taken its name since. */
export const deleteObject = (context: RequestContext, entry: Entry, options: DeleteOptions): Task<void> =>
  ignoreRefusal(
    remove(targetOf(context, entry), { ...options, preconditions: { uid: entry.object.metadata.uid ?? "" } }),
  )

/** Takes one finalizer off a stored object. */
export const removeFinalizer = (context: RequestContext, entry: Entry, finalizer: string): Task<void> =>
  edit(context, entry, ({ metadata }) => {
    metadata.finalizers = metadata.finalizers?.filter((each) => each !== finalizer) ?? []
  })
