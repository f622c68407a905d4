import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { Fault } from "./Fault.ts"
import { type Scenario, scenarioOf, type SimulationOptions } from "./options.ts"
import { makeReport, type Report } from "./Report.ts"
import { findExpectations } from "./search/expectations.ts"
import { explain, failWith, invalidOption, showLogs } from "./search/explain.ts"
import { faultPlans } from "./search/faultPlans.ts"
import { Findings } from "./search/Findings.ts"
import { decodeReplay } from "./search/replay.ts"
import { showProgress } from "./search/showProgress.ts"
import { rerun, sweep } from "./search/sweep.ts"
import type { SimulationError } from "./SimulationError.ts"

const search = Effect.fnUntraced(function* (scenario: Scenario) {
  const { seed } = scenario
  const progress = yield* showProgress("simulate")
  const expectations = yield* findExpectations(scenario)
  const { broken, journal } = expectations
  const findings = new Findings(scenario)
  if (broken) findings.add(explain(broken.reason, { seed, faults: [] }, broken.journal))
  const { plans, possible } = faultPlans(scenario, journal)
  let done = 0
  const rejoined = yield* sweep(scenario, expectations, plans, {
    findings,
    describe: (reason, faults, outcome) => explain(reason, { seed, faults }, outcome.journal),
    onRun: () => progress(++done, plans.length, findings.all.length),
  })
  return findings.all.length > 0 ? yield* failWith(findings.all) : makeReport(plans, { possible, rejoined }, journal)
}, Effect.scoped)

const replay = Effect.fnUntraced(function* (scenario: Scenario, faults: ReadonlyArray<Fault>) {
  const { failure, journal } = yield* rerun(scenario, faults)
  if (failure) return yield* failWith([explain(failure, { seed: scenario.seed, faults }, journal)])
  yield* showLogs(journal)
  const report = makeReport([faults], { possible: faults.length === 1 ? 1 : 0, rejoined: 0 }, journal)
  return { ...report, summary: "The replayed run passed." }
}, Effect.tapError(showLogs))

/**
 * Runs a program against the mock, in virtual time: first undisturbed, which gives the expected state after each step,
 * and then many times under faults. It fails with the simplest run for each way in which the cluster settles in another
 * state, never settles, loses data or breaks the invariant. It needs no services and no `TestClock`.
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
      const { seed, faults, trial } = yield* decodeReplay(options.replay)
      if (trial !== undefined) return yield* Result.fail("that replay is for explore")
      return replay({ ...scenario, seed }, faults)
    })
    return Result.getOrElse(checked, invalidOption)
  })

/** `simulate` as a Promise, which rejects with a `SimulationError`. */
export const simulatePromise = <S = never>(options: SimulationOptions<S>): Promise<Report> =>
  Effect.runPromise(simulate(options))
