import { expect } from "@effect/vitest"
import { remove } from "@kubeverb/crud"
import { CronJob, Deployment, Job, Pod, StatefulSet } from "@kubeverb/kinds"
import { onCluster } from "@kubeverb/test/cluster"
import { runPod } from "@kubeverb/test/kubelet"
import { ensure, terminal } from "@kubeverb/workload"
import { Effect, Stream } from "effect"

const web = { name: "web", containers: [{ name: "app", image: "web:1" }] }
const behavior = {
  exec: ({ pod, stdin, stdout }) => Effect.as(Stream.runForEach(stdin, stdout), { stderr: pod.metadata.name }),
}
const unready = { conditions: [{ type: "Ready", status: "False" }] }

for (const kind of [Deployment, StatefulSet, Job]) {
  onCluster(`runs in a ${kind.kind}'s pod that is ready and is staying`, function* () {
    const { labels } = (yield* ensure(kind, web)).workload.spec.template.metadata
    const refusal = Effect.map(Effect.flip(terminal(kind, "web", ["cat"])), (it) => [it.reason._tag, it.message])
    yield* runPod("another", behavior, { labels: { app: "another" } })
    expect(yield* refusal).toEqual(["NoReadyPod", `terminal ${kind.kind} web: it has no pods`])

    yield* runPod("starting", behavior, { labels, status: unready })
    yield* runPod("stopping", behavior, { labels })
    yield* remove(Pod, "stopping")
    expect(yield* refusal).toEqual(["NoReadyPod", `terminal ${kind.kind} web: 0 of 2 pods are ready`])

    yield* runPod("up", behavior, { labels })
    const result = yield* terminal(kind, "web", ["cat"], { stdin: "hello" })
    expect(result).toEqual({ pod: "up", exitCode: 0, stdout: "hello", stderr: "up" })
  })
}

onCluster("refuses a CronJob, which selects no pods", function* () {
  yield* ensure(CronJob, { ...web, schedule: "@daily" })
  yield* runPod("another", behavior)
  expect((yield* Effect.flip(terminal(CronJob, "web", ["ls"]))).reason._tag).toBe("InvalidRequest")
})
