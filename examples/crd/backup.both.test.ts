import { expect } from "@effect/vitest"
import { onCluster } from "@kubeverb/test/cluster"
import { startBackup } from "./backup.ts"

onCluster("installs the kind, and writes an object and its status", function* () {
  expect(yield* startBackup("orders")).toMatchObject({
    spec: { claim: "orders", keep: 7 },
    status: { phase: "Running" },
  })
})
