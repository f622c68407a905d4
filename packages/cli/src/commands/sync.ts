import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { run } from "../run.ts"
import { addInputFlags, addSetFlags, addWriteFlags, type Flags } from "../sets/flags.ts"
import { syncInput } from "../sets/input.ts"
import { report } from "../sets/report.ts"

/** `kubeverb sync`. */
export const define = (command: Command): void => {
  addWriteFlags(addSetFlags(addInputFlags(command)), "what was applied is ready, and what was pruned is gone").option(
    "--skip-check",
    "writes without first trying every object in a dry run",
  )
  command.action((flags: Flags) => run(Effect.asVoid(report(command, (options) => syncInput(flags, options)))))
}
