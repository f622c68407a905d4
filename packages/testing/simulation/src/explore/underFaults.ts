// The last phase: the faults of `simulate`, on the edits that led to different writes.
import * as Effect from "effect/Effect"
import { findExpectations } from "../search/expectations.ts"
import { faultPlans } from "../search/faultPlans.ts"
import { sweep } from "../search/sweep.ts"
import type { SimulationError } from "../SimulationError.ts"
import type { Edit, Shared } from "./Explorer.ts"
import { type Lab, withActions } from "./Lab.ts"
import { explainSteps } from "./Trial.ts"

const maxEdits = 6
const maxCombinations = 10

/** A step that comes early skips a state. That must change nothing, which does not hold if something is kept on purpose. */
const keepsNothing = Effect.fnUntraced(function* (lab: Lab, { to, verdict }: Edit) {
  const fresh = yield* lab.fresh(to)
  const [edited, deleted] = verdict.outcome.settled.slice(-2)
  if (edited === undefined || deleted === undefined) return false
  const kept = yield* lab.differences(fresh, 1, edited.snapshot, () => true)
  return kept.length === 0 && fresh.states[0]?.differences(deleted.snapshot).length === 0
})

/** Makes up to `budget` runs. The first edit gets faults from the program's start on, and so twice the runs. */
export const underFaults = Effect.fnUntraced(function* (
  lab: Lab,
  edits: ReadonlyArray<Edit>,
  budget: number,
  { findings, coverage, spend }: Shared,
): Effect.fn.Return<void, SimulationError> {
  const chosen = edits.slice(0, maxEdits)
  let left = budget
  for (const [index, edit] of chosen.entries()) {
    const runs = Math.floor(index === 0 ? (2 * left) / (chosen.length + 1) : left / (chosen.length - index))
    if (runs <= 0 || findings.isFinal) continue
    const { actions } = edit.verdict
    const faultKinds = new Set(lab.scenario.faultKinds)
    faultKinds.delete("Restart")
    if (!(yield* keepsNothing(lab, edit))) faultKinds.delete("EarlySteps")
    const scenario = { ...withActions(lab.scenario, actions), runs, faultKinds }
    const expectations = yield* findExpectations(scenario)
    const { plans, possible } = faultPlans(scenario, expectations.journal, index === 0 ? 0 : 2)
    yield* sweep(scenario, expectations, plans.slice(0, possible + maxCombinations), {
      findings,
      describe: (reason, faults, outcome) => explainSteps(scenario, reason, { actions }, { actions, faults, outcome }),
      onRun: () => {
        left--
        coverage.judged.Faults++
        spend(1)
      },
    })
  }
})
