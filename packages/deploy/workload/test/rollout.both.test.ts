import { expect } from "@effect/vitest"
import { CronJob, Deployment, Job, StatefulSet } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { onCluster } from "@kubeverb/test/cluster"
import { ensure, restart, rolloutStatus } from "@kubeverb/workload"
import { Effect, Fiber } from "effect"

const web = { name: "web", replicas: 2, containers: [{ name: "app", image: "web:1" }] }
const rolledOut = { replicas: 2, updatedReplicas: 2, readyReplicas: 2, availableReplicas: 2 }
const report = (kind, status: object) => patchStatus(kind, { metadata: { name: "web" }, status })

for (const kind of [Deployment, StatefulSet]) {
  onCluster(`restarts a ${kind.kind}, and waits for that rollout rather than the last`, function* () {
    yield* ensure(kind, web)
    yield* report(kind, { ...rolledOut, observedGeneration: 1 })
    expect((yield* restart(kind, "web", { dryRun: true })).metadata.generation).toBe(2)
    const { spec } = yield* restart(kind, "web")
    expect(Date.parse(spec.template.metadata.annotations["kubectl.kubernetes.io/restartedAt"])).toBeGreaterThan(0)
    // The next apply does not undo the restart, which would roll the pods again.
    expect((yield* ensure(kind, web)).workload.metadata.generation).toBe(2)

    const error = yield* Effect.flip(rolloutStatus(kind, "web", { timeout: "100 millis" }))
    expect([error.reason._tag, error.message]).toEqual([
      "Timeout",
      expect.stringMatching(/^rolloutStatus .*generation 2/),
    ])
    const waiting = yield* Effect.forkChild(rolloutStatus(kind, "web"))
    yield* report(kind, { observedGeneration: 2 })
    expect((yield* Fiber.join(waiting)).status.observedGeneration).toBe(2)
  })
}

onCluster("fails as soon as the controller gives up", function* () {
  yield* ensure(Deployment, web)
  const conditions = [{ type: "Progressing", status: "False", reason: "ProgressDeadlineExceeded" }]
  yield* report(Deployment, { observedGeneration: 1, conditions })
  const error = yield* Effect.flip(rolloutStatus(Deployment, "web"))
  expect([error.reason._tag, error.message]).toEqual([
    "RolloutFailed",
    expect.stringMatching(/ProgressDeadlineExceeded/),
  ])
})

onCluster("refuses what cannot roll", function* () {
  yield* ensure(Deployment, { ...web, deployment: { paused: true } })
  expect((yield* Effect.flip(restart(Deployment, "web"))).message).toMatch(/paused/)
  expect((yield* Effect.flip(restart(Job, "web"))).reason._tag).toBe("InvalidRequest")
  expect((yield* Effect.flip(rolloutStatus(CronJob, "web"))).reason._tag).toBe("InvalidRequest")
  expect((yield* Effect.flip(rolloutStatus(Deployment, "wbe"))).reason._tag).toBe("NotFound")
})
