// Deleting an object and creating it again, which is the only way to change an immutable field.
import * as Converge from "@kubeverb/converge/internal"
import type { KubeObject, Verb } from "@kubeverb/core"
import { readiness } from "@kubeverb/watch"
import * as Effect from "effect/Effect"
import { mustReplace } from "../hooks/hook.ts"
import { errorAbout, isTask, keyOf } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { findMembers } from "../inventory/findMembers.ts"
import * as Inventory from "../inventory/Inventory.ts"
import { mustOutliveOwner, reasonNotToDelete } from "../prune/guards.ts"
import type { Item } from "../read/Item.ts"
import { applyItem } from "./applyItem.ts"

/** Whether to recreate the object even if it has not changed: a hook, a Job or Pod that has failed, or a recreation that was cut short. */
export const isDueForRecreation = (item: Item): boolean => {
  const { policy, ref, live, event } = item
  if (live === undefined) return false
  if (event !== undefined) return mustReplace(item, live)
  return (
    policy.recreate !== undefined &&
    (!!live.metadata.deletionTimestamp || (isTask(ref) && readiness(live)._tag === "Failed"))
  )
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
  const data = yield* Converge.findOwnedData(run.options.allowDelete, [ref])
  const { dependents, unread } = yield* Converge.traceOwners([...kept, ...wanted, ...data], [...wanted, ...members])
  if (unread[0] !== undefined) return yield* unread[0].error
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
  return yield* reasonNotToDelete(run, { ref, kind, metadata: live.metadata }, state, item.policy.recreate)
})

/** Fails if deleting the object would lose data or another member, or if the server would refuse the new one. */
export const checkRecreation = Effect.fnUntraced(function* (run: Run, item: Item, items: ReadonlyArray<Item>) {
  const { ref, kind, object, live } = item
  if (live === undefined) return
  const reason = live.metadata.deletionTimestamp ? undefined : yield* reasonNotToRecreate(run, item, live, items)
  if (reason !== undefined) return yield* errorAbout(ref, `this change needs it to be recreated, but ${reason}`)
  yield* Converge.checkAsNew(kind, object, run.set.manager)
})

/** Deletes the object that has this uid, if it is still there, and waits until it is gone. */
export const removeAndWait = (
  run: Run,
  { ref, kind }: Pick<Item, "ref" | "kind">,
  uid: string | undefined,
  propagation: "Background" | "Orphan" = "Background",
): Verb<void> => Converge.removeAndWait(kind, ref, { verb: "sync", uid, propagation, timeout: run.timeout })

/** Deletes the object, waits until it is gone, and applies it anew. */
export const recreate = (run: Run, item: Item, items: ReadonlyArray<Item>): Verb<KubeObject> =>
  checkRecreation(run, item, items).pipe(
    Effect.andThen(removeAndWait(run, item, item.live?.metadata.uid, item.policy.recreate)),
    Effect.andThen(Effect.suspend(() => applyItem(run, { ...item, live: undefined }))),
  )
