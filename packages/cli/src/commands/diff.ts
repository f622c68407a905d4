import type { ObjectResult } from "@kubeverb/sync"
import { syncFrom } from "@kubeverb/sync/internal"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { run } from "../run.ts"
import { diffLines, summaryLines } from "../sets/changes.ts"
import { addInputFlags, addSetFlags, type Flags } from "../sets/flags.ts"
import { withInput } from "../sets/input.ts"
import { report } from "../sets/report.ts"

const isChange = ({ action }: ObjectResult): boolean => action !== "unchanged" && action !== "skipped"

/** `kubeverb diff`. */
export const define = (command: Command): void => {
  addSetFlags(addInputFlags(command))
    .option("--summary", "prints a line for each object that would change, and not its fields")
    .addHelpText("after", "\nExits with 0 if nothing would change, 1 if something would, and 2 on an error.")
    // A plan is a sync that writes nothing.
    .setOptionValue("dryRun", true)
  command.action((flags: Flags) => {
    const planned = report(
      command,
      (options) => withInput(command, options, syncFrom),
      flags.summary ? summaryLines : diffLines,
    )
    const exitCode = Effect.map(planned, ({ results }) => (results.some(isChange) ? 1 : 0))
    run(exitCode, { failed: 2 })
  })
}
