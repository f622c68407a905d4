import { prepareCrd, repairFor } from "@kubeverb/converge/internal"
import { type AnyObject, KubeError, type KubeObject, type Verb, waitForCrd } from "@kubeverb/core"
import type { CustomResourceDefinition } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import { crdKind, errorAbout, find, groupKind } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { withExactIntegers } from "../internal/withExactIntegers.ts"
import { isOwn } from "../inventory/membership.ts"
import type { Verdicts } from "../plan/check.ts"
import { isSame } from "../plan/diff.ts"
import { crdChangeOf } from "../read/checkDefinitions.ts"
import type { Item } from "../read/Item.ts"
import { definedBy } from "../read/kinds.ts"
import type { ObjectResult } from "../results.ts"
import { applyItem, orAsNew } from "./applyItem.ts"
import { entriesToTakeOver } from "./managers.ts"
import { isDueForRecreation, recreate } from "./recreate.ts"
import { takeOver } from "./takeOver.ts"

/** What the writes of one run share. */
export interface WriteState {
  readonly items: ReadonlyArray<Item>
  readonly verdicts: Verdicts
  /** What became of the CRD of each kind that the set defines. */
  readonly crds: Map<string, "created" | "configured" | "unchanged">
  /** Set once a hook has run, or a wave has been waited for. Jobs may have changed anything, so what was read before is out of date. */
  hasWaited: boolean
}

const isEstablished = (crd: KubeObject): boolean =>
  (crd as CustomResourceDefinition).status?.conditions?.some(
    ({ type, status }) => type === "Established" && status === "True",
  ) ?? false

/** Reads an object again. It may be gone, but must not have been replaced by one that is not the set's. */
const reread = Effect.fnUntraced(function* (run: Run, item: Item) {
  const { ref, kind } = item
  const live = yield* find(withExactIntegers(kind), ref)
  if (live && live.metadata.uid !== item.live?.metadata.uid && !isOwn(run.set, live)) {
    return yield* errorAbout(ref, "it was replaced after it was checked", { _tag: "Conflict" })
  }
  return { ...item, live }
})

/** Applies an object, after any takeover or repair that it needs. Where only a recreation will do and is allowed, does that. */
const applyOrRecreate = (run: Run, { items, crds }: WriteState, item: Item): Verb<KubeObject> => {
  const { ref, live, policy } = item
  const crd = crds.get(groupKind(ref))
  // For a moment after a CRD has changed, the server may not serve it yet, or still validate by the old schema.
  const isTooEarly = (error: KubeError): boolean =>
    crd !== undefined &&
    (error.code === 503 ||
      KubeError.isRouteMissing(error) ||
      (crd === "configured" && [422, 500].includes(error.code ?? 0)))
  const needsTakeover = live !== undefined && (!isOwn(run.set, live) || entriesToTakeOver(run, item).length > 0)
  const applied = Effect.catch(applyItem(run, item), (error) => {
    const repair = repairFor(run.set.manager, item.object, item.live, error)
    return repair ? Effect.andThen(takeOver(run, item, repair), applyItem(run, item)) : Effect.fail(error)
  })
  const change = crdChangeOf(item)
  const prepared = change && prepareCrd(...change, (object) => applyItem(run, { ...item, object: object as AnyObject }))
  return (needsTakeover ? takeOver(run, item) : Effect.void).pipe(
    Effect.andThen(prepared ?? Effect.void),
    Effect.andThen(Effect.retry(applied, { while: isTooEarly, times: 6, schedule: Schedule.exponential("50 millis") })),
    Effect.catchIf(
      (error) => policy.recreate !== undefined && error.immutableFields().length > 0,
      () => recreate(run, item, items),
    ),
  )
}

/** Makes the cluster hold one object. Returns what was there before, what is there now, and the result. */
export const writeItem = Effect.fnUntraced(function* (run: Run, state: WriteState, checked: Item) {
  const { ref, event } = checked
  const verdict = event === undefined ? state.verdicts.get(checked) : undefined
  const isOutOfDate = state.hasWaited || (verdict !== "unchanged" && checked.policy.leaveFields.length > 0)
  // An earlier hook may have had the same name.
  const latest = event !== undefined || (checked.live && isOutOfDate) ? yield* reread(run, checked) : checked
  const write = (item: Item): Verb<KubeObject> => {
    const { live } = item
    if (live === undefined) return applyOrRecreate(run, state, item)
    const isAsChecked = live.metadata.resourceVersion === checked.live?.metadata.resourceVersion
    if (verdict === "unchanged" && isAsChecked) return Effect.succeed(live)
    return verdict === "recreate" || isDueForRecreation(item)
      ? recreate(run, item, state.items)
      : applyOrRecreate(run, state, item)
  }
  const { live, stored } = yield* orAsNew(latest, (item) =>
    Effect.map(write(item), (after) => ({ live: item.live, stored: after })),
  )

  const isRecreated = live !== undefined && live.metadata.uid !== stored.metadata.uid
  const action = !live ? "created" : !isRecreated && isSame(live, stored) ? "unchanged" : "configured"
  if (groupKind(ref) === crdKind) {
    if (action !== "unchanged" || !isEstablished(stored))
      yield* waitForCrd(stored, { verb: "sync", timeout: run.timeout })
    for (const defined of definedBy(stored)) state.crds.set(groupKind(defined), action)
  }
  const result: ObjectResult = {
    ...ref,
    action,
    ...(isRecreated ? { recreated: true } : {}),
    ...(event && { hook: event }),
  }
  return { live: isRecreated ? undefined : live, stored, result }
})
