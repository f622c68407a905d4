// Deleting an object and creating it again, which is the only way to change an immutable field.
import type { KubeError, KubeObject, Verb } from "@kubeverb/core"
import { create, metadataOnly, remove } from "@kubeverb/crud"
import { readiness } from "@kubeverb/watch"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { errorAbout, find, groupKind, isTask, keyOf } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { findMembers } from "../inventory/findMembers.ts"
import * as Inventory from "../inventory/Inventory.ts"
import { mustOutliveOwner, reasonNotToDelete } from "../prune/guards.ts"
import { traceOwners } from "../prune/traceOwners.ts"
import { keepAnnotationOf, recreateAnnotation } from "../read/annotations.ts"
import type { Item } from "../read/Item.ts"
import { applyItem } from "./applyItem.ts"

export const isPortTaken = ({ status }: KubeError): boolean => /already allocated/.test(status?.message ?? "")

/** Whether to recreate the object even if it has not changed: a Job or Pod that has failed, or a recreation that was cut short. */
export const isDueForRecreation = ({ policy, ref, live }: Item): boolean =>
  policy.recreate &&
  live !== undefined &&
  (live.metadata.deletionTimestamp !== undefined || (isTask(ref) && readiness(live)._tag === "Failed"))

const deletesItsClaims = (live: KubeObject): boolean => {
  const { spec } = live as { spec?: { persistentVolumeClaimRetentionPolicy?: { whenDeleted?: string } } }
  return groupKind(live) === "StatefulSet.apps" && spec?.persistentVolumeClaimRetentionPolicy?.whenDeleted === "Delete"
}

/** The objects that must stay, by the uids of their owners: the set's `items`, and the members that no prune would delete. */
const findDependents = Effect.fnUntraced(function* (run: Run, { ref }: Item, items: ReadonlyArray<Item>) {
  const inventory = yield* Effect.catchTag(Inventory.fetch(run), "SyncError", ({ message }) => errorAbout(ref, message))
  const served = items.filter(({ awaitsCrd }) => !awaitsCrd).map(({ kind }) => kind)
  const { members, unlisted } = yield* findMembers(run, inventory ?? { kinds: [], namespaces: [] }, served)
  // As in a prune, a missing permission or a group with no backend can last, and must not stop every run.
  for (const { error } of unlisted) if (error.code !== 403 && error.code !== 503) return yield* error
  const wanted = items.map((each) => ({ ref: each.ref, metadata: each.live?.metadata }))
  const keys = new Set(items.map((each) => keyOf(each.ref)))
  const kept = members.filter((each) => !run.options.prune || keys.has(keyOf(each.ref)) || mustOutliveOwner(run, each))
  const { dependents, failures } = yield* traceOwners([...kept, ...wanted], [...wanted, ...members])
  for (const failure of failures) if (failure.action === "failed") return yield* failure.error
  return dependents
})

const reasonNotToRecreate = Effect.fnUntraced(function* (
  run: Run,
  item: Item,
  live: KubeObject,
  items: ReadonlyArray<Item>,
) {
  const { ref, kind, object, policy } = item
  const keep = keepAnnotationOf(live.metadata) ?? keepAnnotationOf(object.metadata)
  if (keep !== undefined && !policy.recreateIfKept) {
    return `it has the annotation ${keep}, which only ${recreateAnnotation}: "true" overrides`
  }
  if (deletesItsClaims(live) && !run.options.allowDelete?.includes("PersistentVolumeClaim")) {
    return 'its claims would be deleted with it, which needs allowDelete: ["PersistentVolumeClaim"]'
  }
  const dependents = yield* findDependents(run, item, items)
  const state = { remaining: [], deleted: new Map(), dependents, keepsInventory: true }
  return yield* reasonNotToDelete(run, { ref, kind, metadata: live.metadata }, state)
})

/** Fails if deleting the object would lose data or another member, or if the server would refuse the new one. */
export const checkRecreation = Effect.fnUntraced(function* (run: Run, item: Item, items: ReadonlyArray<Item>) {
  const { ref, kind, object, live } = item
  if (live === undefined) return
  const reason = live.metadata.deletionTimestamp ? undefined : yield* reasonNotToRecreate(run, item, live, items)
  if (reason !== undefined) return yield* errorAbout(ref, `this change needs it to be recreated, but ${reason}`)
  // The server validates and admits an object before it finds that the name, or the old object's port, is taken.
  yield* Effect.catchIf(
    create<KubeObject>(kind, object, { fieldManager: run.set.manager, dryRun: true }),
    (error) => error.reason._tag === "AlreadyExists" || isPortTaken(error) || /exceeded quota/.test(error.message),
    () => Effect.void,
  )
})

/** Deletes the object, waits until it is gone, and applies it anew. */
export const recreate = (run: Run, item: Item, items: ReadonlyArray<Item>): Verb<KubeObject> =>
  Effect.gen(function* () {
    const { ref, kind, live } = item
    const { name, namespace } = ref
    const uid = live?.metadata.uid
    yield* checkRecreation(run, item, items)
    yield* run.lock.ensure
    yield* remove(kind, name, { namespace, preconditions: { uid }, propagation: "Background", ignoreNotFound: true })
    const notGone = () =>
      errorAbout(ref, "it was deleted to be recreated, but is not gone yet", { _tag: "Timeout", mayHaveBeenSent: true })
    yield* find(metadataOnly(kind), ref).pipe(
      Effect.repeat({
        while: (found) => found !== undefined && found.metadata.uid === uid,
        schedule: Schedule.spaced("250 millis"),
      }),
      Effect.timeoutOrElse({ duration: run.timeout, orElse: notGone }),
    )
    yield* run.lock.ensure
    return yield* applyItem(run, { ...item, live: undefined })
  })
