import type { KubeError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { Schedule } from "../hooks/Schedule.ts"
import { failed } from "../internal/refs.ts"
import { failIfAnyFailed, forEachResult, type Run } from "../internal/Run.ts"
import type { Item } from "../read/Item.ts"
import type { ObjectResult } from "../results.ts"
import { diff } from "./diff.ts"
import { dryRun, type Prediction } from "./dryRun.ts"
import { explain } from "./explain.ts"
import { isChange, predict } from "./predict.ts"

const resultOf = ({ ref, event }: Item, prediction: Prediction): ObjectResult => {
  const { before, after, ...notes } = prediction
  const action = !before ? "created" : isChange(prediction) ? "configured" : "unchanged"
  return { ...ref, action, changes: diff(before, after), ...notes, ...(event && { hook: event }) }
}

/** A conflict's result also has the changes that forcing it would make, which show the other manager's values. */
const failureOf = Effect.fnUntraced(function* (run: Run, item: Item, items: ReadonlyArray<Item>, error: KubeError) {
  const result = failed(item.ref, explain(item, error))
  if (error.reason._tag !== "ApplyConflict") return result
  return yield* Effect.match(dryRun({ ...run, options: { ...run.options, force: true } }, item, items), {
    onSuccess: ({ before, after }) => ({ ...result, changes: diff(before, after) }),
    onFailure: () => result,
  })
})

/** Records what applying each object would do. */
export const preview = Effect.fnUntraced(function* (run: Run, items: ReadonlyArray<Item>, schedule: Schedule) {
  yield* forEachResult(run, [...(yield* predict(run, items, schedule))], ([item, outcome]) =>
    Result.match(outcome, {
      onSuccess: (prediction) => Effect.succeed(resultOf(item, prediction)),
      onFailure: (error) => failureOf(run, item, items, error),
    }),
  )
  yield* failIfAnyFailed(run, "Failed")
})
