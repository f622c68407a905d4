import { isDeepStrictEqual } from "node:util"
import type { KubeError, KubeObject } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { Schedule } from "../hooks/Schedule.ts"
import { failed, skipped } from "../internal/refs.ts"
import { failIfAnyFailed, record, type Run } from "../internal/Run.ts"
import type { Item } from "../read/Item.ts"
import { entriesToTakeOver, isOwnEntry } from "../write/managers.ts"
import type { Prediction } from "./dryRun.ts"
import { explain } from "./explain.ts"
import { isChange, predict } from "./predict.ts"

/** What the check found out that the write can use. */
export type Verdicts = ReadonlyMap<Item, "unchanged" | "recreate">

/** A webhook that is down may be what this release mends, and one with side effects takes no dry run. */
const isInconclusive = ({ status }: KubeError): boolean =>
  /failed calling webhook|does not support dry run|conversion webhook/.test(status?.message ?? "")

/** An apply that changes no value can still change which fields the set owns. */
const needsNoWrite = (run: Run, item: Item, prediction: Prediction): boolean => {
  const own = (object: KubeObject | undefined) => {
    const entry = object?.metadata.managedFields?.find((each) => isOwnEntry(run, each))
    return [entry?.apiVersion, entry?.fieldsV1]
  }
  const { before, after, estimated } = prediction
  return (
    !estimated &&
    !isChange(prediction) &&
    isDeepStrictEqual(own(before), own(after)) &&
    entriesToTakeOver(run, item).length === 0
  )
}

/** Ends the run, before it has written anything, if the server would refuse one of the objects. */
export const check = Effect.fnUntraced(function* (run: Run, items: ReadonlyArray<Item>, schedule: Schedule) {
  const verdicts = new Map<Item, "unchanged" | "recreate">()
  const results = Array.from(yield* predict(run, items, schedule), ([item, outcome]) => {
    if (Result.isFailure(outcome)) {
      if (!isInconclusive(outcome.failure)) return failed(item.ref, explain(item, outcome.failure))
    } else if (outcome.success.recreated) verdicts.set(item, "recreate")
    else if (needsNoWrite(run, item, outcome.success)) verdicts.set(item, "unchanged")
    return skipped(item.ref, "another object failed the check")
  })
  if (results.some(({ action }) => action === "failed")) {
    yield* record(run, results)
    yield* failIfAnyFailed(run, "Failed", "failed in a dry run, so nothing was written")
  }
  return verdicts as Verdicts
})
