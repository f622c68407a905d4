// Which hooks a destroy runs.
import * as Effect from "effect/Effect"
import { type Run, syncError } from "../internal/Run.ts"
import { findMembers } from "../inventory/findMembers.ts"
import type { Inventory } from "../inventory/Inventory.ts"
import { lastRunAnnotation } from "../lock/record.ts"
import { hasHelmMark, type HookEvent, hookOf } from "../read/annotations.ts"
import { checkOwnership } from "../read/checkOwnership.ts"
import { checkSecrets } from "../read/checkSecrets.ts"
import { readItems, resolveItems } from "../read/readItems.ts"
import { revisionOf } from "../read/revision.ts"
import type { Source } from "../read/Source.ts"
import { hooksFor, isFor } from "./hook.ts"
import { findLeftovers } from "./leftovers.ts"
import { encode, type Pending, publicDigestOf, stateOf } from "./record.ts"
import type { Schedule } from "./Schedule.ts"

/** Takes the delete hooks from `source`. It ends the run if the set has some that are due, and they are not among those. */
export const scheduleDeletion = Effect.fnUntraced(function* (
  run: Run,
  inventory: Inventory,
  { source, skipHooks }: { readonly source: Source | undefined; readonly skipHooks: boolean | undefined },
) {
  const state = stateOf(inventory)
  const last = state.pending?.action === "delete" ? state.pending : undefined
  const isOver = skipHooks || (!state.isInstalled && state.pending === undefined && state.deleteHooks.length === 0)
  const events: Array<HookEvent> = isOver ? [] : last?.step === "post" ? ["post-delete"] : ["pre-delete", "post-delete"]

  const release = { isUpgrade: state.isInstalled, revision: revisionOf(inventory) }
  const input = source && !skipHooks ? yield* source(release) : { objects: [] }
  const { hooks } = input.objects.length > 0 ? yield* resolveItems(run, input.objects) : { hooks: [] }
  const isUnrecorded = state.upgradeHooks === undefined && events.length > 0
  // An inventory with no record of hooks may have its delete hooks among its members, or have no trace of them.
  const { members } = isUnrecorded ? yield* findMembers(run, inventory, []) : { members: [] }
  const expected = [...state.deleteHooks, ...members.flatMap(({ metadata }) => hookOf(metadata)?.events ?? [])]
  const missing = events.filter((event) => expected.includes(event) && !hooks.some(isFor(event)))
  const isUnknown = input.objects.length === 0 && members.some(({ metadata }) => hasHelmMark(metadata))
  if (missing.length > 0 || isUnknown) {
    const what =
      missing.length > 0
        ? `has Helm hooks for ${missing.join(" and ")}`
        : "is a Helm chart, and may have pre-delete or post-delete hooks"
    const problem = `the set "${run.set.name}" ${what}, which this run was not given, so nothing was deleted`
    const remedy = "run them with objects: [the chart's objects], or leave them out with skipHooks: true"
    return yield* syncError(run, { _tag: "InvalidSet" }, `${problem}: ${remedy}`)
  }

  const candidates = yield* readItems(run, hooks.filter(isFor(...events)), true)
  const digest = publicDigestOf(candidates)
  // A backup from before a failure may be out of date by now.
  const resumes = last?.input === digest && inventory.metadata.annotations?.[lastRunAnnotation] !== "failed"
  const isPost = last?.step === "post"
  const id = last && (resumes || isPost) ? last.id : run.id
  const pending: Pending = { action: "delete", step: isPost ? "post" : "pre", id, input: digest }
  const pre = hooksFor(run, isPost ? [] : candidates, "pre-delete", id)
  const post = hooksFor(run, candidates, "post-delete", id)
  yield* checkOwnership(run, [...pre, ...post])
  yield* checkSecrets(run, input, [...pre, ...post])

  const afterPost = encode({ isInstalled: false, upgradeHooks: undefined, deleteHooks: [], pending: undefined })
  const afterPre =
    post.length > 0 ? encode({ ...state, isInstalled: false, pending: { ...pending, step: "post" } }) : afterPost
  // Until the pre-delete hooks have run, an install or upgrade that was cut short can still be completed.
  const atStart = pre.length > 0 ? encode({ ...state, pending: last ? pending : (state.pending ?? pending) }) : afterPre
  const schedule: Schedule = { pre, post, atStart, afterPre, afterPost }
  return { schedule, leftovers: yield* findLeftovers(run, hooks, [...pre, ...post]) }
})
