import { it } from "@effect/vitest"
import { Middleware } from "@kubeverb/core"
import { create, get, list, listPage, remove } from "@kubeverb/crud"
import { ConfigMap, Secret } from "@kubeverb/kinds"
import { Controller, own, pruneOwned, Trigger } from "@kubeverb/operator"
import { Mock } from "@kubeverb/transport-mock"
import { waitFor } from "@kubeverb/watch"
import { Data, Effect, Exit, Scope, Stream } from "effect"
import { TestClock } from "effect/testing"
import { expect } from "vitest"
import { start } from "./support.ts"

const onMock = (name, body) => it.effect(name, () => Effect.provide(Effect.scoped(Effect.gen(body)), Mock.layer()))
const metadata = { name: "a" }
const deafToSecrets = Middleware.wrap((inner) =>
  Effect.succeed({
    stream: (request) =>
      Effect.map(inner.stream(request), (response) =>
        request.target?.kind === "Secret" ? { ...response, body: Stream.never } : response,
      ),
  }),
)

onMock("cleanup sends a deletion although its cache has not seen the object", function* () {
  const finalizer = { name: "example.com/tls", cleanup: () => remove(Secret, "tls", { ignoreNotFound: true }) }
  const { idle } = yield* start(
    [Controller.make(ConfigMap, { reads: [Secret], finalizer, reconcile: () => Effect.void })],
    {},
    deafToSecrets,
  )
  yield* Effect.all([
    create(ConfigMap, { metadata }),
    idle,
    create(Secret, { metadata: { name: "tls" } }),
    remove(ConfigMap, "a"),
  ])
  yield* waitFor(ConfigMap, "a", "deleted")
  expect(yield* list(Secret)).toEqual([])
})

onMock("a new leader sees the last leader's writes, although its watch has not", function* () {
  let reconciles = 0
  const reconcile = Effect.fn(function* () {
    reconciles++
    if ((yield* list(Secret)).length === 0) yield* create(Secret, { metadata: { generateName: "key-" } })
  })
  const controllers = [Controller.make(ConfigMap, { reads: [Secret], reconcile })]
  const first = yield* Scope.make()
  const leader = yield* Scope.provide(start(controllers, { leaderElection: true }), first)
  yield* Effect.all([
    leader.idle,
    start(controllers, { leaderElection: true }, deafToSecrets),
    TestClock.adjust("1 second"),
  ])
  yield* Effect.all([
    create(ConfigMap, { metadata }),
    leader.idle,
    Scope.close(first, Exit.void),
    TestClock.adjust("5 seconds"),
  ])
  expect([reconciles, (yield* list(Secret)).length]).toEqual([2, 1])
})

onMock("any failure is logged with what it holds, and retried", function* () {
  class DnsError extends Data.TaggedError("DnsError")<{ zone: string }> {}
  const failures: Array<unknown> = [{ size: 1n }, new DnsError({ zone: "example.com" })]
  const reconcile = () => (failures.length > 0 ? Effect.fail(failures.shift()) : Effect.void)
  const { idle, logs } = yield* start([Controller.make(ConfigMap, { reconcile })])
  yield* Effect.andThen(create(ConfigMap, { metadata }), idle)
  expect(logs).toEqual([expect.stringContaining("1n"), expect.stringContaining("example.com")])
})

onMock("a trigger neither wakes the reconcile that wrote, nor piles up after a defect", function* () {
  let reconciles = 0
  const triggers = [
    Trigger.fromKind(Secret, () => [metadata]),
    Trigger.fromKind(Secret, (secret) => [{ name: secret.data!["missing"]! }]),
  ]
  const reconcile = () => create(Secret, { metadata: { name: `s${++reconciles}` } })
  const { idle, logs } = yield* start([Controller.make(ConfigMap, { triggers, reconcile })])
  yield* Effect.andThen(create(ConfigMap, { metadata }), idle)
  expect([reconciles, logs]).toEqual([1, ["a trigger failed"]])
})

onMock("a renamed operator prunes the children that it has applied too", function* () {
  yield* create(ConfigMap, { metadata })
  const reconcile = (operator, effect) =>
    Controller.reconcileOnce(Controller.make(ConfigMap, { owns: [Secret], reconcile: () => effect }), "a", { operator })
  yield* Effect.all([
    reconcile("old", own(Secret, { metadata })),
    reconcile("new", own(Secret, { metadata })),
    get(Secret, "a"),
    reconcile("new", pruneOwned),
  ])
  expect(yield* list(Secret)).toEqual([])
})

onMock("a page keeps its size", function* () {
  yield* Effect.all([create(ConfigMap, { metadata }), create(ConfigMap, { metadata: { name: "b" } })])
  let page
  const reconcile = () => Effect.map(listPage(ConfigMap, { pageSize: 1 }), (found) => (page = found))
  yield* (yield* start([Controller.make(ConfigMap, { reconcile })])).idle
  expect(page.items).toHaveLength(1)
})
