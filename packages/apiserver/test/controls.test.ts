import { it } from "@effect/vitest"
import { create, list, ownerReference, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Mock, MockCluster } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { expect } from "vitest"

it.effect("a held garbage collector catches up when it is let go, and onChange sees it", () =>
  Effect.gen(function* () {
    const cluster = yield* MockCluster
    const owner = yield* create(ConfigMap, { metadata: { name: "owner" } })
    yield* create(ConfigMap, { metadata: { name: "child", ownerReferences: [ownerReference(ConfigMap, owner)] } })
    const changes: Array<unknown> = []
    yield* cluster.onChange((before, after) => changes.push([before?.metadata.name, after]))
    const meanwhile = yield* Effect.scoped(
      Effect.all([cluster.holdGarbageCollection, remove(ConfigMap, "owner"), list(ConfigMap)]),
    )
    expect([meanwhile[2].length, yield* list(ConfigMap)]).toEqual([1, []])
    expect(changes).toEqual([
      ["owner", undefined],
      ["child", undefined],
    ])
  }).pipe(Effect.provide(Mock.layer({ garbageCollection: true }))),
)
