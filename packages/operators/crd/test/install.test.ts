import { expect, it } from "@effect/vitest"
import { Crd } from "@kubeverb/crd"
import { Fault, Recorder } from "@kubeverb/testing"
import * as Mock from "@kubeverb/transport-mock"
import { Effect, Fiber, Schema } from "effect"
import { TestClock } from "effect/testing"

const Widget = Crd.make({
  group: "example.com",
  version: "v1",
  kind: "Widget",
  plural: "widgets",
  scope: "Namespaced",
  spec: Schema.Struct({}),
})
const when = { kind: Widget }

const installThrough = Effect.fnUntraced(function* (fault) {
  const recorder = Recorder.make()
  const install = Crd.install(Widget, { timeout: "5 seconds" })
  const fiber = yield* Effect.forkChild(Effect.provide(install, Mock.layer().pipe(fault, recorder.middleware)))
  while (fiber.pollUnsafe() === undefined) yield* TestClock.adjust("100 millis")
  return { result: yield* Effect.result(Fiber.join(fiber)), codes: recorder.requests(when).map(({ code }) => code) }
})

it.effect.each([404, 429, 503])("waits while an Established kind answers %i", (code) =>
  Effect.gen(function* () {
    const { result, codes } = yield* installThrough(Fault.fail({ code }, { when, times: 2 }))
    expect([result._tag, codes]).toEqual(["Success", [code, code, 200]])
  }),
)

it.effect("needs no permission to list the kind", () =>
  Effect.gen(function* () {
    const { result, codes } = yield* installThrough(Fault.fail({ code: 403 }, { when }))
    expect([result._tag, codes]).toEqual(["Success", [403]])
  }),
)

it.effect("times out with what it last saw", () =>
  Effect.gen(function* () {
    const { result } = yield* installThrough(Fault.fail({ code: 503 }, { when }))
    expect(result.failure.reason._tag).toBe("Timeout")
    expect(result.failure.message).toMatch(/not served after 5s: it responds with 503/)
  }),
)
