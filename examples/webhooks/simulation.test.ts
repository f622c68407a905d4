import { apply } from "@kubeverb/apply"
import { Patch, patch, remove } from "@kubeverb/crud"
import { Operator } from "@kubeverb/operator"
import { explorePromise, simulate } from "@kubeverb/simulation"
import { Effect } from "effect"
import { expect, it } from "vitest"
import { Cache, CacheV1alpha1 } from "./Cache.ts"
import { operator } from "./operator.ts"

it("ends in the same state whatever goes wrong", { timeout: 180_000 }, async () => {
  const simulation = simulate({
    program: Operator.run(operator),
    cluster: { objects: [Cache.definition] },
    steps: [
      apply(CacheV1alpha1, { metadata: { name: "sessions" }, spec: { size: 2 } }),
      patch(Cache, "sessions", Patch.merge({ spec: { replicas: 3 } })),
      remove(Cache, "sessions"),
    ],
    runs: 80,
  })
  expect((await Effect.runPromise(simulation)).summary).toContain("passed")
})

it("survives every edit that its webhooks admit", { timeout: 180_000 }, async () => {
  const { summary } = await explorePromise({
    program: Operator.run(operator),
    cluster: { objects: [Cache.definition] },
    examples: [{ apiVersion: Cache.apiVersion, kind: "Cache", metadata: { name: "sessions" }, spec: { replicas: 2 } }],
    runs: 150,
  })
  expect(summary).toContain("to 3 of 3 fields")
})
