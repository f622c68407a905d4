import { apply } from "@kubeverb/apply"
import type { KubeError, KubeObject } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Schedule from "effect/Schedule"
import type { ObjectResult } from "../results.ts"
import { takeOver } from "./adopt.ts"
import { isSame } from "./diff.ts"
import * as Inventory from "./inventory.ts"
import { definedBy } from "./kinds.ts"
import { isMember } from "./membership.ts"
import { crdKind, failed, groupKind, namespaceKind, skipped } from "./refs.ts"
import { checkpoint, record, type Run, settle } from "./run.ts"
import { isWarmingUp, untilServed } from "./served.ts"
import { inStages } from "./stages.ts"
import type { Item } from "./survey.ts"

/** An object of the set, as the server stored it. */
export interface Applied extends Item {
  readonly stored: KubeObject
}

interface Written {
  readonly applied: Array<Applied>
  /** What became of the CRD of each kind that the set defines. */
  readonly crds: Map<string, ObjectResult["action"]>
}

const writeOne = Effect.fnUntraced(function* (run: Run, written: Written, item: Item) {
  const { ref, kind, object, live } = item
  if (live && !isMember(run.set, live)) yield* takeOver(run, item)
  // With the uid, the apply fails if another object has taken the place of the one that was checked.
  const body = { ...object, metadata: { ...object.metadata, uid: live?.metadata.uid } }
  const crd = written.crds.get(groupKind(ref))
  // For a moment, the server still judges by the schema from before.
  const isTooEarly = (error: KubeError): boolean =>
    crd !== undefined && (isWarmingUp(error) || (crd === "configured" && (error.code === 500 || error.code === 422)))
  const stored = yield* apply<KubeObject>(kind, body, { fieldManager: run.set.manager, force: run.options.force }).pipe(
    Effect.retry({ while: isTooEarly, times: 6, schedule: Schedule.exponential("50 millis") }),
  )
  const action = !live ? "created" : isSame(live, stored) ? "unchanged" : "configured"
  if (groupKind(ref) === crdKind) {
    yield* untilServed(run, ref, stored)
    for (const defined of definedBy(stored)) written.crds.set(groupKind(defined), action)
  }
  written.applied.push({ ...item, stored })
  const result: ObjectResult = { ...ref, action }
  return result
})

/** Widens the inventory, and applies the stages in turn. A failure lets its own stage finish, and stops the rest. */
export const write = Effect.fnUntraced(function* (
  run: Run,
  items: ReadonlyArray<Item>,
  before: Inventory.Inventory | undefined,
) {
  const written: Written = { applied: [], crds: new Map() }
  const untried = new Set(items)
  const writeStage = (stage: ReadonlyArray<Item>) =>
    settle(run, stage, (item) => {
      untried.delete(item)
      return Effect.catch(writeOne(run, written, item), (error) => Effect.succeed(failed(item.ref, error)))
    }).pipe(Effect.andThen(checkpoint(run, "Failed")))

  const isNewHome = ({ ref, live }: Item) => !live && groupKind(ref) === namespaceKind && ref.name === run.set.namespace
  return yield* Effect.gen(function* () {
    yield* writeStage(items.filter(isNewHome))
    const inventory = yield* Inventory.widen(run, before, Inventory.extentOf(items.map(({ ref }) => ref)))
    for (const stage of inStages([...untried], run.options.ranks)) yield* writeStage(stage)
    return { inventory, applied: written.applied }
  }).pipe(
    Effect.tapError(() =>
      record(
        run,
        [...untried].map(({ ref }) => skipped(ref, "an earlier step failed")),
      ),
    ),
  )
})
