import type { ObjectResult, Progress } from "@kubeverb/sync"
import * as Effect from "effect/Effect"
import { inline, named, print, resultLine, withFlags } from "./lines.ts"

/** Returns the lines of standard output for one result. */
export type LinesOf = (result: ObjectResult) => ReadonlyArray<string>

/** Prints a run's events as lines. */
export interface Printer {
  readonly onProgress: (event: Progress) => void
  /** Takes the progress bar away while `write` runs. */
  readonly above: (write: () => void) => void
  readonly close: () => void
}

/**
 * A terminal gets changes as they happen, and no line for what is unchanged. A pipe or a log gets every line, and a phase's
 * changes together at its end, where the unchanged lines do not bury them.
 */
export const makePrinter = Effect.fnUntraced(function* (dryRun: boolean | undefined, linesOf: LinesOf | undefined) {
  const isTerminal = process.stdout.isTTY && process.stderr.isTTY && process.env["TERM"] !== "dumb"
  const bar = isTerminal ? (yield* Effect.promise(() => import("./bar.ts"))).makeBar(dryRun) : undefined
  const above = bar?.above ?? ((write: () => void) => write())
  const held: Array<ReadonlyArray<string>> = []
  const flush = () => above(() => print(process.stdout, held.splice(0).flat()))
  // Before the first phase and after a failure, an object is skipped for that reason alone, and is only counted.
  let showsSkipped = false

  const onResult = (result: ObjectResult): void => {
    const { action } = result
    const isShown = action === "skipped" ? showsSkipped : action === "unchanged" ? !isTerminal : action !== "failed"
    const lines = linesOf && action !== "skipped" ? linesOf(result) : isShown ? [resultLine(result)] : []
    if (action === "unchanged") return print(process.stdout, lines)
    held.push(lines)
    if (isTerminal || action === "failed") flush()
    if (action === "failed") {
      showsSkipped = false
      above(() => print(process.stderr, [`error: ${withFlags(inline(result.error.message))}`]))
    }
  }

  const printer: Printer = {
    onProgress: (event) => {
      bar?.advance(event)
      if (event._tag === "Result") return onResult(event.result)
      showsSkipped = true
      if (event._tag === "Ready") held.push([`ready       ${named(event.object)}`])
      flush()
    },
    above,
    close: () => {
      flush()
      bar?.stop()
    },
  }
  return printer
})
