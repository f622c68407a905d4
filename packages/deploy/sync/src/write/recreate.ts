// Deleting an object and creating it again, which is the only way to change an immutable field.
import type { KubeError, KubeObject, Verb } from "@kubeverb/core"
import { create, metadataOnly, remove } from "@kubeverb/crud"
import { readiness } from "@kubeverb/watch"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { mustReplace } from "../hooks/hook.ts"
import { errorAbout, find, isTask, keyOf } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { findMembers } from "../inventory/findMembers.ts"
import * as Inventory from "../inventory/Inventory.ts"
import { mustOutliveOwner, reasonNotToDelete } from "../prune/guards.ts"
import { findOwnedData } from "../prune/ownedData.ts"
import { traceOwners } from "../prune/traceOwners.ts"
import type { Item } from "../read/Item.ts"
import { applyItem } from "./applyItem.ts"

export const isPortTaken = ({ status }: KubeError): boolean => /already allocated/.test(status?.message ?? "")

/** Whether to recreate the object even if it has not changed: a hook, a Job or Pod that has failed, or a recreation that was cut short. */
export const isDueForRecreation = (item: Item): boolean => {
  const { policy, ref, live, event } = item
  if (live === undefined) return false
  if (event !== undefined) return mustReplace(item, live)
  return policy.recreate && (!!live.metadata.deletionTimestamp || (isTask(ref) && readiness(live)._tag === "Failed"))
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
  const data = yield* findOwnedData(run, [ref])
  const { dependents, failures } = yield* traceOwners([...kept, ...wanted, ...data], [...wanted, ...members])
  for (const failure of failures) if (failure.action === "failed") return yield* failure.error
  return dependents
})

const reasonNotToRecreate = Effect.fnUntraced(function* (
  run: Run,
  item: Item,
  live: KubeObject,
  items: ReadonlyArray<Item>,
) {
  const { ref, kind } = item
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

/** Deletes the object that has this uid, if it is still there, and waits until it is gone. */
export const removeAndWait = (
  run: Run,
  { ref, kind }: Pick<Item, "ref" | "kind">,
  uid: string | undefined,
): Verb<void> => {
  const { name, namespace } = ref
  const notGone = () =>
    errorAbout(ref, "it was deleted, but is not gone yet", { _tag: "Timeout", mayHaveBeenSent: true })
  const isThere = (found: KubeObject | undefined) => found !== undefined && found.metadata.uid === uid
  const untilGone = find(metadataOnly(kind), ref).pipe(
    Effect.repeat({ while: isThere, schedule: Schedule.spaced("250 millis") }),
    Effect.timeoutOrElse({ duration: run.timeout, orElse: notGone }),
  )
  return remove(kind, name, {
    namespace,
    preconditions: { uid },
    propagation: "Background",
    ignoreNotFound: true,
  }).pipe(Effect.andThen(untilGone), Effect.asVoid)
}

/** Deletes the object, waits until it is gone, and applies it anew. */
export const recreate = (run: Run, item: Item, items: ReadonlyArray<Item>): Verb<KubeObject> =>
  checkRecreation(run, item, items).pipe(
    Effect.andThen(removeAndWait(run, item, item.live?.metadata.uid)),
    Effect.andThen(Effect.suspend(() => applyItem(run, { ...item, live: undefined }))),
  )
