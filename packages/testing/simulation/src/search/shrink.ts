import * as Effect from "effect/Effect"
import type { SimulationReason } from "../SimulationError.ts"
import { isAlike } from "./Findings.ts"

/** An input that fails. */
export interface Counterexample<Input, Result> {
  readonly input: Input
  readonly result: Result
  readonly failure: SimulationReason
}

/** Takes a simpler input for as long as one still fails in the same way. */
export const shrink = <Input, Result extends { readonly failure: SimulationReason | undefined }, E>(
  found: Counterexample<Input, Result>,
  simpler: (input: Input) => ReadonlyArray<Input>,
  run: (input: Input) => Effect.Effect<Result, E>,
): Effect.Effect<Counterexample<Input, Result>, E> =>
  Effect.gen(function* () {
    for (const input of simpler(found.input)) {
      const result = yield* run(input)
      const { failure } = result
      if (failure && isAlike(found.failure, failure)) return yield* shrink({ input, result, failure }, simpler, run)
    }
    return found
  })
