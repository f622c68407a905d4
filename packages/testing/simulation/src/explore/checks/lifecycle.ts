// The checks on one object: creating it, restarting the program, editing it, and deleting it.
import { KubeError } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Predicate from "effect/Predicate"
import type { Fault } from "../../Fault.ts"
import type { Failing } from "../../run/Reconciles.ts"
import type { Outcome, Settled } from "../../run/runOnce.ts"
import { isMistake, keepsFailing } from "../../search/brokenAnyway.ts"
import type { SimulationReason } from "../../SimulationError.ts"
import { objectNamed } from "../../state/ClusterState.ts"
import type { Difference } from "../../state/Expected.ts"
import { type Action, mergePatch, refOf } from "../Action.ts"
import type { Change } from "../inputs/Change.ts"
import type { Fresh, Lab } from "../Lab.ts"
import { Comparison } from "./Comparison.ts"
import { failingAt, isRefusedOpenly, newConditions } from "./refusal.ts"
import { type Verdict, verdictsOn } from "./Verdict.ts"

type Changes = ReadonlyArray<Change>

/** The server responds with a 500 to an apply whose list has two items of one key. */
const rejections = ["Invalid", "BadRequest", "InvalidRequest", "ServerError"] as const

/** A made-up value that the server rejects in a child, or that names nothing, may be one that no user would write. */
const mayBeNonsense = (changes: Changes, failing: Failing): boolean =>
  changes.some(({ doubt }) =>
    doubt === "text" ? !isMistake(failing) : doubt === "shape" && KubeError.hasReason(failing.error, ...rejections),
  )

/** A run that makes hundreds of children or pods is stopped like one that never ends. */
const mayBeTooLarge = (changes: Changes, { failure }: Outcome): boolean => {
  const isLarge = (value: unknown): boolean =>
    Predicate.isObjectKeyword(value) ? Object.values(value).some(isLarge) : Predicate.isNumber(value) && value > 20
  return failure?._tag === "NeverSettled" && changes.some(({ value }) => isLarge(value))
}

/** Without the mock's workloads no Job ends and no claim is released, and a cleanup may rightly wait for that. */
const mayWaitForWorkloads = ({ scenario }: Lab, { snapshot }: Settled): boolean =>
  !scenario.cluster.workloads &&
  [...snapshot.items.values()].some(
    ({ kind, object }) =>
      kind === "Job" || (object.metadata.deletionTimestamp !== undefined && kind.startsWith("PersistentVolume")),
  )

const stuckDeletion = (lab: Lab, title: string, before: Settled, after: Settled): SimulationReason | undefined => {
  if (objectNamed(after.snapshot, title) === undefined || mayWaitForWorkloads(lab, after)) return undefined
  const failing = failingAt(lab, after)
  // "Not ready, since it is being deleted" refuses nothing.
  const isExplained = newConditions(title, after, [before]).some(({ type, reason }) =>
    /block|protect|prevent|refus|denied|inuse/i.test(`${type} ${reason}`),
  )
  if (isExplained || isRefusedOpenly(title, after, [after])) return undefined
  const differences = [{ object: title, actual: "present" }]
  return failing
    ? { _tag: "NeverSettled", detail: `the deletion of ${title} keeps failing: ${failing.detail}` }
    : { _tag: "DeletionIncomplete", differences }
}

/** The spec works or is refused openly, and the object can be deleted. */
export const checkCreation = Effect.fnUntraced(function* (lab: Lab, changes: Changes): Effect.fn.Return<Verdict> {
  const example = yield* lab.fresh([])
  const { title, actions, outcome } = yield* lab.fresh(changes)
  const { passed, refused, failed, cutShort } = verdictsOn(actions, outcome)
  const [, created, deleted] = outcome.settled
  if (mayBeTooLarge(changes, outcome)) return refused
  if (created === undefined) return cutShort
  const failing = failingAt(lab, created)
  if (failing && !isRefusedOpenly(title, created, [example.outcome.settled[1]]))
    return mayBeNonsense(changes, failing) ? refused : failed(keepsFailing(failing), 1)
  if (deleted === undefined) return cutShort.failure ? cutShort : passed
  const stuck = stuckDeletion(lab, title, created, deleted)
  return stuck ? failed(stuck, 2) : passed
})

export const checkRestart = Effect.fnUntraced(function* (lab: Lab, changes: Changes): Effect.fn.Return<Verdict> {
  const actions = (yield* lab.fresh(changes)).actions.slice(0, 1)
  const faults: Array<Fault> = [{ _tag: "Restart", step: 1 }]
  const outcome = yield* lab.run(actions, faults)
  const { passed, cutShort } = verdictsOn(actions, outcome)
  return { ...(outcome.failure ? cutShort : passed), faults }
})

export const editActions = (from: Fresh, to: Fresh): ReadonlyArray<Action> => [
  from.actions[0],
  { _tag: "Merge", ref: refOf(to.object), patch: mergePatch(from.object, to.object) },
  to.actions[1],
]

/** What the deletion of an edited object leaves that the deletion of neither fresh object does. */
const leftovers = Effect.fnUntraced(function* (
  lab: Lab,
  from: Fresh,
  to: Fresh,
  comparison: Comparison,
  { snapshot }: Settled,
) {
  const isExtra = (each: Difference): boolean =>
    each.expected === undefined && comparison.isProgramsDoing(each) && !comparison.isKeptOnPurpose(each)
  const extra = yield* lab.differences(to, 2, snapshot, isExtra)
  const isAlsoExtra = (each: Difference): boolean =>
    isExtra(each) && extra.some(({ object, field }) => object === each.object && field === each.field)
  return yield* lab.differences(from, 2, snapshot, isAlsoExtra)
})

/** An edit settles as creating the edited object does, and the object can then be deleted without a trace. */
export const checkEdit = Effect.fnUntraced(function* (
  lab: Lab,
  before: Changes,
  after: Changes,
): Effect.fn.Return<Verdict> {
  for (const changes of [before, after]) {
    const creation = yield* checkCreation(lab, changes)
    if (creation.isRefused || (creation.failure && creation.actions.length < 2)) return creation
  }
  const example = yield* lab.fresh([])
  const from = yield* lab.fresh(before)
  const to = yield* lab.fresh(after)
  const actions = editActions(from, to)
  const outcome = yield* lab.run(actions)
  const { passed, refused, failed, cutShort } = verdictsOn(actions, outcome)
  const [, created, edited, deleted] = outcome.settled
  if (mayBeTooLarge([...before, ...after], outcome)) return refused
  if (created === undefined || edited === undefined) return cutShort
  const { title } = to
  const usual = [created, example.outcome.settled[1]]
  const comparison = new Comparison(outcome, [from, to])
  // A condition that only the edit brings, such as "ResizePending", tells the user whatever its status.
  const isRefused =
    isRefusedOpenly(title, edited, usual) || newConditions(title, edited, [...usual, to.outcome.settled[1]]).length > 0
  const failing = failingAt(lab, edited)
  if (failing && !isRefused) return failed(keepsFailing(failing), 2)
  // A webhook's defaults can make the edited object another than the created one.
  const isOfSpec = ({ object, field = "status" }: Difference): boolean =>
    object === title && !/^(?:status|metadata)\b/.test(field)
  const isComparable = !isRefused && (yield* lab.differences(to, 1, edited.snapshot, isOfSpec)).length === 0
  const matters = (each: Difference): boolean => comparison.isProgramsDoing(each) && !comparison.isKeptOnPurpose(each)
  const differences = isComparable ? yield* lab.differences(to, 1, edited.snapshot, matters) : []
  if (differences.length > 0) return failed({ _tag: "HistoryMatters", differences }, 2)
  if (deleted === undefined) return cutShort
  const stuck = stuckDeletion(lab, title, edited, deleted)
  if (stuck) return failed(stuck, 3)
  if (!isComparable) return refused
  const left = objectNamed(deleted.snapshot, title) ? [] : yield* leftovers(lab, from, to, comparison, deleted)
  return left.length > 0 ? failed({ _tag: "DeletionIncomplete", differences: left }, 3) : passed
})
