import { onCluster } from "@kubeverb/test/cluster"
import { expect } from "vitest"
import { checkSkips } from "./model/writes.ts"

onCluster("each write that is skipped changes nothing as a dry run", function* () {
  expect((yield* checkSkips(2, 40))["own"]).toBeGreaterThan(20)
})
