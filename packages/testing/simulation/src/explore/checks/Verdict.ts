import type { Fault } from "../../Fault.ts"
import type { Outcome } from "../../run/runOnce.ts"
import type { SimulationReason } from "../../SimulationError.ts"
import type { Action } from "../Action.ts"

/** How a trial went. */
export interface Verdict {
  readonly failure: SimulationReason | undefined
  /** Whether the server, a webhook or the program refused the input, so that nothing was judged. */
  readonly isRefused: boolean
  /** Of a failure, those that lead to it. */
  readonly actions: ReadonlyArray<Action>
  /** A last step, as code, without which those would pass in `simulate`. */
  readonly check?: string | undefined
  readonly faults?: ReadonlyArray<Fault>
  readonly outcome: Outcome
}

/** The verdicts on one run. */
export interface Verdicts {
  readonly passed: Verdict
  readonly refused: Verdict
  readonly failed: (failure: SimulationReason, step: number) => Verdict
  /** On a run that did not get to its end. A step that the server or a webhook refuses is no input. */
  readonly cutShort: Verdict
}

export const verdictsOn = (actions: ReadonlyArray<Action>, outcome: Outcome): Verdicts => {
  const passed = { failure: undefined, isRefused: false, actions, outcome }
  const refused = { ...passed, isRefused: true }
  const failed: Verdicts["failed"] = (failure, step) => ({ ...passed, failure, actions: actions.slice(0, step) })
  const { failure, settled } = outcome
  return {
    passed,
    refused,
    failed,
    cutShort: !failure || failure._tag === "StepFailed" ? refused : failed(failure, settled.length),
  }
}
