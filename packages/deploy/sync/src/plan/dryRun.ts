import { divide, needsPreparing, repairFor } from "@kubeverb/converge/internal"
// What applying one object would do.
import {
  type AnyObject,
  type KubeError,
  type KubeObject,
  LargeIntegers,
  ManagedFields,
  type ManagedFieldsEntry,
  type Verb,
} from "@kubeverb/core"
import { FieldSet } from "@kubeverb/core/internal"
import { replace } from "@kubeverb/crud"
import * as Effect from "effect/Effect"
import type * as Result from "effect/Result"
import { errorAbout } from "../internal/refs.ts"
import type { Run } from "../internal/Run.ts"
import { withExactIntegers } from "../internal/withExactIntegers.ts"
import { crdChangeOf } from "../read/checkDefinitions.ts"
import type { Item } from "../read/Item.ts"
import { applyItem, orAsNew } from "../write/applyItem.ts"
import { applierOf, applyBody, entriesToTakeOver, isOwnEntry } from "../write/managers.ts"
import { checkRecreation, isDueForRecreation } from "../write/recreate.ts"

export interface Prediction {
  readonly before: KubeObject | undefined
  readonly after: KubeObject
  /** The server has not seen `after`, which so lacks its defaults and checks. */
  readonly estimated?: true
  readonly recreated?: true
}

/** The outcomes of dry runs. */
export type Attempts = ReadonlyMap<Item, Result.Result<Prediction, KubeError>>

const overlay = (base: unknown, top: unknown): unknown =>
  FieldSet.isMap(base) && FieldSet.isMap(top)
    ? { ...base, ...Object.fromEntries(Object.entries(top).map(([key, value]) => [key, overlay(base[key], value)])) }
    : top

/** The fields of these entries that the run takes over, and those that stay with their managers. */
const divideAll = (run: Run, item: Item, entries: ReadonlyArray<ManagedFieldsEntry>) => {
  const { live } = item
  const parts = live ? entries.map((entry) => divide(applierOf(run, item), live, entry)) : []
  const joined = (sets: Array<ManagedFields.FieldSet>) => FieldSet.union(sets.filter((set) => !FieldSet.isEmpty(set)))
  return { taken: joined(parts.map(({ taken }) => taken)), left: joined(parts.map(({ left }) => left)) }
}

/** The live object's fields that the manifest replaces, and those that it does not. */
const ownership = (run: Run, item: Item): { ours: ManagedFields.FieldSet; theirs: ManagedFields.FieldSet } => {
  const entries = item.live?.metadata.managedFields ?? []
  const own = entries.filter((entry) => isOwnEntry(run, entry)).map(ManagedFields.fieldsOf)
  const others = entries.filter((entry) => !isOwnEntry(run, entry))
  const { taken, left } = divideAll(run, item, others)
  return { ours: FieldSet.union([...own, taken]), theirs: { "f:metadata": {}, ...left } }
}

/** Works the apply out here: the manifest in place of what the set applied before. */
export const estimate = (
  run: Run,
  item: Item,
  defaults: ManagedFields.FieldSet = {},
): Effect.Effect<Prediction, KubeError> =>
  Effect.try({
    try: (): Prediction => {
      const { ours, theirs } = ownership(run, item)
      const rest = FieldSet.omit(FieldSet.without(item.live, ours, theirs), defaults)
      const after = overlay(rest, LargeIntegers.parseExactly(JSON.stringify(applyBody(run, item)))) as AnyObject
      return { before: item.live, after, estimated: true }
    },
    catch: () => errorAbout(item.ref, "the object cannot be written as JSON"),
  })

/** A takeover is a write of its own, which a dry run of the apply cannot see. So the expected result is tried as an update. */
const tryAsUpdate = (run: Run, { kind, live }: Item, expected: KubeObject): Verb<Prediction> =>
  Effect.map(
    replace<KubeObject>(withExactIntegers(kind), expected, { fieldManager: run.set.manager, dryRun: true }),
    (after) => ({ before: live, after }),
  )

const tryApply = (run: Run, item: Item): Verb<Prediction> => {
  const takesOver = entriesToTakeOver(run, item).length > 0

  const afterTakeover = (applied: KubeObject): Verb<Prediction> => {
    const { taken, left } = divideAll(run, item, takesOver ? (applied.metadata.managedFields ?? []) : [])
    if (FieldSet.isEmpty(taken)) return Effect.succeed({ before: item.live, after: applied })
    const after = FieldSet.without(applied, taken, left) as AnyObject
    // Some of the dropped fields are defaults, which the server puts back.
    return Effect.catchIf(
      tryAsUpdate(run, item, after),
      (error) => error.immutableFields().length === 0,
      () => Effect.succeed({ before: item.live, after }),
    )
  }

  const afterRepair = Effect.fnUntraced(function* (refusal: KubeError) {
    const repair = repairFor(run.set.manager, item.object, item.live, refusal)
    const mayClash = takesOver && [422, 500].includes(refusal.code ?? 0) && refusal.immutableFields().length === 0
    if (repair === undefined && !mayClash) return yield* refusal
    const estimated = yield* estimate(run, item, repair?.defaults)
    return yield* Effect.catch(tryAsUpdate(run, item, estimated.after), ({ code }) =>
      // The right to update is not one that a sync needs.
      code === 403 || code === 409 ? Effect.succeed(estimated) : Effect.fail(refusal),
    )
  })

  return Effect.matchEffect(applyItem(run, item, { dryRun: true }), {
    onSuccess: afterTakeover,
    onFailure: afterRepair,
  })
}

/** For an object that would be recreated, only the set's own fields are compared. */
const tryItem = (run: Run, item: Item, items: ReadonlyArray<Item>): Verb<Prediction> => {
  const { object, live, policy } = item
  const recreation = Effect.map(checkRecreation(run, item, items), (): Prediction => {
    const before = { metadata: {}, ...(FieldSet.pick(live, ownership(run, item).ours) as object) } as KubeObject
    return { before, after: object, recreated: true }
  })
  if (isDueForRecreation(item)) return recreation
  const change = crdChangeOf(item)
  if (change && needsPreparing(...change)) return estimate(run, item)
  return Effect.catchIf(
    tryApply(run, item),
    (error) => policy.recreate !== undefined && error.immutableFields().length > 0,
    () => recreation,
  )
}

/** Has the server try one of the set's `items`, or a hook. */
export const dryRun = (run: Run, item: Item, items: ReadonlyArray<Item>): Verb<Prediction> =>
  orAsNew(item, (each) => tryItem(run, each, items))
