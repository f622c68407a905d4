import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import type { Action } from "./explore/Action.ts"
import { Coverage, type ExploreReport } from "./explore/Coverage.ts"
import { Explorer, type Shared } from "./explore/Explorer.ts"
import { changesOf } from "./explore/inputs/changesOf.ts"
import { type KindSchema, readSchema } from "./explore/inputs/Schema.ts"
import { Lab, withActions } from "./explore/Lab.ts"
import { type Example, type ExploreOptions, problemWith } from "./explore/options.ts"
import { explainSteps, type Replayed, runTrial } from "./explore/Trial.ts"
import { underFaults } from "./explore/underFaults.ts"
import { type Scenario, scenarioOf, type SimulationOptions } from "./options.ts"
import { isTerminal } from "./run/Reconciles.ts"
import { runOnce } from "./run/runOnce.ts"
import { seeded } from "./runtime/seeded.ts"
import { findExpectations, hurried } from "./search/expectations.ts"
import { explain, failWith, invalidOption, showLogs } from "./search/explain.ts"
import { Findings } from "./search/Findings.ts"
import { decodeReplay, type Replay } from "./search/replay.ts"
import { showProgress } from "./search/showProgress.ts"
import { rerun } from "./search/sweep.ts"
import type { SimulationError } from "./SimulationError.ts"

const defaultRuns = 1000
/** How much of an example's runs may be spent by the end of each phase. What one leaves goes to the next. */
const shares = { singles: 0.5, combinations: 0.6, disturbances: 0.8 }
const maxShareOfFaults = 0.25

/** Reads the schema once the program has started, since that may install the CRD, and sees that the example is accepted. */
const prepare = Effect.fnUntraced(function* (scenario: Scenario, example: Example) {
  let schema: KindSchema | undefined
  const create: Action = { _tag: "Create", object: example }
  const read = Effect.map(readSchema(example), (found) => (schema = found))
  const steps = [read, ...withActions(scenario, [create]).steps]
  const { failure, journal } = yield* runOnce({ ...scenario, steps }, { variant: 0, faults: [], expected: undefined })
  if (failure?._tag === "StepFailed")
    return yield* invalidOption(`the cluster refuses the example ${example.metadata.name}: ${failure.detail}`)
  if (schema === undefined)
    return yield* failWith([
      explain(
        failure ?? { _tag: "InvalidOption", detail: "no schema was read" },
        { seed: scenario.seed, faults: [] },
        journal,
      ),
    ])
  const namespace = schema.isNamespaced
    ? (example.metadata.namespace ?? scenario.cluster.namespace ?? "default")
    : undefined
  return { schema, create, lab: new Lab(scenario, { example, namespace }, true) }
})

const exploreOne = Effect.fnUntraced(function* (
  scenario: Scenario,
  examples: ReadonlyArray<Example>,
  index: number,
  budget: number,
  shared: Shared,
) {
  const example = examples[index] as Example
  const { findings, coverage } = shared
  const { schema, create, lab } = yield* prepare(scenario, example)
  const { broken } = yield* findExpectations(withActions(scenario, [create]))
  if (broken) {
    const run = { actions: [create], outcome: { journal: broken.journal, settled: [] } }
    return findings.add(explainSteps(scenario, broken.reason, { actions: [create] }, run))
  }
  const { outcome, actions, title } = yield* lab.fresh([])
  const refusal = outcome.settled[1]?.failing.find((each) => each.subject === title && isTerminal(each))
  if (refusal) {
    const detail = `the program refuses the example ${title}, so its edits cannot be judged: ${refusal.detail}`
    return findings.add(explain({ _tag: "NoEffect", detail }))
  }
  const explorer = new Explorer(index, new Lab(hurried(scenario, outcome), lab.subject, false), lab, shared)
  const random = seeded(`${scenario.seed} changes`)
  const changes = changesOf(schema, example, { examples, objects: scenario.cluster.objects ?? [] }, random)
  const start = coverage.runs
  yield* explorer.singles(changes, start + budget * shares.singles)
  yield* explorer.combinations(random, start + budget * shares.combinations)
  yield* explorer.disturbances(start + budget * shares.disturbances)
  const unedited = { to: [], verdict: { failure: undefined, isRefused: false, actions, outcome } }
  const edits = explorer.edits.size > 0 || outcome.failure ? [...explorer.edits.values()] : [unedited]
  yield* underFaults(lab, edits, Math.min(start + budget - coverage.runs, budget * maxShareOfFaults), shared)
})

const search = Effect.fnUntraced(function* (scenario: Scenario, examples: ReadonlyArray<Example>) {
  const { runs = defaultRuns } = scenario
  const progress = yield* showProgress("explore")
  const findings = new Findings(scenario)
  const coverage = new Coverage()
  const spend = (count: number): void => progress((coverage.runs += count), runs, findings.all.length)
  for (const index of examples.keys()) {
    if (findings.isFinal) break
    const budget = (runs - coverage.runs) / (examples.length - index)
    yield* Effect.catch(exploreOne(scenario, examples, index, budget, { findings, coverage, spend }), (error) =>
      Effect.sync(() => error.findings.forEach((finding) => findings.add(finding))),
    )
  }
  return findings.all.length > 0 ? yield* failWith(findings.all) : coverage.report
}, Effect.scoped)

const replay = Effect.fnUntraced(function* (
  scenario: Scenario,
  examples: ReadonlyArray<Example>,
  { trial, faults }: Replay,
) {
  const replayed = trial as Replayed | undefined
  if (replayed === undefined) return yield* search({ ...scenario, runs: 0 }, examples)
  if ("actions" in replayed) {
    const { actions } = replayed
    const { failure, journal } = yield* rerun(withActions(scenario, actions), faults)
    if (failure)
      return yield* failWith([
        explainSteps(scenario, failure, replayed, { actions, faults, outcome: { journal, settled: [] } }),
      ])
    yield* showLogs(journal)
  } else {
    const example = examples[replayed.example]
    if (example === undefined) return yield* invalidOption("that replay is for other examples")
    const verdict = yield* runTrial((yield* prepare(scenario, example)).lab, replayed.trial)
    if (verdict.failure) return yield* failWith([explainSteps(scenario, verdict.failure, replayed, verdict)])
    yield* showLogs(verdict.outcome.journal)
  }
  return { ...new Coverage().report, runs: 1, summary: "The replayed run passed." }
}, Effect.tapError(showLogs))

/**
 * Finds a program's bugs from an example of its objects, with no scenario to write. It varies the example by its schema,
 * and checks that history does not matter, every valid spec works, drift is repaired, objects do not collide, deletion is
 * complete and a restart changes nothing, also under the faults of `simulate`. It fails with the smallest edit for each
 * finding. It needs no services and no `TestClock`.
 *
 * @example
 * ```ts
 * import type { Crd } from "kubeverb/crd"
 * import { Operator } from "kubeverb/operator"
 * import { explore } from "kubeverb/simulation"
 *
 * declare const Site: Crd.Crd<Crd.CustomObject<{ page: string }>>
 * declare const operator: Operator
 *
 * const exploration = explore({
 *   program: Operator.run(operator),
 *   cluster: { objects: [Site.definition] },
 *   examples: [{ apiVersion: "example.com/v1", kind: "Site", metadata: { name: "shop" }, spec: { page: "front" } }],
 * })
 * ```
 */
export const explore = <S = never>(options: ExploreOptions<S>): Effect.Effect<ExploreReport, SimulationError> =>
  Effect.suspend(() => {
    const checked = Result.gen(function* () {
      const problem = problemWith(options as ExploreOptions<unknown>)
      if (problem !== undefined) return yield* Result.fail(problem)
      const { examples, ...shared } = options
      // It judges refusals itself, since it knows which object is the example.
      const scenario = yield* scenarioOf({ ...(shared as SimulationOptions<unknown>), mayRefuseAll: true })
      if (options.replay === undefined) return search(scenario, examples)
      const run = yield* decodeReplay(options.replay)
      return replay({ ...scenario, seed: run.seed }, examples, run)
    })
    return Result.getOrElse(checked, invalidOption)
  })

/** `explore` as a Promise, which rejects with a `SimulationError`. */
export const explorePromise = <S = never>(options: ExploreOptions<S>): Promise<ExploreReport> =>
  Effect.runPromise(explore(options))
