import { runs } from "@kubeverb/test/sweep"
import { expect, it } from "vitest"
import { checkModel } from "./model/check.ts"

it("the cache's invariants hold on the model", () => {
  let reconciles = 0
  for (let seed = 60; seed < runs(1200); seed++) reconciles += checkModel(seed).reconciles
  expect(reconciles).toBeGreaterThan(10_000)
})
