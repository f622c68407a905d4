import { syncFrom } from "@kubeverb/sync/internal"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { run } from "../run.ts"
import { addInputFlags, addSetFlags, addWriteFlags } from "../sets/flags.ts"
import { withInput } from "../sets/input.ts"
import { report } from "../sets/report.ts"

/** `kubeverb sync`. */
export const define = (command: Command): void => {
  addWriteFlags(addSetFlags(addInputFlags(command)), "what was applied is ready, and what was pruned is gone").option(
    "--skip-check",
    "writes without first trying every object in a dry run",
  )
  command.action(() => run(Effect.asVoid(report(command, (options) => withInput(command, options, syncFrom)))))
}
