// Verbs are packages to import. This program needs a Transport, and does not care which: see main.ts and the test.
import { apply } from "@kubeverb/apply"
import type { Verb } from "@kubeverb/core"
import { ConfigMap, Deployment } from "@kubeverb/kinds"
import { Effect } from "effect"

export const deploy = (image: string): Verb<Deployment> =>
  Effect.gen(function* () {
    const labels = { app: "shop" }
    const settings = yield* apply(ConfigMap, { metadata: { name: "shop" }, data: { MODE: "fast" } })
    const container = { name: "shop", image, envFrom: [{ configMapRef: { name: settings.metadata.name } }] }
    return yield* apply(Deployment, {
      metadata: { name: "shop" },
      spec: {
        selector: { matchLabels: labels },
        template: { metadata: { labels }, spec: { containers: [container] } },
      },
    })
  })
