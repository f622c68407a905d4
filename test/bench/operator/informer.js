// Holds the Pods of a namespace: in an informer with default options, or as `list` returns them.
import { Client } from "@kubeverb/client"
import { list } from "@kubeverb/crud"
import { Pod } from "@kubeverb/kinds"
import { informer } from "@kubeverb/watch"
import * as Effect from "effect/Effect"
import { report, settings } from "./harness.js"

const { kubeconfig, namespace, objects, holder } = settings
const program = Effect.gen(function* () {
  globalThis.pods = yield* holder === "list" ? list(Pod) : (yield* informer(Pod)).list()
  if (globalThis.pods.length !== objects) throw new Error(`it holds ${globalThis.pods.length} Pods`)
  setImmediate(report)
  yield* Effect.never
})
await Effect.runPromise(program.pipe(Effect.scoped, Effect.provide(Client.layer({ kubeconfig, namespace }))))
