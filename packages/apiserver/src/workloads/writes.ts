// The writes of the workload controllers. Each goes through admission and validation, as a client's does.
import type { KubeObject } from "@kubeverb/core"
import { deleteObject, targetOf } from "../controllers/Controller.ts"
import { badRequest, Failure } from "../Failure.ts"
import { type Fields, same } from "../json.ts"
import { decodeObject } from "../request/object.ts"
import type { Item, Resource } from "../resources/Resource.ts"
import { findKind } from "../resources/served.ts"
import type { Entry } from "../store/Collection.ts"
import type { Task } from "../Task.ts"
import { retryIfStale } from "../write/compareAndSwap.ts"
import { main, status } from "../write/parts.ts"
import type { DeleteOptions } from "../write/remove.ts"
import { commit } from "../write/stages.ts"
import type { Run } from "./Reconciler.ts"

const controllerManager = "kube-controller-manager"

/** A new object. */
export interface Manifest extends Fields {
  readonly apiVersion: string
  readonly kind: string
  readonly metadata: Partial<KubeObject["metadata"]>
}

const resourceOf = (run: Run, { apiVersion, kind }: Pick<KubeObject, "apiVersion" | "kind">): Resource =>
  findKind(run.store, apiVersion, kind) as Resource

const entryOf = (run: Run, object: KubeObject): Entry | undefined => {
  const { namespace = "", name, uid } = object.metadata
  const entry = run.store.get(resourceOf(run, object).storage, namespace, name)
  return entry?.object.metadata.uid === uid ? entry : undefined
}

/** Leaves out the fields that are `undefined`. */
const asJson = (object: object): Fields => JSON.parse(JSON.stringify(object)) as Fields

/** Repeats the run with exponential backoff, a limited number of times, so that a broken webhook still comes to rest. */
const retryWithBackoff = (run: Run): void => {
  let retry = 0
  while (retry < 10 && run.hasWaited(1000 * 2 ** retry, `retry ${retry}`)) retry++
}

function* refusalOf(run: Run, write: () => Task<unknown>): Task<string | undefined> {
  try {
    yield* retryIfStale(write)
    return undefined
  } catch (thrown) {
    if (!(thrown instanceof Failure)) throw thrown
    run.retryWhenAdmissionChanges()
    if (thrown.status.code >= 500) retryWithBackoff(run)
    return thrown.status.message
  }
}

/** Creates an object, and returns the server's message if it is refused. */
export const create = (run: Run, manifest: Manifest): Task<string | undefined> =>
  refusalOf(run, () => {
    const resource = resourceOf(run, manifest)
    const target = { ...run, resource, namespace: manifest.metadata.namespace ?? "", name: "", subresource: "" }
    const body = { value: asJson(manifest), duplicates: [] }
    const object = decodeObject({ resource, warnings: [] }, body, { validation: "Ignore" }, badRequest)
    const draft = { target, part: main, dryRun: false, manager: controllerManager, warnings: [], live: undefined }
    return commit({ ...draft, verb: "create", object })
  })

/** Changes an object, if it is still there, and returns the server's message if that is refused. */
export const update = <T extends KubeObject>(
  run: Run,
  stored: T,
  change: (object: T) => void,
  subresource: "" | "status" = "",
  manager = controllerManager,
): Task<string | undefined> =>
  refusalOf(run, function* () {
    const entry = entryOf(run, stored)
    if (entry === undefined) return
    const { resource, object: live } = entry
    const changed = resource.copy(live)
    change(changed as unknown as T)
    const object = resource.copy(asJson(changed))
    if (same(resource.encode(object), live)) return
    const draft = { target: { ...targetOf(run, entry), subresource }, part: subresource ? status : main }
    yield* commit({ ...draft, verb: "patch", dryRun: false, manager, warnings: [], live, object })
  })

/** Replaces an object's status. */
export const setStatus = <T extends KubeObject & { status?: unknown }>(
  run: Run,
  stored: T,
  value: { readonly [K in keyof NonNullable<T["status"]>]?: NonNullable<T["status"]>[K] | undefined },
  manager?: string,
): Task<string | undefined> => update(run, stored, (object) => (object.status = value), "status", manager)

/** Takes a finalizer off an object, and says whether this call did so. */
export function* removeFinalizer(run: Run, stored: KubeObject, finalizer: string): Task<boolean> {
  if (!entryOf(run, stored)?.object.metadata.finalizers?.includes(finalizer)) return false
  const refusal = yield* update(run, stored, ({ metadata }) => {
    metadata.finalizers = metadata.finalizers?.filter((each) => each !== finalizer) ?? []
  })
  return refusal === undefined
}

/** Deletes an object, if it is still there. */
export function* remove(run: Run, stored: KubeObject, options: DeleteOptions = {}): Task<void> {
  const entry = entryOf(run, stored)
  if (entry === undefined) return
  yield* deleteObject(run, entry, options)
  if (entryOf(run, stored) === entry && !entry.object.metadata.deletionTimestamp) run.retryWhenAdmissionChanges()
}

/** Stores a changed object past admission and field ownership, as the `binding` subresource does. */
export function* overwrite(run: Run, object: KubeObject): Task<void> {
  const resource = resourceOf(run, object)
  run.store.put(resource, yield* resource.toStored(resource.copy(asJson(object)) as Item))
}
