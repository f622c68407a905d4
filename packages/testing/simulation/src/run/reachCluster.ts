import type { KubeError, KubeRequest, ResponseHead } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import type { World } from "./World.ts"

export const isWrite = ({ method, mode }: KubeRequest): boolean =>
  mode === "send" && method !== "GET" && method !== "HEAD"

/** `ok`, or why a request failed. */
export const resultOf = (exit: Exit.Exit<unknown, KubeError>): string => {
  if (Exit.isSuccess(exit)) return "ok"
  const [failure] = exit.cause.reasons
  return failure?._tag === "Fail" ? failure.error.reason._tag : "interrupted"
}

/** A Lease is renewed all the time, which would bury the rest of a timeline. */
const isRoutine = ({ target }: KubeRequest): boolean => target?.kind === "Lease" || target?.kind === "Event"

/**
 * Hands a request to the mock, and notes a write in the timeline. The mock runs on the host, so that it outlives the
 * caller's crash. Other fibers get a turn before and after, as they would while a real request is under way.
 */
export const reachCluster = <A extends ResponseHead, R>(
  world: World,
  { name: actor, isProgram }: { readonly name: string; readonly isProgram: boolean },
  { request, text }: { readonly request: KubeRequest; readonly text: string },
  call: Effect.Effect<A, KubeError, R>,
): Effect.Effect<A, KubeError, R> => {
  const onHost = Effect.provideContext(call, world.host.context)
  const noted = Effect.suspend(() => {
    const handling = { isProgram, changes: [] }
    const entry = { time: world.loop.now, actor, text }
    world.handling = handling
    if (!isRoutine(request)) world.journal.timeline.push(entry)
    if (isProgram && !isRoutine(request)) world.work++
    return Effect.onExit(onHost, (exit) =>
      Effect.sync(() => {
        if (world.handling === handling) world.handling = undefined
        if (Exit.isFailure(exit)) entry.text += ` (${resultOf(exit)})`
        else if (handling.changes.length === 0) entry.text += " (no change)"
      }),
    )
  })
  return Effect.yieldNow.pipe(
    Effect.andThen(isWrite(request) ? noted : onHost),
    Effect.exit,
    Effect.tap(Effect.yieldNow),
    Effect.flatten,
  )
}
