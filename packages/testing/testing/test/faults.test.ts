import { describe, expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { KubeRequest, Middleware, Transport, Verb } from "@kubeverb/core"
import { create, get, getOption, list } from "@kubeverb/crud"
import { ConfigMap, Secret } from "@kubeverb/kinds"
import { Fault } from "@kubeverb/testing"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Fiber, Layer, Option, Stream } from "effect"
import { TestClock } from "effect/testing"
import * as fc from "fast-check"

const settings = { metadata: { name: "settings" }, data: { mode: "fast" } }

const outcome = <A, R>(effect: Effect.Effect<A, any, R>) =>
  Effect.match(effect, { onSuccess: () => "ok", onFailure: (error) => error.reason._tag })

const outcomes = (fault: Middleware, calls: Array<Verb<unknown>> = Array(4).fill(list(ConfigMap))) =>
  Effect.forEach(calls, outcome).pipe(Effect.provide(fault(Mock.layer())))

describe("which requests meet a fault", () => {
  it.effect.each([
    [{}, "xxxx"],
    [{ nth: 2 }, ".x.."],
    [{ times: 2 }, "xx.."],
    [{ nth: 2, times: 2 }, ".xx."],
    [{ nth: 3, times: Infinity }, "..xx"],
    [{ times: 0 }, "...."],
  ] as const)("%j", ([options, expected]) =>
    Effect.gen(function* () {
      const found = yield* outcomes(Fault.fail({ code: 503 }, options))
      expect(found.map((tag) => (tag === "ServerError" ? "x" : ".")).join("")).toBe(expected)
    }),
  )

  it.effect.each([
    { verb: "apply", kind: ConfigMap },
    { method: "PATCH", name: "settings", namespace: "default" },
    { path: /configmaps\/settings$/g },
    (request: KubeRequest) => request.target?.name === "settings",
  ] as const)("counts only those that match filter %#", (when) =>
    Effect.gen(function* () {
      const write = apply(ConfigMap, settings)
      const calls = [list(ConfigMap), write, apply(Secret, { metadata: { name: "other" } }), write, write]
      const found = yield* outcomes(Fault.unreachable({ when, nth: 2 }), calls)
      expect(found).toEqual(["ok", "ok", "ok", "Unreachable", "ok"])
    }),
  )

  it.effect("counts afresh for each layer", () =>
    Effect.gen(function* () {
      const fault = Fault.fail({ code: 403 }, { nth: 1 })
      expect(yield* outcomes(fault)).toEqual(["Forbidden", "ok", "ok", "ok"])
      expect(yield* outcomes(fault)).toEqual(["Forbidden", "ok", "ok", "ok"])
    }),
  )

  it.effect.each([
    [Fault.unreachable({ nth: 0 }), "nth must be a whole number of 1 or more, but is 0"],
    [Fault.unreachable({ times: NaN }), "times must be a whole number of 0 or more, but is NaN"],
    [Fault.cutStream({ after: 1.5 }), "after must be a whole number of 0 or more, but is 1.5"],
    [Fault.unreachable({ time: 1 } as never), 'Did you mean "times"?'],
    [Fault.fail({ code: 200 }), "code must be from 300 to 599, not 200"],
  ] as const)("a fault that makes no sense refuses every request (%#)", ([fault, message]) =>
    Effect.gen(function* () {
      const error = yield* list(ConfigMap).pipe(Effect.flip, Effect.provide(fault(Mock.layer())))
      expect(error.reason._tag).toBe("InvalidRequest")
      expect(error.message).toContain(message)
    }),
  )
})

it.effect("fail answers with the Status, and stores nothing", () =>
  Effect.gen(function* () {
    const fault = Fault.fail({ code: 429, message: "slow down", details: { retryAfterSeconds: 3 } })
    expect(yield* apply(ConfigMap, settings).pipe(Middleware.around(fault), Effect.flip)).toMatchObject({
      reason: { _tag: "TooManyRequests" },
      code: 429,
      status: { kind: "Status", reason: "TooManyRequests" },
      headers: { "retry-after": "3" },
      message: "apply ConfigMap default/settings: slow down",
    })
    expect(yield* getOption(ConfigMap, "settings")).toEqual(Option.none())
  }).pipe(Effect.provide(Mock.layer())),
)

it.effect("latency waits on the Clock", () =>
  Effect.gen(function* () {
    const fiber = yield* apply(ConfigMap, settings).pipe(Middleware.around(Fault.latency("1 minute")), Effect.forkChild)
    yield* TestClock.adjust("59 seconds")
    expect(yield* list(ConfigMap)).toEqual([])
    yield* TestClock.adjust("1 second")
    expect((yield* Fiber.join(fiber)).data).toEqual(settings.data)
  }).pipe(Effect.provide(Mock.layer())),
)

it.effect("loseAnswer lets the write happen, and leaves reads and refused writes alone", () =>
  Effect.gen(function* () {
    const lost = yield* Effect.flip(create(ConfigMap, settings))
    expect(lost.reason).toEqual({ _tag: "Unreachable", mayHaveBeenSent: true })
    expect((yield* get(ConfigMap, "settings")).data).toEqual(settings.data)
    expect(yield* outcome(create(ConfigMap, settings))).toBe("AlreadyExists")
  }).pipe(Effect.provide(Mock.layer().pipe(Fault.loseAnswer()))),
)

describe("cutStream", () => {
  const request = KubeRequest.make({ verb: "read", path: "/stream" })

  const sending = (chunks: Array<string>) => {
    const bytes = Stream.fromIterable(chunks.map((chunk) => Buffer.from(chunk)))
    const head = { code: 200, headers: {} }
    return Layer.effect(
      Transport,
      Transport.make({
        namespace: "default",
        send: () => Effect.succeed({ ...head, body: "" }),
        stream: () => Effect.succeed({ ...head, body: bytes }),
        connect: () => Effect.succeed({ ...head, protocol: "", messages: bytes, write: () => Effect.void }),
      }),
    )
  }

  const drain = (bytes: Stream.Stream<Uint8Array, any>) => {
    let text = ""
    const read = Stream.runForEach(bytes, (chunk) => Effect.sync(() => (text += Buffer.from(chunk).toString())))
    return Effect.map(outcome(read), (end) => ({ text, end }))
  }

  it("lets that many lines through, however they are split into chunks", () =>
    fc.assert(
      fc.property(fc.array(fc.string({ unit: fc.constantFrom("a", "\n") })), fc.nat(12), async (chunks, after) => {
        const lines = chunks.join("").match(/a*\n/g) ?? []
        const found = await Effect.flatMap(Verb.stream(request), ({ body }) => drain(body)).pipe(
          Effect.scoped,
          Effect.provide(sending(chunks).pipe(Fault.cutStream({ after }))),
          Effect.runPromise,
        )
        const cut = { text: lines.slice(0, after).join(""), end: "Unreachable" }
        expect(found).toEqual(lines.length < after ? { text: chunks.join(""), end: "ok" } : cut)
      }),
      { seed: 1 },
    ))

  it.effect("counts a WebSocket's messages, and no ordinary request", () =>
    Effect.gen(function* () {
      yield* Verb.send(request)
      const read = Effect.flatMap(Verb.connect(request), ({ messages }) => drain(messages))
      expect(yield* read).toEqual({ text: "ab", end: "Unreachable" })
      expect(yield* read).toEqual({ text: "abc", end: "ok" })
    }).pipe(Effect.provide(sending(["a", "b", "c"]).pipe(Fault.cutStream({ after: 2, nth: 1 })))),
  )
})
