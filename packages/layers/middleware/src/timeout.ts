import { Check, KubeError, type KubeRequest, type Middleware, RequestProgress } from "@kubeverb/core"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { makePlain, refuseAll } from "./internal/make.ts"

/** Records what the transport reports about one request, and passes it on to any `timeout` further out. */
class ProgressTracker implements RequestProgress {
  readonly #outer: RequestProgress | undefined
  #waitingFor: string | undefined
  /** The attempts that the server may have acted on. There are several if `retry` is inside `timeout`. */
  #sent = 0
  #hasTimedOut = false

  constructor(outer: RequestProgress | undefined) {
    this.#outer = outer
  }

  get hasTimedOut(): boolean {
    return this.#hasTimedOut || this.#outer?.hasTimedOut === true
  }

  waitingFor(what: string): void {
    this.#waitingFor = what
    this.#outer?.waitingFor(what)
  }

  sending(): void {
    this.#sent++
    this.#outer?.sending()
  }

  refused(): void {
    this.#sent--
    this.#outer?.refused()
  }

  /** Marks the request as timed out. If it is certain that nothing was sent, returns what it was waiting for. */
  timeOut(): string | undefined {
    this.#hasTimedOut = true
    return this.#sent === 0 ? this.#waitingFor : undefined
  }
}

const timeoutError = (request: KubeRequest, limit: Duration.Duration, unsentFor: string | undefined): KubeError =>
  KubeError.make(
    request,
    { _tag: "Timeout", mayHaveBeenSent: unsentFor === undefined },
    unsentFor === undefined
      ? `no response within ${Duration.format(limit)}`
      : `still waiting for ${unsentFor} after ${Duration.format(limit)}`,
  )

/**
 * Aborts a request that takes longer, and fails it with `Timeout`. The time runs to the end of an ordinary response, and
 * to the start of a stream or a WebSocket, which may then last. Inside `retry`, it limits each try.
 */
export const timeout = (duration: Duration.Input): Middleware => {
  const millis = Check.duration("it", duration)
  if (Result.isFailure(millis)) return refuseAll(`timeout needs another limit: ${millis.failure}`)
  const limit = Duration.millis(millis.success)
  const expiry = Effect.sleep(limit)
  return makePlain((request, next) =>
    Effect.withFiber((fiber) => {
      const progress = new ProgressTracker(fiber.getRef(RequestProgress))
      const timedOut = Effect.flatMap(expiry, () => Effect.fail(timeoutError(request, limit, progress.timeOut())))
      return Effect.raceFirst(Effect.provideService(next(request), RequestProgress, progress), timedOut)
    }),
  )
}
