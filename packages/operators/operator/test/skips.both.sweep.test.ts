import { controlPlane, onCluster } from "@kubeverb/test/cluster"
import { runs } from "@kubeverb/test/sweep"
import { expect } from "vitest"
import { checkSkips } from "./model/writes.ts"

onCluster("each write that is skipped changes nothing as a dry run", function* () {
  const skipped = yield* checkSkips(1, runs(controlPlane ? 250 : 800))
  expect(Object.keys(skipped).toSorted()).toEqual([
    "apply",
    "applyStatus",
    "condition",
    "merge",
    "own",
    "patchStatus",
    "replace",
    "strategic",
  ])
})
