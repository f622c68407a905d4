import type * as Effect from "effect/Effect"
import type { Fault } from "../Fault.ts"
import type { Scenario } from "../options.ts"
import type { Outcome } from "../run/runOnce.ts"
import { explain } from "../search/explain.ts"
import type { Finding, SimulationReason } from "../SimulationError.ts"
import { type Action, toCode } from "./Action.ts"
import { checkDrift, type Drift } from "./checks/drift.ts"
import { checkCreation, checkEdit, checkRestart } from "./checks/lifecycle.ts"
import { checkPair } from "./checks/pair.ts"
import type { Verdict } from "./checks/Verdict.ts"
import type { Change } from "./inputs/Change.ts"
import type { Lab } from "./Lab.ts"

type Changes = ReadonlyArray<Change>

/** One check on an example with some changes. It is plain data. */
export type Trial = { readonly spec: Changes } & (
  | { readonly _tag: "Creation" | "Restart" }
  | { readonly _tag: "Edit"; readonly to: Changes }
  | { readonly _tag: "Pair"; readonly to: Changes; readonly place: Change }
  | { readonly _tag: "Drift"; readonly drift: Drift }
)

/** What a replay holds: a trial of one of the examples, or the steps of a run with faults. */
export type Replayed = { readonly example: number; readonly trial: Trial } | { readonly actions: ReadonlyArray<Action> }

/** The most runs that a trial makes in a quick lab: two for each of two fresh objects, and its own. */
export const maxRunsOfTrial = 5

export const runTrial = (lab: Lab, trial: Trial): Effect.Effect<Verdict> => {
  switch (trial._tag) {
    case "Creation":
      return checkCreation(lab, trial.spec)
    case "Restart":
      return checkRestart(lab, trial.spec)
    case "Edit":
      return checkEdit(lab, trial.spec, trial.to)
    case "Pair":
      return checkPair(lab, trial.spec, [...trial.to, trial.place])
    case "Drift":
      return checkDrift(lab, trial.spec, trial.drift)
  }
}

/** The trial without each of its changes in turn. */
export const simpler = (trial: Trial): Array<Trial> => {
  const to = "to" in trial ? trial.to : []
  return [...new Set([...trial.spec, ...to])].map((dropped) => {
    const without = (changes: Changes): Changes => changes.filter((change) => change !== dropped)
    return { ...trial, spec: without(trial.spec), ...("to" in trial && { to: without(to) }) }
  })
}

/** A finding with its steps as code. The timeline ends with those steps. */
export const explainSteps = (
  { seed, cluster }: Scenario,
  reason: SimulationReason,
  replayed: Replayed,
  {
    actions,
    check,
    faults = [],
    outcome,
  }: {
    readonly actions: ReadonlyArray<Action>
    readonly check?: string | undefined
    readonly faults?: ReadonlyArray<Fault>
    readonly outcome: Pick<Outcome, "journal" | "settled">
  },
): Finding => {
  const { struck, timeline, logs } = outcome.journal
  const entries = faults.length > 0 ? undefined : outcome.settled[actions.length]?.entries
  const steps = actions.map((action) => toCode(action, cluster.namespace ?? "default"))
  const code = [...steps, ...(check === undefined ? [] : [check])].map((step) => `${step},`)
  return explain(
    reason,
    { seed, faults, trial: replayed },
    { struck, timeline: timeline.slice(0, entries), logs },
    code,
  )
}
