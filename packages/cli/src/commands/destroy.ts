import { destroyFrom } from "@kubeverb/sync/internal"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { run } from "../run.ts"
import { addSetFlags, addWriteFlags, type Flags } from "../sets/flags.ts"
import { withInput } from "../sets/input.ts"
import { report } from "../sets/report.ts"

/** `kubeverb destroy`. */
export const define = (command: Command): void => {
  addWriteFlags(addSetFlags(command), "what was deleted is gone").option(
    "--skip-hooks",
    "deletes the set without running Helm's delete hooks, which otherwise come from --chart or -f",
  )
  command.action(({ filename, chart, skipHooks }: Flags) => {
    const destroyed = report(command, (options) =>
      filename || chart
        ? withInput(command, options, (source, each) => destroyFrom(source, { ...each, skipHooks }))
        : destroyFrom(undefined, { ...options, skipHooks }),
    )
    run(Effect.asVoid(destroyed))
  })
}
