import { createServer } from "node:net"
import * as Effect from "effect/Effect"
import { listen } from "./listen.ts"

/** Loopback ports that were free a moment ago. All are held until the last is chosen, so that they differ. */
export const freePorts = (count: number): Effect.Effect<Array<number>> =>
  Effect.suspend(() => listen(createServer(), { port: 0, host: "127.0.0.1" })).pipe(
    Effect.replicateEffect(count),
    Effect.scoped,
    Effect.orDie,
  )
