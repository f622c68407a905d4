import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { Fault } from "./Fault.ts"
import { type Scenario, scenarioOf, type SimulationOptions } from "./options.ts"
import { makeReport, type Report } from "./Report.ts"
import { type Outcome, runOnce } from "./run/runOnce.ts"
import { seeded } from "./runtime/seeded.ts"
import { findExpectations } from "./search/expectations.ts"
import { explain } from "./search/explain.ts"
import { combination, sample, singleFaults } from "./search/faultPlans.ts"
import { decodeReplay } from "./search/replay.ts"
import { shrink } from "./search/shrink.ts"
import type { SimulationError } from "./SimulationError.ts"

const maxSingleFaults = 1000
const defaultCombinations = 50

/** Every single fault, or as many as there is room for, and then combinations. */
const plansFor = ({ seed, runs }: Scenario, singles: ReadonlyArray<Fault>): Array<ReadonlyArray<Fault>> => {
  const random = seeded(`${seed} plans`)
  const room = runs === undefined ? maxSingleFaults : runs >= singles.length ? runs : Math.ceil(runs * 0.9)
  const alone = sample(random, singles, room).map((fault) => [fault])
  const length = runs === undefined ? defaultCombinations : runs - alone.length
  return [...alone, ...Array.from({ length }, () => combination(random, singles))]
}

/** Returns a way to run the scenario under faults, against the state that it reaches without them. */
const prepare = Effect.fnUntraced(function* (scenario: Scenario) {
  const { expected, learnMore } = yield* findExpectations(scenario)
  const run = (faults: ReadonlyArray<Fault>): Effect.Effect<Outcome> =>
    runOnce(scenario, { variant: 0, faults, expected })
  const judge = (faults: ReadonlyArray<Fault>): Effect.Effect<Outcome, SimulationError> =>
    Effect.flatMap(run(faults), (outcome) =>
      outcome.failure?._tag === "Diverged" ? Effect.andThen(learnMore, run(faults)) : Effect.succeed(outcome),
    )
  return { run, judge }
})

const search = Effect.fnUntraced(function* (scenario: Scenario): Effect.fn.Return<Report, SimulationError> {
  const { run, judge } = yield* prepare(scenario)
  const check = Effect.fnUntraced(function* (faults: ReadonlyArray<Fault>) {
    const outcome = yield* judge(faults)
    if (outcome.failure === undefined) return outcome
    const least = yield* shrink({ faults, outcome }, run)
    return yield* explain(least.outcome.failure ?? outcome.failure, scenario.seed, least.faults, least.outcome.journal)
  })
  const { journal } = yield* check([])
  const singles = singleFaults(scenario, journal.points)
  const plans = plansFor(scenario, singles)
  yield* Effect.forEach(plans, check, { discard: true })
  return makeReport(plans, singles.length, journal)
})

const replay = Effect.fnUntraced(function* (
  scenario: Scenario,
  faults: ReadonlyArray<Fault>,
): Effect.fn.Return<Report, SimulationError> {
  const { failure, journal } = yield* Effect.flatMap(prepare(scenario), ({ judge }) => judge(faults)).pipe(
    Effect.tapError(({ logs }) => Effect.forEach(logs, (line) => Effect.logInfo(line))),
  )
  yield* Effect.forEach(journal.logs, (line) => Effect.logInfo(line))
  if (failure !== undefined) return yield* explain(failure, scenario.seed, faults, journal)
  return { ...makeReport([faults], faults.length === 1 ? 1 : 0, journal), summary: "The replayed run passed." }
})

/**
 * Runs a program against the mock, in virtual time: first undisturbed, which gives the expected state after each step,
 * and then many times under faults. It fails with the simplest run that it finds in which the cluster settles in another
 * state, never settles, or breaks the invariant. It needs no services and no `TestClock`.
 *
 * @example
 * ```ts
 * import { apply } from "kubeverb/apply"
 * import { ConfigMap } from "kubeverb/kinds"
 * import { simulate } from "kubeverb/simulation"
 * import { Effect } from "effect"
 *
 * const report = await Effect.runPromise(simulate({ program: apply(ConfigMap, { metadata: { name: "settings" } }) }))
 * ```
 */
export const simulate = <S = never>(options: SimulationOptions<S>): Effect.Effect<Report, SimulationError> =>
  Effect.suspend(() => {
    const checked = Result.gen(function* () {
      const scenario = yield* scenarioOf(options as SimulationOptions<unknown>)
      if (options.replay === undefined) return search(scenario)
      const { seed, faults } = yield* decodeReplay(options.replay)
      return replay({ ...scenario, seed }, faults)
    })
    return Result.getOrElse(checked, (detail) => Effect.fail(explain({ _tag: "InvalidOption", detail }, "", [])))
  })
