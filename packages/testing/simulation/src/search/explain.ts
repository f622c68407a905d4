import * as Effect from "effect/Effect"
import { type Entry, type Journal, showTime } from "../run/Journal.ts"
import { type Finding, SimulationError, type SimulationReason } from "../SimulationError.ts"
import type { Difference } from "../state/Expected.ts"
import { encodeReplay, type Replay } from "./replay.ts"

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
    case "ChangedByRestart":
      return "ChangedByRestart: a restart of the program changed what had settled."
    case "HistoryMatters":
      return "HistoryMatters: an edit settled in another state than creating the edited object does."
    case "DriftNotRepaired":
      return "DriftNotRepaired: a change to a child was not undone."
    case "Collision":
      return "Collision: beside a second object, one settled in another state than it does alone."
    case "DeletionIncomplete":
      return "DeletionIncomplete: a deletion did not finish, or left what it does not leave of a new object."
    case "StepFailed":
      return `StepFailed: step ${reason.step} failed: ${reason.detail}`
    case "NotSimulated":
      return `NotSimulated: the scenario cannot run in virtual time: ${reason.detail}. Put I/O behind a service that the option "outside" fakes.`
    case "NotRepeatable":
      return `NotRepeatable: two runs with the same seed differed: ${reason.detail}. Take chance from Effect's Random, keep state inside the program or in "outside", or name the field in "ignore".`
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
  const timeWidth = Math.max(9, showTime(entries.at(-1)?.time ?? 0).length)
  return entries.flatMap(({ time, actor, text }, index) => {
    if (isShown(index)) return [`${showTime(time).padStart(timeWidth)}  ${actor.padEnd(width)}  ${text}`]
    return index === 0 || isShown(index - 1) ? ["        …"] : []
  })
}

/** A failure, with all that helps to understand it. `code` is the steps, where the user has not written them. */
export const explain = (
  reason: SimulationReason,
  run: Replay = { seed: "", faults: [] },
  journal?: Pick<Journal, "struck" | "timeline" | "logs">,
  code: ReadonlyArray<string> = [],
): Finding => {
  const replay = encodeReplay(run)
  const differences = "differences" in reason ? reason.differences : []
  const more = differences.length > maxDifferences ? [`and ${differences.length - maxDifferences} more`] : []
  const lines = [
    headline(reason),
    ...section("Steps:", code),
    ...section("Faults:", journal?.struck.map(({ text }) => text) ?? []),
    ...section("Differences:", [...differences.slice(0, maxDifferences).map(describeDifference), ...more]),
    ...section("Timeline:", timeline(journal?.timeline ?? [])),
    ...section("To replay this run with the program's logs, add:", journal ? [`replay: "${replay}"`] : []),
  ]
  return { reason, message: lines.join("\n"), faults: run.faults, replay, logs: journal?.logs ?? [] }
}

/** Fails with one or more findings. */
export const failWith = (findings: ReadonlyArray<Finding>): Effect.Effect<never, SimulationError> => {
  const numbered = findings.map(({ message }, index) =>
    findings.length === 1 ? message : `Finding ${index + 1} of ${findings.length}. ${message}`,
  )
  return Effect.fail(new SimulationError({ ...(findings[0] as Finding), message: numbered.join("\n\n\n"), findings }))
}

export const invalidOption = (detail: string): Effect.Effect<never, SimulationError> =>
  failWith([explain({ _tag: "InvalidOption", detail })])

/** Passes the logs of a replayed run on. */
export const showLogs = ({ logs }: Pick<Finding, "logs">): Effect.Effect<void> =>
  Effect.forEach(logs, (line) => Effect.logInfo(line), { discard: true })
