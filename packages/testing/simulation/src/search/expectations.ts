// Finds the state that every run must reach, by running the scenario undisturbed.
import * as Effect from "effect/Effect"
import type { Scenario } from "../options.ts"
import type { Point } from "../run/Journal.ts"
import { type Outcome, runOnce } from "../run/runOnce.ts"
import type { SimulationError } from "../SimulationError.ts"
import { Expected } from "../state/Expected.ts"
import { describeDifference, explain, isSecretValue } from "./explain.ts"

const shortSettleMillis = 50_000

const undisturbed = (scenario: Scenario, variant: number): Effect.Effect<Outcome, SimulationError> =>
  Effect.flatMap(runOnce(scenario, { variant, faults: [], expected: undefined }), (outcome) =>
    outcome.failure ? explain(outcome.failure, scenario.seed, [], outcome.journal) : Effect.succeed(outcome),
  )

const showRequest = (point: Point | undefined): string => (point ? `"${point.text}"` : "never made")

/** A password should come from a secure source, which no seed controls. So a Secret's values may differ. */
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
  const difference = second.snapshots
    .flatMap((snapshot, step) => expected[step]?.differences(snapshot) ?? [])
    .find((each) => !isSecretValue(each))
  return difference && describeDifference(difference)
}

const learnFromVariants = Effect.fnUntraced(function* (
  scenario: Scenario,
  expected: ReadonlyArray<Expected>,
  variants: ReadonlyArray<number>,
): Effect.fn.Return<void, SimulationError> {
  for (const variant of variants) {
    const { snapshots } = yield* undisturbed(scenario, variant)
    snapshots.forEach((snapshot, step) => expected[step]?.learnFrom(snapshot))
  }
})

/** What every run is held to. */
export interface Expectations {
  /** The state after each number of steps. */
  readonly expected: ReadonlyArray<Expected>
  /** Runs more seeds, once. A field with few values can be the same in two runs by chance. */
  readonly learnMore: Effect.Effect<void, SimulationError>
}

/** It fails if an undisturbed run does, or cannot be repeated. */
export const findExpectations = Effect.fnUntraced(function* (
  patient: Scenario,
): Effect.fn.Return<Expectations, SimulationError> {
  // Most programs have finished long before the settle time. Once that is known, the other runs need not wait for it.
  const { longestPause } = yield* undisturbed(patient, 0)
  const scenario =
    longestPause < shortSettleMillis / 10
      ? { ...patient, settleMillis: Math.min(shortSettleMillis, patient.settleMillis ?? Infinity) }
      : patient
  const first = yield* undisturbed(scenario, 0)
  const second = yield* undisturbed(scenario, 0)
  const expected = first.snapshots.map((snapshot) => new Expected(snapshot, scenario.isIgnored))
  const detail = firstDifference(expected, first, second)
  if (detail !== undefined) return yield* explain({ _tag: "NotRepeatable", detail }, scenario.seed, [])
  yield* learnFromVariants(scenario, expected, [1])
  return { expected, learnMore: yield* Effect.cached(learnFromVariants(scenario, expected, [2, 3, 4, 5, 6, 7])) }
})
