// The same program on the mock: swap the layer, and nothing else.
import { expect, it } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Deployment } from "@kubeverb/kinds"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { deploy } from "./deploy.ts"

it.effect("rolls the pods only when the image changes", () =>
  Effect.gen(function* () {
    expect((yield* deploy("shop:1")).metadata.generation).toBe(1)
    expect((yield* deploy("shop:1")).metadata.generation).toBe(1)
    expect((yield* deploy("shop:2")).metadata.generation).toBe(2)
  }).pipe(Effect.provide(Mock.layer())),
)

it.effect("leaves the replicas to the autoscaler", () =>
  Effect.gen(function* () {
    yield* deploy("shop:1")
    yield* apply(Deployment, { metadata: { name: "shop" }, spec: { replicas: 5 } }, { fieldManager: "autoscaler" })
    expect((yield* deploy("shop:2")).spec?.replicas).toBe(5)
  }).pipe(Effect.provide(Mock.layer())),
)
