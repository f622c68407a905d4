import { expect } from "@effect/vitest"
import { Crd } from "@kubeverb/crd"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect, Result, Schema } from "effect"
import * as fc from "fast-check"
import { schemas } from "./schemas.ts"

const names = {
  group: "random.example.com",
  version: "v1",
  kind: "Widget",
  plural: "widgets",
  scope: "Cluster",
} as const

onCluster("the server accepts every definition that Crd.make gives", function* () {
  const fields = yield* Effect.promise(async () => fc.sample(schemas, { seed: 1, numRuns: 300 }))
  const made = fields.map((field) => Result.try(() => Crd.make({ ...names, spec: Schema.Struct({ field }) })))
  const crds = made.filter(Result.isSuccess).map(({ success }) => success)
  expect(crds.length).toBeGreaterThan(100)
  for (const crd of crds) {
    const result = yield* Effect.result(Crd.install(crd, { dryRun: true }))
    expect.soft(Result.isFailure(result) ? result.failure.message : "").toBe("")
  }
})
