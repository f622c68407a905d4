import { setTimeout as sleep } from "node:timers/promises"
import * as Effect from "effect/Effect"

/** The time that a pod has to read what a client sent before it hung up. It is real time, whatever the mock's `Clock`. */
export const linger: Effect.Effect<void> = Effect.promise((signal) => sleep(1000, undefined, { signal }))
