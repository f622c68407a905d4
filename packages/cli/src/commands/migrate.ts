import { Client } from "@kubeverb/client"
import { Crd } from "@kubeverb/crd"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { addClusterFlags, clusterOptions } from "../clusterFlags.ts"
import { run } from "../run.ts"
import { printable } from "../terminal.ts"

const migrate = Effect.fnUntraced(function* (name: string) {
  const say = (text: string): void => void process.stdout.write(`${printable(name)}: ${text}\n`)
  const { objects } = yield* Crd.migrate(name, { onProgress: ({ done }) => say(`checked ${done}`) })
  say(`migrated ${objects}`)
})

/** `kubeverb migrate`. */
export const define = (command: Command): void => {
  addClusterFlags(command)
    .argument("<crd...>", "the name of a CRD in the cluster")
    .action((names: Array<string>) =>
      run(Effect.provide(Effect.forEach(names, migrate, { discard: true }), Client.layer(clusterOptions(command)))),
    )
}
