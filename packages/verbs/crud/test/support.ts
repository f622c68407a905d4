import { expect } from "@effect/vitest"
import { type KubeError, Middleware, type Transport } from "@kubeverb/core"
import { create } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Recorder } from "@kubeverb/testing"
import { Effect } from "effect"

export const names = (objects) => objects.map(({ metadata }) => metadata.name)

export const configMap = (name: string, labels = {}) =>
  create(ConfigMap, { metadata: { name, labels }, data: { owner: name } })

export const deployment = {
  metadata: { name: "web" },
  spec: {
    replicas: 1,
    selector: { matchLabels: { app: "web" } },
    template: {
      metadata: { labels: { app: "web" } },
      spec: {
        containers: [
          { name: "app", image: "app:1" },
          { name: "proxy", image: "proxy:1" },
        ],
      },
    },
  },
}

export const reasonOf = <A, R>(call: Effect.Effect<A, KubeError, R>) =>
  Effect.map(Effect.flip(call), ({ reason }) => reason._tag)

/** Runs a call, and gives its requests too. */
export const recorded = Effect.fnUntraced(function* <A, E>(call: Effect.Effect<A, E, Transport>) {
  const recorder = Recorder.make()
  const result = yield* Middleware.around(recorder.middleware)(call)
  return { result, requests: recorder.requests().filter(({ verb }) => verb !== "discover") }
})

export const expectRefused = Effect.fnUntraced(function* (call: Effect.Effect<unknown, KubeError, Transport>, words) {
  const { result, requests } = yield* recorded(Effect.flip(call))
  expect(result.reason._tag).toBe("InvalidRequest")
  expect(result.message).toContain(words)
  expect(requests).toEqual([])
})
