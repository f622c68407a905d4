// Temporary hooks that are still there though they have succeeded: a run was cut short, or an earlier release kept them.
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { failed, find, isTask, keyOf } from "../internal/refs.ts"
import { failIfAnyFailed, forEachResult, type Run } from "../internal/Run.ts"
import type { Member } from "../inventory/findMembers.ts"
import { isOwn } from "../inventory/membership.ts"
import type { Item } from "../read/Item.ts"
import { refuseAny, type Resolved } from "../read/readItems.ts"
import type { ObjectResult } from "../results.ts"
import { awaitedReadiness } from "../wait/judge.ts"
import { removeAndWait } from "../write/recreate.ts"
import { isTemporary, mayDelete } from "./hook.ts"

const findLeftover = Effect.fnUntraced(function* (run: Run, { ref, to, policy }: Resolved) {
  const kind = Result.getOrUndefined(to)?.current
  if (kind === undefined) return []
  // A user who may not read a hook cannot have run it.
  const live = yield* Effect.catchReason(find(kind, ref), "KubeError", "Forbidden", () => Effect.undefined)
  if (live === undefined || !isOwn(run.set, live) || !isTemporary(live.metadata) || !mayDelete(ref, live)) return []
  const hasSucceeded = !isTask(ref) || awaitedReadiness(live, policy)._tag === "Ready"
  const leftover: Member = { ref, kind, metadata: live.metadata }
  return hasSucceeded && !live.metadata.deletionTimestamp ? [leftover] : []
})

/** Finds the leftovers among the `hooks`, but for those in whose place the run is going to write. */
export const findLeftovers = Effect.fnUntraced(function* (
  run: Run,
  hooks: ReadonlyArray<Resolved>,
  written: ReadonlyArray<Item>,
) {
  const temporary = new Map(
    hooks.filter(({ object }) => isTemporary(object.metadata)).map((hook) => [keyOf(hook.ref), hook]),
  )
  for (const { ref } of written) temporary.delete(keyOf(ref))
  const findOrRefuse = (hook: Resolved) =>
    Effect.catch(findLeftover(run, hook), (error) => Effect.as(refuseAny(run, [{ ...hook, error }]), []))
  return (yield* Effect.forEach(temporary.values(), findOrRefuse, { concurrency: run.concurrency })).flat()
})

export const removeLeftovers = Effect.fnUntraced(function* (run: Run, leftovers: ReadonlyArray<Member>) {
  yield* forEachResult(run, leftovers, ({ ref, kind, metadata }) =>
    Effect.match(run.options.dryRun ? Effect.void : removeAndWait(run, { ref, kind }, metadata.uid), {
      onSuccess: (): ObjectResult => ({ ...ref, action: "pruned" }),
      onFailure: (error) => failed(ref, error),
    }),
  )
  yield* failIfAnyFailed(run, "Failed")
})
