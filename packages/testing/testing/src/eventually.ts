import { type Kind, type KubeError, type KubeObject, Middleware, type Transport } from "@kubeverb/core"
import { type Until, waitFor, type WaitOptions } from "@kubeverb/watch"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"

/** The cluster stays on the test's clock: by the real one, a token that the mock issued in 1970 would have expired. */
const onClock = (clock: Clock.Clock): Middleware =>
  Middleware.wrap((inner) => {
    const provide = Effect.provideService(Clock.Clock, clock)
    return Effect.succeed({
      resolve: (...args) => provide(inner.resolve(...args)),
      send: (request) => provide(inner.send(request)),
      stream: (request) =>
        Effect.map(provide(inner.stream(request)), (response) => ({
          ...response,
          body: Stream.provideService(response.body, Clock.Clock, clock),
        })),
    })
  })

/**
 * `waitFor` for tests. Its `timeout` runs in real time even under `TestClock`, which it does not move, and is 3 seconds
 * by default. So a wait that is never met fails with the last state seen, before vitest gives up at 5 seconds.
 */
export const eventually = <T extends KubeObject, Goal extends Until<NoInfer<T>>>(
  kind: Kind.OneOf<T>,
  name: string,
  until: Goal,
  { timeout = "3 seconds", ...options }: WaitOptions = {},
): Effect.Effect<Goal extends "deleted" ? undefined : T, KubeError, Transport> =>
  Clock.clockWith((clock) =>
    waitFor<T, Goal>(kind, name, until, { ...options, timeout }).pipe(
      Middleware.around(onClock(clock)),
      Effect.provideService(Clock.Clock, Clock.Clock.defaultValue()),
    ),
  )
