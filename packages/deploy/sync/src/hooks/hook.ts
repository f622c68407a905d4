import { guardedKinds, keepAnnotationOf } from "@kubeverb/converge/internal"
// One Helm hook: when it runs, how it is marked, and when it is deleted.
import type { KubeObject, ObjectMeta, ObjectRef } from "@kubeverb/core"
import { readiness } from "@kubeverb/watch"
import * as Order from "effect/Order"
import * as Struct from "effect/Struct"
import { crdKind, groupKind, isTask } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { hookOfLabel, partOfLabel } from "../inventory/membership.ts"
import { type HookEvent, hookOf, type Policy } from "../read/annotations.ts"
import type { Item } from "../read/Item.ts"

/** Says which pending action, event and place in the order a hook was created for. */
const runAnnotation = "kubeverb.dev/hook-run"

export const isFor =
  (...events: ReadonlyArray<HookEvent>) =>
  ({ policy }: { readonly policy: Policy }): boolean =>
    events.some((event) => policy.hook?.events.includes(event))

/** Whether it is a hook that is deleted once the hooks of its event have succeeded. */
export const isTemporary = (metadata: ObjectMeta): boolean =>
  hookOf(metadata)?.deletePolicies.includes("hook-succeeded") ?? false

/** Whether a hook holds data, so that a delete policy applies to it only in the run that created it. */
export const holdsData = (ref: ObjectRef, metadata: ObjectMeta): boolean =>
  guardedKinds.has(groupKind(ref)) || (!isTask(ref) && keepAnnotationOf(metadata) !== undefined)

/** Helm never deletes a CRD either. */
export const mayDelete = (ref: ObjectRef, before: KubeObject | undefined): boolean =>
  groupKind(ref) !== crdKind && (before === undefined || !holdsData(ref, before.metadata))

/**
 * As with Helm, a hook outlives its release, and so is no member. A temporary role binding or Secret is one, so that a
 * prune or a `destroy` finds it after a crash.
 */
export const joinsSet = ({ ref, object }: Item): boolean => isTemporary(object.metadata) && !isTask(ref)

const byWeightAndName = Order.mapInput(
  Order.Tuple([Order.Number, Order.String]),
  ({ policy, ref }: Item) => [policy.hook?.weight ?? 0, ref.name] as const,
)

/** The hooks of an event in Helm's order, as they are applied for the pending action `id`. */
export const hooksFor = (run: Run, hooks: ReadonlyArray<Item>, event: HookEvent, id: string): Array<Item> =>
  hooks
    .filter(isFor(event))
    .sort(byWeightAndName)
    .map((item, index) => {
      const { metadata } = item.object
      const labels = joinsSet(item)
        ? { ...metadata.labels }
        : { ...Struct.omit(metadata.labels ?? {}, [partOfLabel]), [hookOfLabel]: run.set.id }
      const annotations = { ...metadata.annotations, [runAnnotation]: `${id}/${event}/${index}` }
      return { ...item, event, object: { ...item.object, metadata: { ...metadata, labels, annotations } } }
    })

/** Whether the object in the place of a hook that is due must be deleted first. */
export const mustReplace = ({ ref, object, policy }: Item, live: KubeObject): boolean => {
  if (live.metadata.deletionTimestamp || (isTask(ref) && readiness(live)._tag === "Failed")) return true
  // A run that was cut short created it, so it is running or has run.
  if (live.metadata.annotations?.[runAnnotation] === object.metadata.annotations?.[runAnnotation]) return false
  const isAsked = policy.hook?.deletePolicies.includes("before-hook-creation") ?? false
  return isTask(ref)
    ? isAsked || isTemporary(object.metadata)
    : isAsked && mayDelete(ref, live) && !holdsData(ref, object.metadata)
}
