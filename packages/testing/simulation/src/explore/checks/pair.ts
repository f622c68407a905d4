// The check that two objects side by side each settle as they do alone.
import * as Effect from "effect/Effect"
import type { Settled } from "../../run/runOnce.ts"
import { keepsFailing } from "../../search/brokenAnyway.ts"
import type { Difference } from "../../state/Expected.ts"
import type { Item } from "../../state/Item.ts"
import { type Change, stringsIn } from "../inputs/Change.ts"
import { fieldsOf } from "../inputs/changesOf.ts"
import type { Fresh, Lab } from "../Lab.ts"
import { checkAsCode } from "./checkAsCode.ts"
import { Comparison } from "./Comparison.ts"
import { isControlled } from "./drift.ts"
import { failingAt, isRefusedOpenly } from "./refusal.ts"
import { type Verdict, verdictsOn } from "./Verdict.ts"

/** The changes that make a second object: another name, and where there are namespaces the same name in another. */
export const placesBeside = ({ subject: { example, namespace } }: Lab): Array<Change> => [
  { field: "metadata.name", path: ["metadata", "name"], value: `${example.metadata.name}-2` },
  ...(namespace ? [{ field: "metadata.namespace", path: ["metadata", "namespace"], value: `${namespace}-2` }] : []),
]

/** Whether a name holds a string that both specs give. Two users who ask for the same name collide by their own doing. */
const isAskedForByBoth = (one: Fresh, other: Fresh, name: string): boolean => {
  const words = (text: string): string => ` ${text.replace(/[^A-Za-z0-9]+/g, " ")} `
  const theirs = stringsIn(fieldsOf(other.object))
  return stringsIn(fieldsOf(one.object)).some((text) => theirs.includes(text) && words(name).includes(words(text)))
}

/** What both objects lead the program to write when each is alone, as it is for the second. */
const sharedItems = (one: Fresh, other: Fresh): Array<Item> =>
  [...(other.states[1]?.snapshot.items ?? [])].flatMap(([key, item]) =>
    one.states[1]?.snapshot.items.has(key) ? [item] : [],
  )

/** What `one` lacks beside `other`. In what they share, such as a list of all objects, only a loss to the other counts. */
const harmTo = (
  lab: Lab,
  one: Fresh,
  other: Fresh,
  comparison: Comparison,
  at: Settled,
): Effect.Effect<Array<Difference>> =>
  lab.differences(one, 1, at.snapshot, (difference) => {
    const { object, field, expected, actual } = difference
    if (expected === undefined || !comparison.isProgramsDoing(difference)) return false
    const shared = sharedItems(one, other).find((item) => other.states[1]?.titleOf(item) === object)
    if (shared === undefined || isControlled(shared)) return true
    if (isAskedForByBoth(one, other, `${shared.object.metadata.name} ${field ?? ""}`)) return false
    return (
      field === undefined ||
      (!/^metadata\.|\[/.test(field) && (actual === undefined || actual === shared.fields.get(field)))
    )
  })

export const checkPair = Effect.fnUntraced(function* (
  lab: Lab,
  changes: ReadonlyArray<Change>,
  beside: ReadonlyArray<Change>,
): Effect.fn.Return<Verdict> {
  const first = yield* lab.fresh(changes)
  const second = yield* lab.fresh(beside)
  const [start, alone] = second.outcome.settled
  // The program may not watch that namespace, or the name may be too long.
  const isInput =
    alone !== undefined &&
    alone.work !== start?.work &&
    alone.failing.length === 0 &&
    !sharedItems(first, second).some(
      (item) => isControlled(item) && isAskedForByBoth(first, second, item.object.metadata.name),
    )
  if (!isInput) return verdictsOn(second.actions, second.outcome).refused
  const actions = [first.actions[0], ...second.actions]
  const outcome = yield* lab.run(actions)
  const { passed, refused, failed, cutShort } = verdictsOn(actions, outcome)
  const [, , together, afterwards] = outcome.settled
  if (together === undefined) return cutShort
  if ([first, second].some((each) => isRefusedOpenly(each.title, together, [each.outcome.settled[1]]))) return refused
  const comparison = new Comparison(outcome, [first, second])
  const collision = (toFirst: Array<Difference>, toSecond: Array<Difference>, step: number): Verdict => {
    const { namespace } = lab.scenario.cluster
    const { snapshot } = outcome.settled[step] as Settled
    const check =
      checkAsCode(first.states[1], snapshot, toFirst, namespace) ??
      checkAsCode(second.states[1], snapshot, toSecond, namespace)
    return { ...failed({ _tag: "Collision", differences: [...toFirst, ...toSecond] }, step), check }
  }
  const toFirst = yield* harmTo(lab, first, second, comparison, together)
  const toSecond = yield* harmTo(lab, second, first, comparison, together)
  if (toFirst.length + toSecond.length > 0) return collision(toFirst, toSecond, 2)
  const failing = failingAt(lab, together)
  if (failing) return failed(keepsFailing(failing), 2)
  if (afterwards === undefined) return cutShort
  const lost = yield* harmTo(lab, first, second, comparison, afterwards)
  return lost.length > 0 ? collision(lost, [], 3) : passed
})
