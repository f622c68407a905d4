// Which hooks a sync runs.
import type { ObjectRef } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { Run } from "../internal/Run.ts"
import type { Inventory } from "../inventory/Inventory.ts"
import { lastRunAnnotation, lockOf } from "../lock/record.ts"
import { isChange, tryAll } from "../plan/predict.ts"
import { findStale } from "../prune/prune.ts"
import { hasHelmMark, hookOf } from "../read/annotations.ts"
import { overwrittenKeys } from "../read/checkSecrets.ts"
import type { Item } from "../read/Item.ts"
import type { Resolved } from "../read/readItems.ts"
import { hooksFor, isFor } from "./hook.ts"
import { encode, type Pending, publicDigestOf, stateOf } from "./record.ts"
import type { Schedule } from "./Schedule.ts"
import { secretDigestName } from "./secretDigest.ts"

interface Facts {
  readonly action: "install" | "upgrade"
  readonly inventory: Inventory | undefined
  /** The objects that are not hooks. */
  readonly items: ReadonlyArray<Item>
  readonly hooks: ReadonlyArray<Resolved>
  /** The hooks of the action. */
  readonly candidates: ReadonlyArray<Item>
  /** What a prune leaves alone. */
  readonly spared: ReadonlyArray<ObjectRef>
  /** Whether a change makes a new revision, or the objects have been rendered as that already. */
  readonly revision: "current" | "next" | undefined
}

/** Whether an upgrade would create, change or prune an object, or has other hooks than the last one had. */
const findChange = Effect.fnUntraced(function* (run: Run, facts: Facts, digest: string) {
  const { inventory, items, candidates, spared } = facts
  const { upgradeHooks } = stateOf(inventory)
  // Earlier releases recorded nothing, but kept every hook as a member.
  const isUnrecorded = upgradeHooks === undefined
  const compared = [
    ...items.filter(({ ref, live }) => live || ref.name !== secretDigestName(run.set)),
    ...(isUnrecorded ? candidates : []),
  ]
  const isUnfinished = lockOf(inventory?.metadata) || inventory?.metadata.annotations?.[lastRunAnnotation]
  if (
    inventory === undefined ||
    (candidates.length > 0 && (isUnrecorded ? isUnfinished : upgradeHooks !== digest)) ||
    compared.some(({ live }) => live === undefined) ||
    candidates.some((item) => overwrittenKeys(run, item).length > 0)
  ) {
    return { isChanged: true }
  }
  const attempts = yield* tryAll(run, compared, items)
  if ([...attempts.values()].some((each) => Result.isFailure(each) || isChange(each.success))) {
    return { isChanged: true, attempts }
  }
  const stale = run.options.prune ? yield* findStale(run, inventory, items, spared) : []
  return { isChanged: stale.some(({ metadata }) => hookOf(metadata) === undefined), attempts }
})

/** Goes on with the action that the last run left, if the objects are the same, and otherwise starts it anew. */
const pendingFor = (run: Run, { action, inventory, items, candidates }: Facts): Pending => {
  const recorded = stateOf(inventory).pending
  const last = recorded?.action === action ? recorded : undefined
  // What pre-install hooks have made, such as a key, may be in use by now.
  const step = action === "install" && last !== undefined && last.step !== "pre" ? "again" : "pre"
  const due = step === "again" ? candidates.filter(isFor("pre-upgrade", "post-install")) : candidates
  const input = publicDigestOf([...items, ...candidates])
  const isSame = last?.input === input && [...items, ...due].every((item) => overwrittenKeys(run, item).length === 0)
  // As with Helm, an upgrade that has failed runs all its hooks again.
  const startsOver = action === "upgrade" && inventory?.metadata.annotations?.[lastRunAnnotation] === "failed"
  return last && isSame && !startsOver ? last : { action, step, id: run.id, input }
}

/** Chooses the hooks of an install, or of an upgrade that changes something or was cut short. It writes nothing. */
export const scheduleHooks = Effect.fnUntraced(function* (run: Run, facts: Facts) {
  const { action, inventory, items, hooks, candidates, revision } = facts
  const isChart = hooks.length > 0 || items.some(({ object }) => hasHelmMark(object.metadata))
  const upgradeHooks = publicDigestOf(hooks.filter(isFor("pre-upgrade", "post-upgrade")))
  const finished = {
    isInstalled: true,
    upgradeHooks: isChart ? upgradeHooks : undefined,
    deleteHooks: (["pre-delete", "post-delete"] as const).filter((event) => hooks.some(isFor(event))),
    pending: undefined,
  }
  const afterPost = encode(finished)
  const none: Schedule = { pre: [], post: [], atStart: afterPost, afterPre: {}, afterPost: {} }
  if (candidates.length === 0 && (action === "install" || revision !== "current")) return none

  const isDue = action === "install" || revision === "next" || stateOf(inventory).pending?.action === action
  const found = isDue ? undefined : yield* findChange(run, facts, upgradeHooks)
  const attempts = found?.attempts
  if (found?.isChanged === false) return { ...none, attempts }
  if (candidates.length === 0) return { ...none, startsUpgrade: true }

  const pending = pendingFor(run, facts)
  const before = { pre: candidates, again: candidates.filter(isFor("pre-upgrade")), post: [] }[pending.step]
  const underWay = { ...finished, isInstalled: action === "upgrade" }
  const schedule: Schedule = {
    pre: hooksFor(run, before, `pre-${action}`, pending.id),
    post: hooksFor(run, candidates, `post-${action}`, pending.id),
    atStart: encode({ ...underWay, pending }),
    afterPre: encode({ ...underWay, pending: { ...pending, step: "post" } }),
    afterPost,
    startsUpgrade: action === "upgrade" && pending.id === run.id,
    attempts,
  }
  return schedule
})
