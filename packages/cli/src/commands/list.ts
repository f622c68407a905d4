import { Transport } from "@kubeverb/core"
import { listSets } from "@kubeverb/sync"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { clusterOptions } from "../clusterFlags.ts"
import { addCommonFlags } from "../sets/flags.ts"
import { setTable, show } from "../sets/show.ts"

const inOwnNamespace = Transport.use(({ namespace }) =>
  Effect.tap(
    listSets({ namespace }),
    Effect.logWarning(`only ${namespace} is listed, as you may not list all namespaces`),
  ),
)

/** `kubeverb list`. */
export const define = (command: Command): void => {
  addCommonFlags(command).option("-A, --all-namespaces", "lists every namespace, which is the default without -n")
  command.action(({ allNamespaces }: { allNamespaces?: boolean }) => {
    const namespace = allNamespaces ? undefined : clusterOptions(command).namespace
    const found = Effect.catchIf(
      listSets({ namespace }),
      ({ code }) => code === 403 && !allNamespaces && namespace === undefined,
      () => inOwnNamespace,
    )
    show(
      command,
      Effect.map(found, (sets) => ({ sets })),
      ({ sets }) => (sets.length > 0 ? setTable(sets) : ["no sets"]),
    )
  })
}
