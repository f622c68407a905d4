import * as Effect from "effect/Effect"
import type { Fault } from "../Fault.ts"
import type { Outcome } from "../run/runOnce.ts"

/** A run that failed, and its faults. */
export interface Counterexample {
  readonly faults: ReadonlyArray<Fault>
  readonly outcome: Outcome
}

const simpler = (faults: ReadonlyArray<Fault>): Array<ReadonlyArray<Fault>> => [
  ...faults.map((_, index) => faults.toSpliced(index, 1)),
  ...faults.flatMap((fault, index) =>
    fault.earlySteps ? [faults.with(index, { ...fault, earlySteps: fault.earlySteps - 1 })] : [],
  ),
]

/** Drops faults and early steps, one at a time, for as long as the run still fails in the same way. */
export const shrink = (
  found: Counterexample,
  run: (faults: ReadonlyArray<Fault>) => Effect.Effect<Outcome>,
): Effect.Effect<Counterexample> =>
  Effect.gen(function* () {
    for (const faults of simpler(found.faults)) {
      const outcome = yield* run(faults)
      if (outcome.failure?._tag === found.outcome.failure?._tag) return yield* shrink({ faults, outcome }, run)
    }
    return found
  })
