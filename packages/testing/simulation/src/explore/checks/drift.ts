// The check that a child which somebody deletes or changes is put back.
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { Difference } from "../../state/Expected.ts"
import type { Item } from "../../state/Item.ts"
import { isSecret } from "../../state/losses.ts"
import { type Action, refOf } from "../Action.ts"
import type { Change } from "../inputs/Change.ts"
import { nextText } from "../inputs/values.ts"
import type { Fresh, Lab } from "../Lab.ts"
import { checkAsCode } from "./checkAsCode.ts"
import { isLeftToOthers, ownedFields } from "./ownedFields.ts"
import { isRefusedOpenly } from "./refusal.ts"
import { type Verdict, verdictsOn } from "./Verdict.ts"

/** What is done to a child: with no `field`, it is deleted. */
export interface Drift {
  /** The child's, in a snapshot. */
  readonly key: string
  readonly field?: string
  readonly action: Action
}

export const isControlled = ({ object }: Item): boolean =>
  object.metadata.ownerReferences?.some(({ controller }) => controller) === true

const another = (item: Item, field: string, value: unknown): unknown => {
  if (Predicate.isNumber(value)) return value + 1
  if (!Predicate.isString(value)) return !value
  return isSecret(item.object) && field.startsWith("data.") ? btoa("changed") : nextText(value)
}

const isContent = (field: string): boolean =>
  !/^(?:status|metadata)\./.test(field) ||
  /^metadata\.(?:labels|annotations)\.(?!(?:\w+\.)?kubeverb\.dev\/)/.test(field)

/**
 * Each deletion and each change to try on a fresh object's children. `updated` has the fields that the program has been
 * seen to change, by child. A Job has done its work once it has run, and a generated Secret is read back, not enforced.
 */
export const driftsOf = (
  { outcome, states: [, state] }: Fresh,
  updated: ReadonlyMap<string, ReadonlySet<string>>,
): Array<Drift> =>
  [...(state?.snapshot.items ?? [])]
    .filter(
      ([key, item]) =>
        isControlled(item) && item.kind !== "Job" && outcome.writes.some((write) => write.key === key && !write.before),
    )
    .flatMap(([key, item]): Array<Drift> => {
      const target = { ref: refOf(item.object), generateName: item.object.metadata.generateName }
      const changed = isSecret(item.object) && state?.varies(item) ? undefined : updated.get(key)
      const owned = (operation: string) =>
        ownedFields(item.object, (entry) => entry.operation === operation && outcome.managers.has(entry.manager ?? ""))
      // Whoever creates an object owns its defaults too, and need not care for them.
      const fields = changed ? [...owned("Apply"), ...owned("Update").filter(({ field }) => changed.has(field))] : []
      const changes = fields
        .filter(({ field, isKey }) => !isKey && isContent(field) && !isLeftToOthers(item.object, field))
        .map(({ field, path, value }): Drift => ({
          key,
          field,
          action: { _tag: "Set", ...target, path, value: another(item, field, value) },
        }))
      return [{ key, action: { _tag: "Remove", ...target } }, ...changes]
    })

export const checkDrift = Effect.fnUntraced(function* (
  lab: Lab,
  changes: ReadonlyArray<Change>,
  { key, field, action }: Drift,
): Effect.fn.Return<Verdict> {
  const fresh = yield* lab.fresh(changes)
  const actions = [fresh.actions[0], action]
  // The drift itself may break the invariant.
  const outcome = yield* lab.run(actions, [], { ...lab.scenario, invariant: undefined })
  const { passed, refused, failed, cutShort } = verdictsOn(actions, outcome)
  const [, created, drifted] = outcome.settled
  const child = created?.snapshot.items.get(key)
  if (drifted === undefined || child === undefined) return cutShort
  const isUnrepaired = (each: Difference): boolean =>
    each.object === fresh.states[1]?.titleOf(child) && each.field === field && each.expected !== undefined
  const differences = yield* lab.differences(fresh, 1, drifted.snapshot, isUnrepaired)
  if (differences.length === 0) return passed
  if (isRefusedOpenly(fresh.title, drifted, [created])) return refused
  const check = checkAsCode(fresh.states[1], drifted.snapshot, differences, lab.scenario.cluster.namespace)
  return { ...failed({ _tag: "DriftNotRepaired", differences }, 2), check }
})
