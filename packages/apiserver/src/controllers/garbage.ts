import type { OwnerReference } from "@kubeverb/core"
import type { RequestContext } from "../request/Call.ts"
import { findKind } from "../resources/served.ts"
import type { Change, Entry } from "../store/Collection.ts"
import type { Task } from "../Task.ts"
import { type Controller, current, deleteObject, edit, removeFinalizer } from "./Controller.ts"

const foreground = "foregroundDeletion"

const referencesOf = (entry: Entry | undefined): Array<OwnerReference> => entry?.object.metadata.ownerReferences ?? []

const uidOf = ({ object }: Entry): string => object.metadata.uid ?? ""

const isDeleting = ({ object: { metadata } }: Entry, finalizer: string): boolean =>
  metadata.deletionTimestamp !== undefined && metadata.finalizers?.includes(finalizer) === true

const removeOwnerReferences = (context: RequestContext, entry: Entry, uids: ReadonlyArray<string>): Task<void> =>
  edit(context, entry, ({ metadata }) => {
    metadata.ownerReferences = metadata.ownerReferences?.filter(({ uid }) => !uids.includes(uid)) ?? []
  })

/** The owner that a reference names. One of a kind that is not served, or out of reach, is `"unknown"`, and is let be. */
const ownerOf = (
  { store }: RequestContext,
  dependent: Entry,
  reference: OwnerReference,
): Entry | "gone" | "unknown" => {
  const resource = findKind(store, reference.apiVersion, reference.kind)
  const namespace = resource?.namespaced ? dependent.object.metadata.namespace : ""
  if (resource === undefined || namespace === undefined) return "unknown"
  const owner = store.get(resource.storage, namespace, reference.name)
  return owner && uidOf(owner) === reference.uid ? owner : "gone"
}

/** A garbage collector, for one mock. It sees every change, and keeps an index of each owner's dependents. */
export const collectGarbage = (): Controller => {
  const dependents = new Map<string, Map<string, Entry>>()
  const deleted = new Set<string>()
  const dependentsOf = (owner: Entry): Iterable<Entry> => dependents.get(uidOf(owner))?.values() ?? []

  const index = ({ entry, before, after }: Change): void => {
    for (const { uid } of referencesOf(before)) {
      if (dependents.get(uid)?.delete(uidOf(entry)) && dependents.get(uid)?.size === 0) dependents.delete(uid)
    }
    for (const { uid } of referencesOf(after)) {
      dependents.set(uid, (dependents.get(uid) ?? new Map<string, Entry>()).set(uidOf(entry), entry))
    }
    // The kind of an owner may go with it, after which nothing else can tell that it is gone.
    if (!after && entry.resource.isCustom && dependents.has(uidOf(entry))) deleted.add(uidOf(entry))
  }

  /** Deletes an object that has no owner left, and otherwise drops its references to those that are leaving. */
  function* collect(context: RequestContext, entry: Entry | undefined): Task<void> {
    if (entry === undefined || entry.object.metadata.deletionTimestamp) return
    const owners = referencesOf(entry).map(
      (it) => [it.uid, deleted.has(it.uid) ? "gone" : ownerOf(context, entry, it)] as const,
    )
    const leaving = owners.filter(([, it]) => it === "gone" || (it !== "unknown" && isDeleting(it, foreground)))
    if (leaving.length === 0) return
    if (leaving.length < owners.length)
      return yield* removeOwnerReferences(
        context,
        entry,
        leaving.map(([uid]) => uid),
      )
    const isAwaited = leaving.some(([, owner]) => owner !== "gone") && dependents.has(uidOf(entry))
    // Owners that wait for each other would wait for ever, so an object in such a circle stops blocking its own.
    if (isAwaited && [...dependentsOf(entry)].some((it) => isDeleting(it, foreground))) {
      yield* edit(context, entry, ({ metadata }) =>
        metadata.ownerReferences?.forEach((it) => (it.blockOwnerDeletion &&= false)),
      )
    }
    const orphans = entry.object.metadata.finalizers?.includes("orphan")
    yield* deleteObject(context, entry, {
      propagationPolicy: isAwaited ? "Foreground" : orphans ? "Orphan" : "Background",
    })
  }

  /** Lets an owner that is deleted in the foreground go, once no dependent blocks it. */
  function* unblock(context: RequestContext, owner: Entry): Task<void> {
    if (!isDeleting(owner, foreground)) return
    for (const dependent of dependentsOf(owner)) {
      if (referencesOf(dependent).some((it) => it.uid === uidOf(owner) && it.blockOwnerDeletion)) return
    }
    yield* removeFinalizer(context, owner, foreground)
  }

  return function* (context, change) {
    index(change)
    const entry = change.after && current(context, change.entry)
    if (entry && isDeleting(entry, "orphan")) {
      for (const dependent of dependentsOf(entry)) yield* removeOwnerReferences(context, dependent, [uidOf(entry)])
      yield* removeFinalizer(context, entry, "orphan")
    }
    if (!change.after || isDeleting(change.entry, foreground)) {
      for (const dependent of dependentsOf(change.entry)) yield* collect(context, current(context, dependent))
    }
    yield* collect(context, entry)
    const owners = referencesOf(change.before).map((reference) => ownerOf(context, change.entry, reference))
    for (const owner of [entry, ...owners]) if (typeof owner === "object") yield* unblock(context, owner)
  }
}
