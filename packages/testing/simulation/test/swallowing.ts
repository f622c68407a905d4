// A scenario with a bug. Run as a script, it prints the failure.
import { apply } from "@kubeverb/apply"
import { ConfigMap, Secret } from "@kubeverb/kinds"
import { Effect } from "effect"
import { add, cluster, fails, metadata, operate } from "./support.ts"

const reconcile = () =>
  Effect.all([
    apply(ConfigMap, { metadata }),
    Effect.catch(apply(Secret, { metadata }), () => Effect.logWarning("never mind")),
  ])

export const swallowing = {
  cluster,
  program: operate({ reconcile }),
  steps: [add()],
  faults: ["ServerError"],
  runs: 12,
}

if (import.meta.main) console.log((await fails(swallowing)).message)
