import { expect } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { create, Patch, patch, remove, removeFinalizer } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { installCrd, onCluster } from "@kubeverb/test/cluster"
import { waitFor } from "@kubeverb/watch"
import { Effect, Fiber, Latch } from "effect"

/** Starts a wait, and returns once it has listed and asks to watch. */
const waiting = Effect.fnUntraced(function* (wait) {
  const watching = yield* Latch.make()
  const signal = Middleware.make((request, next) =>
    request.verb === "watch" ? Effect.andThen(watching.open, next(request)) : next(request),
  )
  const fiber = yield* Effect.forkChild(Middleware.around(signal)(wait))
  yield* watching.await
  return Fiber.join(fiber)
})

onCluster("waits for a predicate, on an object that need not exist yet", function* () {
  const result = yield* waiting(waitFor(ConfigMap, "a", ({ data }) => data.n === "2"))
  yield* create(ConfigMap, { metadata: { name: "other" }, data: { n: "2" } })
  yield* create(ConfigMap, { metadata: { name: "a" }, data: { n: "1" } })
  const second = yield* patch(ConfigMap, "a", Patch.merge({ data: { n: "2" } }))
  expect(yield* result).toEqual(second)
  expect(yield* waitFor(ConfigMap, "a", () => true, { timeout: Infinity })).toEqual(second)
})

onCluster("waits for a condition of the present generation", function* () {
  const Widget = yield* installCrd("Widget", "widgets", { subresources: { status: {} } })
  const report = (status, condition) =>
    patch(Widget, "a", Patch.merge({ status: { ...status, conditions: [{ type: "Ready", ...condition }] } }), {
      subresource: "status",
    })
  yield* create(Widget, { metadata: { name: "a" }, spec: { size: 1 } })
  yield* report({ observedGeneration: 1 }, { status: "True" })
  yield* patch(Widget, "a", Patch.merge({ spec: { size: 2 } }))
  const ready = yield* waiting(waitFor(Widget, "a", { condition: "Ready" }))
  const notReady = yield* waiting(waitFor(Widget, "a", { condition: "Ready", status: "False" }))
  yield* report({ observedGeneration: 2 }, { status: "True", observedGeneration: 1 })
  const failing = yield* report({}, { status: "False" })
  const working = yield* report({}, { status: "True", observedGeneration: 2 })
  expect([yield* notReady, yield* ready]).toEqual([failing, working])
})

onCluster("waits for deletion, which a finalizer holds up", function* () {
  const finalizer = "example.com/hold"
  yield* create(ConfigMap, { metadata: { name: "a", finalizers: [finalizer] } })
  yield* remove(ConfigMap, "a")
  const gone = yield* waiting(waitFor(ConfigMap, "a", "deleted"))
  yield* removeFinalizer(ConfigMap, "a", finalizer)
  yield* create(ConfigMap, { metadata: { name: "a" } })
  expect(yield* gone).toBeUndefined()
  expect(yield* waitFor(ConfigMap, "never-there", "deleted")).toBeUndefined()
  expect(yield* waitFor(ConfigMap, "a", "deleted", { uid: "an-earlier-one" })).toBeUndefined()
})

onCluster("refuses what it cannot wait for", function* () {
  yield* create(ConfigMap, { metadata: { name: "a" } })
  for (const call of [
    waitFor(ConfigMap, "a", async () => false),
    waitFor(ConfigMap, "a", () => Effect.succeed(false)),
    waitFor(ConfigMap, undefined, "deleted"),
    waitFor(ConfigMap, "", "deleted"),
    waitFor(ConfigMap, "a", "Ready"),
    waitFor(ConfigMap, "a", undefined),
    waitFor(ConfigMap, "a", { condition: "Ready", status: true }),
    waitFor(ConfigMap, "a", "deleted", { timeout: "soon" }),
    waitFor(ConfigMap, "a", "deleted", { timeout: 0 }),
  ]) {
    expect((yield* Effect.flip(call)).reason._tag).toBe("InvalidRequest")
  }
})
