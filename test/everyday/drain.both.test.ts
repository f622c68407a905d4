import { applyManifest } from "@kubeverb/apply"
import { create, get, list } from "@kubeverb/crud"
import { Node, Pod, PodDisruptionBudget } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { cordon, drain, uncordon } from "@kubeverb/pod"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Effect, Fiber, Latch } from "effect"
import { expect } from "vitest"
import { node, template } from "../workloads/manifests.ts"

onCluster("drain waits for a disruption budget, and says so", function* () {
  const name = unique("node")
  const metadata = { name: "web" }
  const isCordoned = Effect.map(get(Node, name), ({ spec }) => spec.unschedulable === true)
  yield* applyManifest(node(name))
  const { metadata: labelled, spec } = template("web", "v1", { nodeName: name })
  yield* create(Pod, { metadata: { ...labelled, ...metadata }, spec })
  yield* patchStatus(Pod, { metadata, status: { phase: "Running", conditions: [{ type: "Ready", status: "True" }] } })
  yield* create(PodDisruptionBudget, {
    metadata,
    spec: { minAvailable: 1, selector: { matchLabels: labelled.labels } },
  })
  const allow = (disruptionsAllowed) => {
    const counts = { currentHealthy: 1 + disruptionsAllowed, desiredHealthy: 1, expectedPods: 2 }
    return patchStatus(PodDisruptionBudget, {
      metadata,
      status: { observedGeneration: 1, disruptionsAllowed, ...counts },
    })
  }
  yield* allow(0)
  const options = { force: true, gracePeriod: 0 }
  const { reason, message } = yield* Effect.flip(drain(name, { ...options, timeout: "2 seconds" }))
  expect([reason._tag, message]).toEqual(["Timeout", expect.stringMatching(/web is blocked: .*disruption budget web/)])
  expect([yield* isCordoned, (yield* list(Pod)).length]).toEqual([true, 1])

  const events = new Set()
  const isBlocked = Latch.makeUnsafe(false)
  const onProgress = ({ _tag }) =>
    Effect.andThen(
      Effect.sync(() => events.add(_tag)),
      isBlocked.open,
    )
  const draining = yield* Effect.forkChild(drain(name, { ...options, onProgress }))
  yield* Effect.andThen(isBlocked.await, allow(1))
  expect((yield* Fiber.join(draining)).evicted).toMatchObject([{ metadata }])
  expect([[...events], yield* list(Pod)]).toEqual([["Blocked", "Evicted", "Gone"], []])
  expect([yield* Effect.andThen(uncordon(name), isCordoned), yield* Effect.andThen(cordon(name), isCordoned)]).toEqual([
    false,
    true,
  ])
})
