import { describe, expect, it } from "@effect/vitest"
import { Middleware, Transport } from "@kubeverb/core"
import { list } from "@kubeverb/crud"
import { ConfigMap, Pod } from "@kubeverb/kinds"
import { exec } from "@kubeverb/pod"
import { controlPlane, onCluster, unique } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { watch } from "@kubeverb/watch"
import { Context, Effect, Exit, Fiber, Latch, Layer, Schedule, Stream } from "effect"
import { makeLink, transportTo } from "./link.ts"

const concurrency = 8
const turn = Effect.promise(() => new Promise((resolve) => setImmediate(resolve)))

/** Interrupts a call so many turns of the event loop after its request of this verb has begun, or has been answered. */
const interrupted = Effect.fnUntraced(function* (call, verb: string, turns: number | "answered") {
  const reached = yield* Latch.make()
  const signal = Middleware.make((request, next) => {
    if (request.verb !== verb) return next(request)
    return turns === "answered" ? Effect.tap(next(request), reached.open) : Effect.andThen(reached.open, next(request))
  })
  const fiber = yield* Effect.forkChild(Middleware.around(signal)(call))
  yield* reached.await
  if (turns !== "answered") yield* Effect.replicateEffect(turn, turns)
  yield* Fiber.interrupt(fiber)
  return Exit.hasInterrupts(yield* Fiber.await(fiber))
})

/** Runs attempts until 1,000 of them were interrupted before they could finish. */
const thousandTimes = (attempt) =>
  Effect.forEach(
    Array.from({ length: 1000 }, (_, index) => index),
    (index) =>
      Effect.flatMap(attempt(index), (was) => (was ? Effect.void : Effect.repeat(attempt(0), { until: Boolean }))),
    { concurrency, discard: true },
  )

describe.each([
  ["HTTP/2", true],
  ["HTTP/1.1", false],
])("over %s", (_, http2) => {
  const through = ({ server }) => transportTo({ ...controlPlane, server }, { http2, namespace: unique("none") })

  it.live("1,000 interrupted watches leave no socket, while the transport is still open", () =>
    Effect.gen(function* () {
      const link = yield* makeLink(controlPlane.server)
      // Lists go round the link, so that it carries no pooled connection.
      const { send } = Context.get(yield* Layer.build(through(controlPlane)), Transport)
      const transport = yield* Layer.build(through(link).pipe(Middleware.wrap(() => Effect.succeed({ send }))))
      const watching = Stream.runDrain(watch(ConfigMap))
      const attempt = (index) => interrupted(watching, "watch", index % 4 === 0 ? "answered" : index % 7)
      yield* Effect.provide(thousandTimes(attempt), transport)
      expect(yield* link.settlesTo(0)).toBe(0)
    }),
  )

  it.live("1,000 interrupted requests leave only the pool's idle connections, which go with the transport", () =>
    Effect.gen(function* () {
      const link = yield* makeLink(controlPlane.server)
      yield* Effect.gen(function* () {
        yield* thousandTimes((index) => interrupted(list(ConfigMap), "list", index % 5))
        expect(yield* list(ConfigMap)).toEqual([])
        // A connection that was still opening when its request was interrupted joins the pool, which holds up to 64.
        const pooled = http2 ? concurrency : 64
        expect(yield* link.settlesTo(pooled)).toBeLessThanOrEqual(pooled)
      }).pipe(Effect.provide(through(link)))
      expect(yield* link.settlesTo(0)).toBe(0)
    }),
  )
})

// A WebSocket has a connection of its own, whichever HTTP the transport otherwise speaks.
onCluster("1,000 interrupted execs leave no socket and no session, while the transport is still open", function* () {
  let [started, running] = [0, 0]
  const session = Effect.acquireRelease(
    Effect.sync(() => (started++, running++)),
    () => Effect.sync(() => running--),
  )
  const { metadata } = yield* runPod("web", { exec: () => Effect.scoped(Effect.andThen(session, Effect.never)) })
  const link = yield* makeLink(controlPlane.server)
  const transport = yield* Layer.build(transportTo({ ...controlPlane, server: link.server }))
  const call = exec(Pod, "web", ["sh"], { namespace: metadata.namespace, container: "app", stdin: Stream.never })
  const attempt = (index) => interrupted(call, "exec", index % 4 === 0 ? "answered" : index % 7)
  yield* Effect.provide(thousandTimes(attempt), transport)
  expect(yield* link.settlesTo(0)).toBe(0)
  expect(started).toBeGreaterThanOrEqual(250)
  yield* Effect.repeat(Effect.void, { until: () => running === 0, schedule: Schedule.spaced("10 millis"), times: 3000 })
  expect(running).toBe(0)
})
