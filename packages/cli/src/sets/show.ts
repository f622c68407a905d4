import type { KubeError, Transport } from "@kubeverb/core"
import type { SetSummary, SyncError } from "@kubeverb/sync"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { run } from "../run.ts"
import { connect, type Flags } from "./flags.ts"
import { inline, print, printJson } from "./lines.ts"

/** A table of sets, in kubectl's manner. */
export const setTable = (sets: ReadonlyArray<SetSummary>): Array<string> => {
  const rows = [
    ["NAMESPACE", "SET", "LAST SYNCED", "LAST RUN"],
    ...sets.map(({ namespace, set, lastSynced, lastRun, holder }) =>
      [namespace, set, lastSynced, holder ? `${lastRun} (${holder})` : lastRun].map(inline),
    ),
  ]
  const widths = [0, 1, 2].map((column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)))
  return rows.map((row) => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join("   "))
}

/** Runs a command that only reads, and prints its result as JSON or as lines. */
export const show = <A extends object>(
  command: Command,
  read: Effect.Effect<A, SyncError | KubeError, Transport>,
  linesOf: (result: A) => ReadonlyArray<string>,
): void => {
  const result = connect(command, read)
  if (command.opts<Flags>().output !== "json")
    return run(Effect.map(result, (found) => print(process.stdout, linesOf(found))))
  result.pipe(
    Effect.flatMap(printJson),
    Effect.tapError((error) =>
      printJson({ error: { reason: "reason" in error ? error.reason._tag : error._tag, message: error.message } }),
    ),
    run,
  )
}
