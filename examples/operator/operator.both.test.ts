import { expect } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { create, get, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { onCluster } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { waitFor } from "@kubeverb/watch"
import { Effect, Fiber, Logger } from "effect"
import { Greeting } from "./Greeting.ts"
import { operator } from "./operator.ts"

const greet = (name: string, to: string) => create(Greeting, { metadata: { name }, spec: { to } })
const ready = (name: string) => waitFor(Greeting, name, { condition: "Ready" })
const dataOf = (name: string) => Effect.map(get(ConfigMap, name), ({ data }) => data)

onCluster("keeps an owned ConfigMap in step with each Greeting", function* () {
  yield* Crd.install(Greeting)
  yield* Effect.forkScoped(operator)
  const { uid } = (yield* greet("a", "Ada")).metadata
  yield* ready("a")
  expect(yield* get(ConfigMap, "greeting-a")).toMatchObject({
    metadata: { ownerReferences: [{ kind: "Greeting", uid, controller: true }] },
    data: { text: "Hello, Ada" },
  })

  yield* patch(Greeting, "a", Patch.merge({ spec: { to: "Alan" } }))
  yield* ready("a")
  expect(yield* dataOf("greeting-a")).toEqual({ text: "Hello, Alan" })

  yield* remove(ConfigMap, "greeting-a")
  expect((yield* waitFor(ConfigMap, "greeting-a", () => true)).data).toEqual({ text: "Hello, Alan" })
})

onCluster("cleans up after a Greeting that was deleted while it was not running", function* () {
  yield* Crd.install(Greeting)
  const running = yield* Effect.forkScoped(operator)
  yield* Effect.all([greet("a", "Ada"), greet("b", "Barbara"), ready("a"), ready("b")])
  yield* Fiber.interrupt(running)
  yield* remove(Greeting, "a")
  expect((yield* get(Greeting, "a")).metadata.deletionTimestamp).toBeDefined()
  expect(yield* dataOf("guest-book")).toEqual({ a: "Ada", b: "Barbara" })

  yield* Effect.forkScoped(operator)
  yield* waitFor(Greeting, "a", "deleted")
  expect(yield* dataOf("guest-book")).toEqual({ b: "Barbara" })
})

onCluster("tries again after a failure, and reports what cannot work", function* () {
  yield* Crd.install(Greeting)
  const flaky = Fault.fail({ code: 503 }, { when: { name: "greeting-a" }, times: 3 })
  yield* Effect.forkScoped(operator.pipe(Middleware.around(flaky), Effect.provide(Logger.layer([]))))
  yield* greet("a", "Ada")
  yield* ready("a")

  // With its prefix, this is too long for the name of a ConfigMap.
  const long = "x".repeat(250)
  yield* greet(long, "Xavier")
  const { status } = yield* waitFor(Greeting, long, { condition: "Ready", status: "False" })
  expect(status?.conditions).toMatchObject([{ reason: "Refused", message: expect.stringContaining("253") }])
})
