import type { Transport } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

/** A transport from a kubeconfig that this package wrote. Tests that never ask for one do not load undici. */
export const transportTo = (path: string): Layer.Layer<Transport> =>
  Layer.unwrap(
    Effect.promise(async () => Layer.orDie((await import("@kubeverb/transport-kubeconfig")).layer({ path }))),
  )
