import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { get } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Fault, Recorder } from "@kubeverb/testing"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Fiber } from "effect"

it.effect("keeps each request as it was sent, with what came of it", () => {
  const recorder = Recorder.make()
  return Effect.gen(function* () {
    const data = { mode: "fast" }
    yield* apply(ConfigMap, { metadata: { name: "settings" }, data })
    data.mode = "changed later"
    yield* Effect.flip(get(ConfigMap, "missing"))
    expect(recorder.requests()).toMatchObject([
      { verb: "apply", method: "PATCH", body: { data: { mode: "fast" } }, code: 201, error: undefined },
      { verb: "get", target: { name: "missing" }, code: 404, error: { reason: { _tag: "NotFound" } } },
    ])
    expect(recorder.requests({ method: "GET" })).toMatchObject([{ verb: "get" }])
    recorder.clear()
    expect(recorder.requests()).toEqual([])
  }).pipe(Effect.provide(Mock.layer().pipe(recorder.middleware)))
})

it.effect("has a request from the moment it begins, even if it never ends", () => {
  const recorder = Recorder.make()
  return Effect.gen(function* () {
    yield* Fiber.interrupt(yield* Effect.forkChild(get(ConfigMap, "slow"), { startImmediately: true }))
    expect(recorder.requests()).toMatchObject([{ verb: "get", code: undefined, error: undefined }])
  }).pipe(Effect.provide(Mock.layer().pipe(Fault.latency("1 hour"), recorder.middleware)))
})
