import { destroy } from "@kubeverb/sync"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { run } from "../run.ts"
import { addSetFlags, addWriteFlags } from "../sets/flags.ts"
import { report } from "../sets/report.ts"

/** `kubeverb destroy`. */
export const define = (command: Command): void => {
  addWriteFlags(addSetFlags(command), "what was deleted is gone")
  command.action(() => run(Effect.asVoid(report(command, destroy))))
}
