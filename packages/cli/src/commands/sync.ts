import { load } from "@kubeverb/manifest"
import { sync } from "@kubeverb/sync"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { run } from "../run.ts"
import { addInputFlags, addSetFlags, addWriteFlags, type Flags } from "../sets/flags.ts"
import { report } from "../sets/report.ts"

/** `kubeverb sync`. */
export const define = (command: Command): void => {
  addWriteFlags(addSetFlags(addInputFlags(command)), "what was applied is ready, and what was pruned is gone")
  command.action(({ filename }: Flags) =>
    load(filename).pipe(
      Effect.flatMap((objects) => report(command, (options) => sync(objects, options))),
      Effect.asVoid,
      run,
    ),
  )
}
