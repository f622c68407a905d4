import type { Fault } from "../Fault.ts"
import { type Entry, type Journal, showTime } from "../run/Journal.ts"
import { SimulationError, type SimulationReason } from "../SimulationError.ts"
import type { Difference } from "../state/Expected.ts"
import { encodeReplay } from "./replay.ts"

const maxDifferences = 10
/** How many lines of the timeline come before the first fault, after it, and at the end. */
const linesBefore = 4
const linesAfter = 10
const linesAtEnd = 4

const short = (text: string): string => (text.length > 80 ? `${text.slice(0, 79)}…` : text)

export const isSecretValue = ({ object, field = "" }: Difference): boolean =>
  object.startsWith("Secret ") && field.startsWith("data.")

/** A Secret's values are never shown. */
export const describeDifference = ({ object, field, expected, actual }: Difference): string => {
  if (field === undefined) return `${object} ${expected === undefined ? "should not exist" : "is missing"}`
  const isSecret = isSecretValue({ object, field })
  if (isSecret && expected && actual) return `${object}: ${field} has another value`
  const hidden = (value: string): string => (isSecret ? "a value" : short(value))
  if (expected === undefined) return `${object}: ${field} should not be set, but is ${hidden(actual ?? "")}`
  return `${object}: ${field} should be ${hidden(expected)}, but is ${actual === undefined ? "not set" : hidden(actual)}`
}

const section = (title: string, lines: ReadonlyArray<string>): Array<string> =>
  lines.length === 0 ? [] : ["", title, ...lines.map((line) => `  ${line}`)]

const headline = (reason: SimulationReason): string => {
  switch (reason._tag) {
    case "Diverged":
      return `Diverged: ${reason.step === 0 ? "after the start" : `after step ${reason.step}`}, the cluster settled in another state than it does without faults.`
    case "StepFailed":
      return `StepFailed: step ${reason.step} failed: ${reason.detail}`
    case "NotSimulated":
      return `NotSimulated: the scenario cannot run in virtual time: ${reason.detail}. Use Effect.sleep for time, and put I/O behind a service that the option "outside" fakes.`
    case "NotRepeatable":
      return `NotRepeatable: two runs with the same seed differed: ${reason.detail}. Take chance and time from Effect's Random and Clock, keep state inside the program or in "outside", or name the field in "ignore".`
    default:
      return `${reason._tag}: ${reason.detail}`
  }
}

const timeline = (entries: ReadonlyArray<Entry>): Array<string> => {
  const first = entries.findIndex(({ actor }) => actor === "FAULT")
  const isShown = (index: number): boolean =>
    entries[index]?.actor === "FAULT" ||
    (first >= 0 && index >= first - linesBefore && index <= first + linesAfter) ||
    index >= entries.length - (first < 0 ? linesAfter : linesAtEnd)
  const width = Math.max(...entries.filter((_, index) => isShown(index)).map(({ actor }) => actor.length))
  return entries.flatMap(({ time, actor, text }, index) => {
    if (isShown(index)) return [`${showTime(time).padStart(9)}  ${actor.padEnd(width)}  ${text}`]
    return index === 0 || isShown(index - 1) ? ["        …"] : []
  })
}

/** The error for a failure, with all that helps to understand it. */
export const explain = (
  reason: SimulationReason,
  seed: string,
  faults: ReadonlyArray<Fault>,
  journal?: Journal,
): SimulationError => {
  const replay = encodeReplay({ seed, faults })
  const differences = reason._tag === "Diverged" ? reason.differences : []
  const more = differences.length > maxDifferences ? [`and ${differences.length - maxDifferences} more`] : []
  const lines = [
    headline(reason),
    ...section("Faults:", journal?.struck ?? []),
    ...section("Differences:", [...differences.slice(0, maxDifferences).map(describeDifference), ...more]),
    ...section("Timeline:", timeline(journal?.timeline ?? [])),
    ...section("To replay this run with the program's logs, add:", journal ? [`replay: "${replay}"`] : []),
  ]
  return new SimulationError({ reason, message: lines.join("\n"), faults, replay, logs: journal?.logs ?? [] })
}
