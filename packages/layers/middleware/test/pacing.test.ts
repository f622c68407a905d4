import { describe, expect, it } from "@effect/vitest"
import { KubeRequest, Verb } from "@kubeverb/core"
import { impersonate, logging, rateLimit, retry, timeout } from "@kubeverb/middleware"
import { Effect, Fiber, Stream } from "effect"
import { TestClock } from "effect/testing"
import { call, pod, scriptedUnder } from "./support.ts"

describe("timeout", () => {
  it.effect.each(["send", "stream", "connect"] as const)("aborts a %s that does not answer", (mode) =>
    Effect.gen(function* () {
      let aborted = false
      const hang = Effect.onInterrupt(Effect.never, () => Effect.sync(() => (aborted = true)))
      const { provide } = scriptedUnder(timeout("30 seconds"), () => hang)
      const fiber = yield* Effect.forkChild(Effect.flip(provide(call({ mode }))))
      yield* TestClock.adjust("29 seconds")
      expect(aborted).toBe(false)
      yield* TestClock.adjust("1 second")
      const error = yield* Fiber.join(fiber)
      expect([error.reason, error.code, aborted]).toEqual([{ _tag: "Timeout", mayHaveBeenSent: true }, undefined, true])
      expect(error.message).toBe(`raw GET ${pod}: no response within 30s`)
    }),
  )

  it.effect("leaves a quiet stream alone once it has started", () =>
    Effect.gen(function* () {
      const fiber = yield* Verb.stream(KubeRequest.make({ verb: "watch", path: pod })).pipe(
        Effect.flatMap(({ body }) => Stream.runDrain(body)),
        scriptedUnder(timeout("1 second")).provide,
        Effect.forkChild,
      )
      yield* TestClock.adjust("1 hour")
      expect(fiber.pollUnsafe()).toBeUndefined()
    }),
  )

  it.effect("times each request from its own start", () =>
    Effect.gen(function* () {
      const { provide } = scriptedUnder(timeout("10 seconds"), () => Effect.as(Effect.sleep("9 seconds"), {}))
      const fiber = yield* Effect.forkChild(provide(Effect.all([call(), call(), call()])))
      yield* TestClock.adjust("27 seconds")
      expect((yield* Fiber.join(fiber)).map(({ code }) => code)).toEqual([200, 200, 200])
    }),
  )
})

describe("rateLimit", () => {
  const many = (count: number) => Effect.all(Array.from({ length: count }, call), { concurrency: "unbounded" })

  it.effect("lets a burst through, paces the rest, and saves up no more than a burst", () =>
    Effect.gen(function* () {
      const { sent, provide } = scriptedUnder(rateLimit({ perSecond: 10, burst: 3 }))
      yield* Effect.forkChild(provide(Effect.all([many(5), Effect.sleep(9800), many(4)])))
      yield* TestClock.adjust("1 minute")
      expect(sent.map(({ at }) => Math.round(at))).toEqual([0, 0, 0, 100, 200, 10_000, 10_000, 10_000, 10_100])
    }),
  )

  it.effect("charges nothing for requests that gave up waiting", () =>
    Effect.gen(function* () {
      const { sent, provide } = scriptedUnder(rateLimit({ perSecond: 1 }))
      yield* Effect.forkChild(provide(Effect.andThen(Effect.timeoutOption(many(100), 500), call())))
      yield* TestClock.adjust("5 minutes")
      expect(sent.map(({ at }) => Math.round(at))).toEqual([0, 1000])
    }),
  )

  it.effect("keeps a budget for each transport that it wraps", () =>
    Effect.gen(function* () {
      const limit = rateLimit({ perSecond: 1 })
      const [first, second] = [scriptedUnder(limit), scriptedUnder(limit)]
      yield* Effect.all([first.provide(call()), second.provide(call())])
      expect([first.sent[0].at, second.sent[0].at]).toEqual([0, 0])
    }),
  )
})

it.effect.each([
  ["timeout", timeout("soon" as never)],
  ["timeout", timeout(0)],
  ["retry", retry({ times: Number.NaN })],
  ["retry", retry({ delay: -1 })],
  ["retry", retry({ delay: Number.NaN })],
  ["logging", logging({ level: "info" as never })],
  ["rateLimit", rateLimit({ perSecond: 0 })],
  ["rateLimit", rateLimit({ perSecond: 5, burst: 0 })],
  ["impersonate", impersonate({ user: "" })],
  ["impersonate", impersonate({ user: " " })],
  ["impersonate", impersonate({ user: undefined as never, groups: ["a"] })],
] as const)("%s with a senseless setting sends nothing, and says why", ([name, middleware]) =>
  Effect.gen(function* () {
    const { sent, provide } = scriptedUnder(middleware)
    const error = yield* Effect.flip(provide(call()))
    expect([error.reason._tag, sent]).toEqual(["InvalidRequest", []])
    expect(error.message).toContain(`${name} needs`)
  }),
)
