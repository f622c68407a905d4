import { expect } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { evict } from "@kubeverb/crud"
import { ConfigMap, Pod, PodDisruptionBudget } from "@kubeverb/kinds"
import { retry } from "@kubeverb/middleware"
import { patchStatus } from "@kubeverb/patch-status"
import { onCluster } from "@kubeverb/test/cluster"
import { Recorder } from "@kubeverb/testing"
import { Effect } from "effect"

onCluster("the server's 500 for a bad apply, and its 429 for a budget, are not retried", function* () {
  const metadata = { name: "web" }
  yield* apply(Pod, { metadata, spec: { containers: [{ name: "app", image: "app" }] } })
  yield* patchStatus(Pod, { metadata, status: { phase: "Running", conditions: [{ type: "Ready", status: "True" }] } })
  yield* apply(PodDisruptionBudget, { metadata, spec: { minAvailable: 1, selector: {} } })
  yield* patchStatus(PodDisruptionBudget, { metadata, status: { observedGeneration: 1, disruptionsAllowed: 0 } })
  const recorder = Recorder.make()
  yield* Effect.forEach([apply(ConfigMap, { metadata, dat: {} }), evict(Pod, "web")], Effect.flip).pipe(
    Middleware.around(retry()),
    Middleware.around(recorder.middleware),
  )
  expect(recorder.requests().map(({ code }) => code)).toEqual([500, 429])
})
