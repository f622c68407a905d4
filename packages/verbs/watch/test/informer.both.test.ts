import { expect } from "@effect/vitest"
import { Kind, Middleware, Transport } from "@kubeverb/core"
import { create, list, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Namespace } from "@kubeverb/kinds"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Recorder } from "@kubeverb/testing"
import { informer } from "@kubeverb/watch"
import { Effect, Option } from "effect"
import { follow } from "./support.ts"

const make = (name: string, metadata = {}) => create(ConfigMap, { metadata: { name, ...metadata }, data: { name } })
const reasonOf = (call) => Effect.map(Effect.flip(call), ({ reason }) => reason._tag)

onCluster("serves reads and several subscribers from one watch", function* () {
  const a = yield* make("a")
  const recorder = Recorder.make()
  const cache = yield* Middleware.around(recorder.middleware)(informer(ConfigMap))
  expect(yield* cache.get("a")).toEqual(a)
  expect(yield* cache.getOption("b")).toEqual(Option.none())
  expect(yield* reasonOf(cache.get("b"))).toBe("NotFound")

  const early = yield* follow(cache.events)
  expect(yield* early.briefly(2)).toEqual(["Added a", "Synced"])
  yield* make("b")
  expect(yield* early.briefly()).toEqual(["Added b"])
  const late = yield* follow(cache.events)
  expect(yield* late.briefly(3)).toEqual(["Added a", "Added b", "Synced"])

  yield* Effect.all([patch(ConfigMap, "b", Patch.merge({ data: { k: "v" } })), remove(ConfigMap, "a")])
  for (const { briefly } of [early, late]) expect(yield* briefly(2)).toEqual(["Modified b", "Deleted a"])
  expect(yield* cache.list()).toEqual(yield* list(ConfigMap))
  expect(recorder.requests().map(({ verb }) => verb)).toEqual(["list", "watch"])
})

onCluster("tells namespaces apart, and does not answer for one that it does not watch", function* () {
  const labels = { run: unique("run") }
  const other = yield* create(Namespace, { metadata: { generateName: "other-", labels } })
  const namespace = other.metadata.name
  const [here, there] = [yield* make("a", { labels }), yield* make("a", { labels, namespace })]

  const everywhere = yield* informer(ConfigMap, { labels, allNamespaces: true })
  expect([yield* everywhere.get("a"), yield* everywhere.get("a", { namespace })]).toEqual([here, there])
  expect(yield* everywhere.list()).toHaveLength(2)
  for (const place of [[undefined], [""], ["a", { namespace: "" }]]) {
    expect(yield* reasonOf(everywhere.getOption(...place))).toBe("InvalidRequest")
  }
  expect(yield* everywhere.list({ namespace })).toEqual([there])

  const one = yield* informer(ConfigMap, { namespace })
  expect(yield* one.get("a")).toEqual(there)
  const elsewhere = { namespace: (yield* Transport).namespace }
  expect(yield* reasonOf(one.getOption("a", elsewhere))).toBe("InvalidRequest")
  expect(yield* reasonOf(one.list(elsewhere))).toBe("InvalidRequest")

  expect(yield* (yield* informer(Namespace, { labels })).get(namespace)).toEqual(other)
})

onCluster("drops managedFields when asked", function* () {
  const { managedFields, ...metadata } = (yield* make("a")).metadata
  expect(managedFields).not.toEqual([])
  const cache = yield* informer(ConfigMap, { dropManagedFields: true })
  expect((yield* cache.get("a")).metadata).toStrictEqual(metadata)
})

onCluster("fails to start for a kind that does not exist", function* () {
  expect(yield* reasonOf(informer(Kind.make({ apiVersion: "v1", kind: "Nothing" })))).toBe("UnknownKind")
  expect(yield* reasonOf(informer(undefined))).toBe("InvalidRequest")
})
