import { join } from "node:path"
import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Kind } from "@kubeverb/core"
import { create, Patch, patch } from "@kubeverb/crud"
import { load } from "@kubeverb/manifest"
import { destroy, listSets, members, sync } from "@kubeverb/sync"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { userWith } from "./releases.ts"
import { namespace, outcomes } from "./support.ts"

const options = { set: "shop", namespace: "first-release" }
const fixture = (name: string) => load(join(import.meta.dirname, "fixtures", name))

/** Stores an object as it was exported, field managers included. */
const restore = Effect.fnUntraced(function* ({
  metadata: { uid: _uid, resourceVersion: _version, ...metadata },
  ...rest
}) {
  // The server makes a Job's selector and labels from its uid.
  const spec = rest.kind === "Job" ? { spec: { ...rest.spec, manualSelector: true } } : {}
  yield* create(Kind.of(rest), { ...rest, ...spec, metadata })
  const managers = Patch.json([{ op: "replace", path: "/metadata/managedFields", value: metadata.managedFields }])
  yield* patch(Kind.of(rest), metadata.name, managers, { namespace: metadata.namespace })
})

onCluster("a set that the first release stored opens whole, with the rights that were enough then", function* () {
  yield* applyManifest(namespace(options.namespace))
  yield* Effect.forEach(yield* fixture("first-release.json"), restore)
  const objects = yield* fixture("first-release-input.yaml")
  const before = yield* members(options)
  expect(before).toHaveLength(6)

  // That release did not write an inventory that had not changed.
  const applying = ["get", "list", "patch"]
  const rights = { configmaps: ["get"], persistentvolumeclaims: ["list"], jobs: applying, secrets: applying }
  const asDeployer = yield* userWith({ ...rights, deployments: applying, serviceaccounts: applying }, options.namespace)
  const expected = [
    "skipped Job/cleanup",
    "skipped ServiceAccount/tester",
    "unchanged ServiceAccount/web",
    "unchanged Secret/kept",
    "unchanged Deployment/web",
    "skipped PersistentVolumeClaim/data",
  ]
  for (const as of [asDeployer, (program) => program]) {
    expect(outcomes(yield* as(sync(objects, { ...options, prune: true })))).toEqual(expected)
    expect(yield* members(options)).toEqual(before)
  }
  expect(yield* listSets({ namespace: options.namespace })).toMatchObject([{ ...options, lastRun: "finished" }])

  const deleting = ["list", "delete"]
  const asRemover = yield* userWith({ configmaps: ["get", "delete"], "*": deleting }, options.namespace)
  yield* patch({ apiVersion: "v1", kind: "Secret" }, "kept", Patch.merge({ metadata: { annotations: null } }), {
    namespace: options.namespace,
  })
  const { results } = yield* asRemover(destroy({ ...options, allowDelete: ["PersistentVolumeClaim"] }))
  expect(results.map(({ action }) => action)).toEqual(before.map(() => "pruned"))
  expect(yield* listSets({ namespace: options.namespace })).toEqual([])
})
