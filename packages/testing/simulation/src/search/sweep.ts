// Runs one scenario under many faults.
import * as Effect from "effect/Effect"
import type { Fault } from "../Fault.ts"
import type { Scenario } from "../options.ts"
import { type Outcome, runOnce } from "../run/runOnce.ts"
import type { Finding, SimulationError, SimulationReason } from "../SimulationError.ts"
import { type Expectations, findExpectations } from "./expectations.ts"
import type { Findings } from "./Findings.ts"
import { Rejoining } from "./Rejoining.ts"
import { shrink } from "./shrink.ts"
import { Symmetry } from "./Symmetry.ts"

type Plan = ReadonlyArray<Fault>

/** Runs a plan. Before a difference counts, more is learnt of what varies by chance. */
const judge = Effect.fnUntraced(function* (
  scenario: Scenario,
  { expected, learnMore }: Expectations,
  faults: Plan,
  rejoining?: Rejoining,
): Effect.fn.Return<Outcome, SimulationError> {
  const run = runOnce(scenario, { variant: 0, faults, expected, rejoining })
  const outcome = yield* run
  return outcome.failure?._tag === "Diverged" && (yield* learnMore) ? yield* run : outcome
})

/** Runs one plan as the search that found it did. */
export const rerun = Effect.fnUntraced(function* (
  scenario: Scenario,
  faults: Plan,
): Effect.fn.Return<Pick<Outcome, "failure" | "journal">, SimulationError> {
  const expectations = yield* findExpectations(scenario)
  const { broken } = expectations
  if (broken && faults.length === 0) return { failure: broken.reason, journal: broken.journal }
  return yield* judge(scenario, expectations, faults)
})

const simpler = (faults: Plan): Array<Plan> => [
  ...faults.map((_, index) => faults.toSpliced(index, 1)),
  ...faults.flatMap((fault, index) =>
    fault.earlySteps ? [faults.with(index, { ...fault, earlySteps: fault.earlySteps - 1 })] : [],
  ),
]

/** The call to the outside system that a run's only fault struck. */
const struckCall = ({ journal: { struck } }: Outcome): string | undefined =>
  struck.length === 1 && struck[0]?.point?.isOutside ? struck[0].point.text : undefined

/** Where a sweep's results go. */
export interface Reporting {
  readonly findings: Findings
  readonly describe: (reason: SimulationReason, faults: Plan, outcome: Outcome) => Finding
  readonly onRun: () => void
}

/** Runs each plan, and adds each new finding with its fewest faults. It returns how many runs ended early. */
export const sweep = Effect.fnUntraced(function* (
  scenario: Scenario,
  expectations: Expectations,
  plans: ReadonlyArray<Plan>,
  { findings, describe, onRun }: Reporting,
): Effect.fn.Return<number, SimulationError> {
  // What other replicas remember, or a field that is not compared holds, could set two runs apart.
  const mayRejoin = !scenario.exhaustive && scenario.replicas === 1 && !scenario.ignoresAnything
  const rejoining = mayRejoin ? new Rejoining(new Symmetry(scenario, expectations.journal)) : undefined
  let rejoined = 0
  for (const faults of plans) {
    if (findings.isFinal) break
    const outcome = yield* judge(scenario, expectations, faults, rejoining)
    onRun()
    if (outcome.hasRejoined) rejoined++
    if (outcome.failure === undefined || !findings.isNew(outcome.failure, struckCall(outcome))) continue
    const smallest = yield* shrink({ input: faults, result: outcome, failure: outcome.failure }, simpler, (plan) =>
      judge(scenario, expectations, plan),
    )
    findings.add(
      describe(smallest.failure, smallest.input, smallest.result),
      outcome.failure,
      struckCall(smallest.result),
    )
  }
  return rejoined
})
