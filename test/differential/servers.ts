import { Transport } from "@kubeverb/core"
import * as Kubeconfig from "@kubeverb/transport-kubeconfig"
import * as Mock from "@kubeverb/transport-mock"
import { Clock, Context, Effect, Layer } from "effect"
import { TestClock } from "effect/testing"
import type { Servers } from "./replay.ts"

/** The real server of a kubeconfig, and a mock whose clock moves only when it is set. */
export const connect = Effect.fnUntraced(function* (kubeconfig: string, namespace: string) {
  const clock = yield* TestClock.make()
  yield* clock.setTime(Date.now())
  const stopped = Effect.provideService(Clock.Clock, clock)
  const real = Context.get(yield* Layer.build(Kubeconfig.layer({ path: kubeconfig })), Transport)
  const mock = Context.get(yield* stopped(Layer.build(Mock.layer({ controllers: false }))), Transport)
  const send: Servers["mock"]["send"] = (request) => stopped(mock.send(request))
  return { real, mock: { ...mock, send }, setMockTime: (millis) => clock.setTime(millis), namespace } satisfies Servers
})
