// A request can wait long for a slot or a retry, and must not then undo what the lock's next holder has done.
import { KubeError, type KubeRequest, RequestGuard, Transport } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Run, Step } from "../internal/Run.ts"
import type { Lock } from "./Lock.ts"

/** The inventory's own writes have its resourceVersion as a precondition. */
const needsLock = ({ set }: Run, { method, query, target }: KubeRequest): boolean =>
  method !== "GET" && !query["dryRun"] && !(target?.kind === "ConfigMap" && target.name === set.inventory)

/** Runs a program so that each attempt at a write is sent only while the lock is certain to be this run's. */
export const fence = Effect.fnUntraced(function* <A>(run: Run, lock: Lock, program: Step<A>) {
  const transport = yield* Transport
  const clock = yield* Clock.Clock
  const outerGuard = yield* RequestGuard
  const sendWrite = Effect.fnUntraced(function* (request: KubeRequest) {
    let isHeldBack = false
    const guard = (attempt: KubeRequest): KubeError | undefined => {
      const isThisWrite = attempt.method === request.method && attempt.target?.name === request.target?.name
      if (!isThisWrite || lock.isFresh(clock.currentTimeMillisUnsafe())) return outerGuard(attempt)
      isHeldBack = true
      return KubeError.invalid(attempt, "the lock must be renewed first")
    }
    while (true) {
      isHeldBack = false
      yield* Effect.provideService(lock.ensure, Transport, transport)
      const result = yield* Effect.result(Effect.provideService(transport.send(request), RequestGuard, guard))
      if (!isHeldBack) return yield* Effect.fromResult(result)
    }
  })
  const send = (request: KubeRequest) => (needsLock(run, request) ? sendWrite(request) : transport.send(request))
  return yield* Effect.provideService(program, Transport, { ...transport, send })
})
