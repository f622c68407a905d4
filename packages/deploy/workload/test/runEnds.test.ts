import { expect } from "@effect/vitest"
import { getOption, remove } from "@kubeverb/crud"
import { Pod } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { onCluster } from "@kubeverb/test/cluster"
import { runToCompletion } from "@kubeverb/workload"
import { Effect, Fiber, Option } from "effect"

const containers = ["proxy", "work"].map((name) => ({ name, image: name }))
const statusOf = (name, state) => ({ name, image: name, imageID: "", ready: false, restartCount: 0, state })
const report = (status) => patchStatus(Pod, { metadata: { name: "run" }, status })

/** Starts a run that must fail, and waits for its pod. */
const start = Effect.fnUntraced(function* (options = {}, finalizers = []) {
  const object = { metadata: { name: "run", finalizers }, spec: { containers, restartPolicy: undefined } }
  const fiber = yield* Effect.forkChild(Effect.flip(runToCompletion(Pod, object, options)))
  const pod = yield* Effect.repeat(Effect.andThen(Effect.yieldNow, getOption(Pod, "run")), { until: Option.isSome })
  expect(pod.value.spec.restartPolicy).toBe("Never")
  return fiber
})

for (const [reason, tag, startTimeout] of [
  ["ImagePullBackOff", "ImagePullFailed", "1 minute"],
  ["CreateContainerConfigError", "NotStarted", "1 second"],
]) {
  onCluster(`a container that runs does not hide another's ${reason}`, function* () {
    const fiber = yield* start({ startTimeout })
    const containerStatuses = [statusOf("proxy", { running: {} }), statusOf("work", { waiting: { reason } })]
    yield* report({ phase: "Pending", containerStatuses })
    expect(yield* Fiber.join(fiber)).toMatchObject({ reason: { _tag: tag }, message: expect.stringContaining(reason) })
  })
}

onCluster("a pod that is deleted has not succeeded, even if it exits with 0", function* () {
  const fiber = yield* start({}, ["example.com/hold"])
  yield* remove(Pod, "run")
  yield* report({ phase: "Succeeded" })
  expect((yield* Fiber.join(fiber)).reason._tag).toBe("Aborted")
})
