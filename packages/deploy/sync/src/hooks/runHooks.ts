import * as Effect from "effect/Effect"
import { failed, keyOf } from "../internal/refs.ts"
import { failIfAnyFailed, record, type Run, type Step } from "../internal/Run.ts"
import type { DeletePolicy } from "../read/annotations.ts"
import type { Item } from "../read/Item.ts"
import { removeAndWait } from "../write/recreate.ts"
import type { Writer } from "../write/Writer.ts"
import { mayDelete } from "./hook.ts"

/**
 * Runs the hooks of one event in turn, and then deletes them as their policies say. `onSuccess` comes before that, since
 * a hook that is gone would otherwise run again after a crash.
 */
export const runHooks = Effect.fnUntraced(function* (
  run: Run,
  writer: Writer,
  hooks: ReadonlyArray<Item>,
  onSuccess: Step<void>,
) {
  const deleteBy = Effect.fnUntraced(function* (policy: DeletePolicy, some: ReadonlyArray<Item>) {
    for (const hook of some) {
      const applied = writer.applied.get(hook)
      // A later hook of the same name may have taken its place.
      if (hooks.findLast((each) => keyOf(each.ref) === keyOf(hook.ref) && writer.applied.has(each)) !== hook) continue
      if (!applied || !hook.policy.hook?.deletePolicies.includes(policy) || !mayDelete(hook.ref, applied.live)) continue
      const removal = removeAndWait(run, hook, applied.stored.metadata.uid)
      yield* Effect.catch(removal, (error) => record(run, [failed(hook.ref, error)]))
    }
  })
  for (const [index, hook] of hooks.entries()) {
    yield* Effect.tapError(writer.writeHook(run, hook), () =>
      Effect.andThen(deleteBy("hook-failed", [hook]), deleteBy("hook-succeeded", hooks.slice(0, index))),
    )
  }
  yield* onSuccess
  yield* deleteBy("hook-succeeded", hooks.toReversed())
  yield* failIfAnyFailed(run, "Failed")
})
