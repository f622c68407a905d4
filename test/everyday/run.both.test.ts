// The tests play the kubelet and the Job controller, which neither server has here.
import { create, list, ownerReference } from "@kubeverb/crud"
import { Job, Pod } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { onCluster } from "@kubeverb/test/cluster"
import { waitFor } from "@kubeverb/watch"
import { runToCompletion } from "@kubeverb/workload"
import { Effect, Fiber } from "effect"
import { expect } from "vitest"
import { job, template } from "../workloads/manifests.ts"

const metadata = { name: "once" }
const pod = { metadata, spec: template("once").spec }
const container = (state) => [{ name: "main", image: "v1", imageID: "", ready: false, restartCount: 0, state }]
const failed = { phase: "Failed", containerStatuses: container({ terminated: { exitCode: 3 } }) }

const started = Effect.fn(function* (kind, object, options = {}) {
  const fiber = yield* Effect.forkChild(runToCompletion(kind, object, options))
  return { fiber, stored: yield* waitFor(kind, "once", () => true) }
})

onCluster("returns a Pod's exit code, and keeps the Pod for its logs", function* () {
  const { fiber } = yield* started(Pod, pod)
  yield* patchStatus(Pod, { metadata, status: failed })
  expect([(yield* Fiber.join(fiber)).exitCode, (yield* list(Pod)).length]).toEqual([3, 1])
})

onCluster("returns the exit code of a Job's failed pod", function* () {
  const { fiber, stored } = yield* started(Job, job("once", { backoffLimit: 0 }))
  const { labels } = stored.spec.template.metadata
  const owned = { name: "once-a", labels, ownerReferences: [ownerReference(Job, stored)] }
  yield* create(Pod, { metadata: owned, spec: stored.spec.template.spec })
  yield* patchStatus(Pod, { metadata: { name: "once-a" }, status: failed })
  const time = "2026-01-01T00:00:00Z"
  const conditions = ["FailureTarget", "Failed"].map((type) => ({ type, status: "True", lastTransitionTime: time }))
  yield* patchStatus(Job, { metadata, status: { startTime: time, failed: 1, conditions } })
  expect((yield* Fiber.join(fiber)).exitCode).toBe(3)
})

onCluster("fails at once for an image that cannot be pulled, and deletes the Pod", function* () {
  const { fiber } = yield* started(Pod, pod)
  const waiting = { reason: "ErrImagePull", message: "not found" }
  yield* patchStatus(Pod, { metadata, status: { containerStatuses: container({ waiting }) } })
  const { reason, message } = yield* Effect.flip(Fiber.join(fiber))
  expect([reason, message]).toEqual([{ _tag: "ImagePullFailed", image: "v1" }, expect.stringContaining("not found")])
  expect(yield* list(Pod)).toEqual([])
})

onCluster("says why a Pod is not scheduled", function* () {
  const gated = { metadata, spec: { ...pod.spec, schedulingGates: [{ name: "example.com/quota" }] } }
  const { reason, message } = yield* Effect.flip(runToCompletion(Pod, gated, { startTimeout: "2 seconds" }))
  expect([reason._tag, message]).toEqual(["NotStarted", expect.stringContaining("SchedulingGated")])
})

onCluster("deletes a Job when it is interrupted, unless it is told not to", function* () {
  for (const [cleanup, left] of [
    [undefined, 0],
    ["never", 1],
  ]) {
    const { fiber } = yield* started(Job, job("once"), { cleanup })
    yield* Fiber.interrupt(fiber)
    expect(yield* list(Job)).toHaveLength(left)
  }
})
