import { KubeError, Middleware } from "@kubeverb/core"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { millisOf, refuseAll } from "./internal/refuse.ts"

/**
 * Aborts a request that takes longer, and fails it with `Timeout`. The time runs to the end of an ordinary answer, and
 * to the start of a stream or a WebSocket, which may then last. Inside `retry`, it limits each try.
 */
export const timeout = (duration: Duration.Input): Middleware => {
  const millis = millisOf(duration)
  if (!(millis > 0)) return refuseAll(`timeout needs a duration above zero, such as "30 seconds"`)
  const limit = Duration.millis(millis)
  const detail = `no answer within ${Duration.format(limit)}`
  return Middleware.make((request, next) =>
    Effect.timeoutOrElse(next(request), {
      duration: limit,
      orElse: () => Effect.fail(KubeError.make(request, { _tag: "Timeout", mayHaveBeenSent: true }, detail)),
    }),
  )
}
