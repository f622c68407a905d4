import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"
import type { Fault } from "../Fault.ts"

/** What identifies one run of a scenario. */
export interface Replay {
  readonly seed: string
  readonly faults: ReadonlyArray<Fault>
}

/** One word, which can be pasted into a test or a shell. */
export const encodeReplay = ({ seed, faults }: Replay): string =>
  Buffer.from(JSON.stringify([seed, ...faults])).toString("base64url")

const isFault = (value: unknown): value is Fault =>
  Predicate.isObject(value) && Predicate.isString(value["_tag"]) && Number.isInteger(value["step"])

export const decodeReplay = (text: string): Result.Result<Replay, string> => {
  const parsed = Result.getOrUndefined(Result.try((): unknown => JSON.parse(Buffer.from(text, "base64url").toString())))
  const [seed, ...faults]: ReadonlyArray<unknown> = Array.isArray(parsed) ? parsed : []
  return Predicate.isString(seed) && faults.every(isFault)
    ? Result.succeed({ seed, faults })
    : Result.fail("replay must be the whole text from a SimulationError")
}
