// Finds the state that every run must reach, by running the scenario undisturbed.
import * as Effect from "effect/Effect"
import type { Scenario } from "../options.ts"
import type { Journal, Point } from "../run/Journal.ts"
import { type Outcome, runOnce } from "../run/runOnce.ts"
import type { SimulationError, SimulationReason } from "../SimulationError.ts"
import { Expected } from "../state/Expected.ts"
import { brokenAnyway } from "./brokenAnyway.ts"
import { describeDifference, explain, failWith, isSecretValue } from "./explain.ts"

const shortSettleMillis = 50_000

const undisturbed = (scenario: Scenario, variant: number): Effect.Effect<Outcome, SimulationError> =>
  Effect.flatMap(runOnce(scenario, { variant, faults: [], expected: undefined }), (outcome) =>
    outcome.failure
      ? failWith([explain(outcome.failure, { seed: scenario.seed, faults: [] }, outcome.journal)])
      : Effect.succeed(outcome),
  )

const showRequest = (point: Point | undefined): string => (point ? `"${point.text}"` : "never made")

/**
 * A password should come from a secure source, which no seed controls. So a Secret's values may differ, and then so
 * may whatever is derived from them, such as a checksum in a pod template.
 */
const firstDifference = (expected: ReadonlyArray<Expected>, first: Outcome, second: Outcome): string | undefined => {
  const ours = first.journal.points
  const theirs = second.journal.points
  const index = [...ours, undefined].findIndex(
    (point, at) => point?.text !== theirs[at]?.text || point?.time !== theirs[at]?.time,
  )
  if (index >= 0) {
    const one = showRequest(ours[index])
    const other = showRequest(theirs[index])
    return `request ${index + 1} was ${one} in one run, and ${one === other ? "came at another time" : other} in the other`
  }
  const differences = second.settled.flatMap(({ snapshot }, step) => expected[step]?.differences(snapshot) ?? [])
  const [difference] = differences.some(isSecretValue) ? [] : differences
  return difference && describeDifference(difference)
}

const learnFromVariants = Effect.fnUntraced(function* (
  scenario: Scenario,
  expected: ReadonlyArray<Expected>,
  variants: ReadonlyArray<number>,
): Effect.fn.Return<void, SimulationError> {
  for (const variant of variants) {
    const { settled } = yield* undisturbed(scenario, variant)
    settled.forEach(({ snapshot }, step) => expected[step]?.learnFrom(snapshot))
  }
})

/** What every run is held to. */
export interface Expectations {
  /** The state after each number of steps. */
  readonly expected: ReadonlyArray<Expected>
  /** Runs more seeds, and returns false if that was done before. A field with few values can be the same in two runs. */
  readonly learnMore: Effect.Effect<boolean, SimulationError>
  /** Of an undisturbed run. */
  readonly journal: Journal
  /** What is wrong even without faults. */
  readonly broken: { readonly reason: SimulationReason; readonly journal: Journal } | undefined
}

/** Most programs have finished long before the settle time. Once a run has shown that, the others need not wait for it. */
export const hurried = (patient: Scenario, { longestPause }: Outcome): Scenario =>
  longestPause < shortSettleMillis / 10
    ? { ...patient, settleMillis: Math.min(shortSettleMillis, patient.settleMillis ?? Infinity) }
    : patient

/** It fails if an undisturbed run does, or cannot be repeated. */
export const findExpectations = Effect.fnUntraced(function* (
  patient: Scenario,
): Effect.fn.Return<Expectations, SimulationError> {
  const long = yield* undisturbed(patient, 0)
  const scenario = hurried(patient, long)
  const first = yield* undisturbed(scenario, 0)
  const second = yield* undisturbed(scenario, 0)
  const expected = first.settled.map(({ snapshot }) => new Expected(snapshot, scenario.isIgnored))
  const detail = firstDifference(expected, first, second)
  if (detail !== undefined) return yield* failWith([explain({ _tag: "NotRepeatable", detail })])
  yield* learnFromVariants(scenario, expected, [1])
  const unlearnt = [2, 3, 4, 5, 6, 7]
  const learnMore = Effect.suspend(() => {
    const variants = unlearnt.splice(0)
    return Effect.as(learnFromVariants(scenario, expected, variants), variants.length > 0)
  })
  // The points of this run are where faults strike, and it must pass as any other must.
  const check = runOnce(patient, { variant: 0, faults: [], expected })
  const checked = yield* check
  const { failure, journal } = checked.failure ? yield* Effect.andThen(learnMore, check) : checked
  if (failure) return yield* failWith([explain(failure, { seed: scenario.seed, faults: [] }, journal)])
  const reason = brokenAnyway(patient, long)
  return { expected, learnMore, journal, broken: reason && { reason, journal: long.journal } }
})
