import { join } from "node:path"
import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Patch, patch } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { load } from "@kubeverb/manifest"
import { destroy, members, plan, sync } from "@kubeverb/sync"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { account, configMap, extent, namespace, outcomes, stored, withWrites } from "./support.ts"

onCluster("reads format 1, and writes it", function* () {
  const fixture = yield* load(join(import.meta.dirname, "fixtures/format-1.yaml"))
  const [inventory, ...objects] = fixture
  const options = { set: "shop", namespace: "inventory-v1" }
  yield* Effect.forEach(["inventory-v1", "inventory-v1-annex"], (name) => applyManifest(namespace(name)))
  yield* Effect.forEach(fixture, (each) => applyManifest(each, { fieldManager: "kubeverb-sync/shop" }))
  expect(outcomes(yield* sync(objects, options))).toEqual(["unchanged Role/reader", "unchanged ServiceAccount/web"])
  expect(outcomes(yield* destroy(options))).toEqual(["pruned Role/reader", "pruned ServiceAccount/web"])

  yield* sync(
    objects.map((each) => ({ ...each, metadata: { ...each.metadata, labels: {} } })),
    options,
  )
  for (const each of fixture) {
    const { metadata, data } = (yield* stored(each))!
    expect([metadata.labels, metadata.annotations, data]).toEqual([
      each.metadata.labels,
      each.metadata.annotations,
      undefined,
    ])
    expect(metadata.managedFields).toMatchObject([
      { manager: "kubeverb-sync/shop", operation: each === inventory ? "Update" : "Apply" },
    ])
  }
})

onCluster("refuses an inventory that is later, damaged or another's, and touches nothing", function* () {
  const cases = [
    [{ annotations: { "applyset.kubernetes.io/tooling": "kubeverb/v2" } }, /format 2, .* upgrade kubeverb/],
    [{ annotations: { "applyset.kubernetes.io/tooling": "kubectl/v1.34.3" } }, /not this set's inventory/],
    [{ labels: { "applyset.kubernetes.io/id": "applyset-copied-v1" } }, /not this set's inventory/],
    [{ labels: null, annotations: null }, /not this set's inventory/],
    [{ annotations: { "applyset.kubernetes.io/contains-group-kinds": null } }, /is damaged/],
    [{ annotations: { "applyset.kubernetes.io/contains-group-kinds": "ConfigMap;Secret" } }, /is damaged/],
    [{ annotations: { "applyset.kubernetes.io/additional-namespaces": "a/b" } }, /is damaged/],
  ] as const
  for (const [index, [metadata, message]] of cases.entries()) {
    const set = `set-${index}`
    const objects = [configMap(set)]
    yield* sync(objects, { set })
    yield* patch(ConfigMap, `kubeverb-set-${set}`, Patch.merge({ metadata }))
    for (const verb of [
      sync(objects, { set, adopt: true, force: true }),
      plan(objects, { set }),
      destroy({ set }),
      members({ set }),
    ]) {
      const [error, writes] = yield* withWrites(Effect.flip(verb))
      expect([error.reason._tag, error.message, writes]).toEqual(["Inventory", expect.stringMatching(message), []])
    }
  }
})

onCluster("reads a later revision of format 1, and keeps the fields that it does not know", function* () {
  const added = { metadata: { annotations: { "example.com/note": "kept" } }, data: { later: "kept" } }
  const revision = { metadata: { annotations: { "applyset.kubernetes.io/tooling": "kubeverb/v1.2" } } }
  yield* sync([configMap("a")], { set: "app" })
  for (const fields of [added, revision]) yield* patch(ConfigMap, "kubeverb-set-app", Patch.merge(fields))
  const report = yield* sync([account("b")], { set: "app", prune: true })
  expect(outcomes(report)).toEqual(["created ServiceAccount/b", "pruned ConfigMap/a"])
  expect(yield* stored(configMap("kubeverb-set-app"))).toMatchObject(added)
  expect(yield* extent("app")).toEqual(["ServiceAccount", ""])
})
