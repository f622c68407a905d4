import { expect, it } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { ConfigMap } from "@kubeverb/kinds"
import { controlPlane, unique } from "@kubeverb/test/cluster"
import { watch } from "@kubeverb/watch"
import { Effect, Latch, Queue, Stream } from "effect"
import { makeLink, transportTo } from "./link.ts"

/** The events after `Synced` of a watch with default settings, once it is open. */
const opened = Effect.fnUntraced(function* (server: string) {
  const isOpen = yield* Latch.make()
  const signal = Middleware.make((request, next) =>
    Effect.tap(next(request), request.verb === "watch" ? isOpen.open : Effect.void),
  )
  const events = yield* watch(ConfigMap, { namespace: unique("none") }).pipe(
    Stream.drop(1),
    Stream.provide(transportTo({ ...controlPlane, server }).pipe(signal)),
    Stream.toQueue({ capacity: "unbounded" }),
  )
  yield* isOpen.await
  return events
})

it.live("with default settings, a dead connection is noticed within 30 seconds and a quiet one is left alone", () =>
  Effect.gen(function* () {
    const link = yield* makeLink(controlPlane.server)
    const quiet = yield* opened(controlPlane.server)
    const dead = yield* opened(link.server)
    yield* link.silence
    const noticed = yield* Effect.timeout(Queue.take(dead), "30 seconds")
    expect(noticed).toMatchObject({ _tag: "Reconnecting", error: { reason: { _tag: "Unreachable" } } })
    expect(yield* Queue.take(dead)).toEqual({ _tag: "Reconnected" })
    expect(yield* Queue.clear(quiet)).toEqual([])
  }),
)
