import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Fault } from "../Fault.ts"

/** What identifies one run of a scenario. */
export interface Replay {
  readonly seed: string
  readonly faults: ReadonlyArray<Fault>
  /** Of `explore`: what it had made up in place of steps. */
  readonly trial?: object | undefined
}

/** One word, which can be pasted into a test or a shell. */
export const encodeReplay = ({ seed, faults, trial }: Replay): string =>
  Buffer.from(JSON.stringify([trial ? [seed, trial] : seed, ...faults])).toString("base64url")

const isFault = (value: unknown): value is Fault =>
  Predicate.isObject(value) && Predicate.isString(value["_tag"]) && Number.isInteger(value["step"])

export const decodeReplay = (text: string): Result.Result<Replay, string> => {
  const parsed = Result.getOrUndefined(Result.try((): unknown => JSON.parse(Buffer.from(text, "base64url").toString())))
  const [head, ...faults]: ReadonlyArray<unknown> = Array.isArray(parsed) ? parsed : []
  const [seed, trial] = [head].flat()
  return Predicate.isString(seed) && faults.every(isFault)
    ? Result.succeed({ seed, faults, trial: Predicate.isObject(trial) ? trial : undefined })
    : Result.fail("replay must be the whole text from a SimulationError")
}
