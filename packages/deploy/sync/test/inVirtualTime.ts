import { it } from "@effect/vitest"
import { list } from "@kubeverb/crud"
import { ConfigMap, Secret, ServiceAccount } from "@kubeverb/kinds"
import { cluster } from "@kubeverb/test/cluster"
import { Effect, Logger } from "effect"
import { TestClock } from "effect/testing"

/** A test on the mock in virtual time, which passes whenever the test is idle. Its body gets the lines that are logged. */
export const inVirtualTime = (name: string, body) =>
  it.effect(name, () =>
    Effect.gen(function* () {
      const logs: Array<string> = []
      const logger = Logger.layer([Logger.make(({ message }) => void logs.push(String(message)))])
      // The mock loads its schemas in real time.
      yield* Effect.forEach([ConfigMap, Secret, ServiceAccount], (kind) => list(kind))
      yield* Effect.forkScoped(Effect.forever(TestClock.adjust(250)))
      yield* Effect.provide(
        Effect.gen(() => body(logs)),
        logger,
      )
    }).pipe(Effect.provide(cluster)),
  )
