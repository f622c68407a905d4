import { join } from "node:path"
import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Kind, Transport } from "@kubeverb/core"
import { create, Patch, patch } from "@kubeverb/crud"
import { load } from "@kubeverb/manifest"
import { patchStatus } from "@kubeverb/patch-status"
import { destroy, listSets, members, sync } from "@kubeverb/sync"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { hooksRun, runningJobs, userWith } from "./releases.ts"
import { configMap, namespace, outcomes } from "./support.ts"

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
  if (rest.status?.succeeded)
    yield* patchStatus(Kind.of(rest), {
      metadata: { name: metadata.name, namespace: metadata.namespace },
      status: rest.status,
    })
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
  const { results } = yield* asRemover(destroy({ ...options, allowDelete: ["PersistentVolumeClaim"], skipHooks: true }))
  expect(results.map(({ action }) => action)).toEqual(before.map(() => "pruned"))
  expect(yield* listSets({ namespace: options.namespace })).toEqual([])
})

for (const release of ["first", "second"]) {
  onCluster(`a set with hooks that the ${release} release stored opens whole, and counts as installed`, function* () {
    const home = `hooks-${release}-release`
    const atHome = Effect.provideService(Transport, { ...(yield* Transport), namespace: home })
    yield* applyManifest(namespace(home))
    const stored = yield* fixture(`${home}.json`)
    yield* Effect.forEach(stored, restore)
    const objects = yield* fixture("hooks-input.yaml")
    const set = { set: "shop", prune: true }
    const run = (program) => atHome(runningJobs()(program))
    expect(yield* run(members(set))).toHaveLength(stored.length - 1)
    expect((yield* Effect.flip(run(destroy(set)))).message).toContain("pre-delete")

    const unchanged = outcomes(yield* run(sync(objects, set))).filter((line) => !line.startsWith("skipped"))
    expect(unchanged).toEqual(["pruned ServiceAccount/temporary", "unchanged ConfigMap/app"])
    // A chart can leave out a key that it has found.
    const upgrade = [configMap("app", { tag: "2" }), ...objects.slice(2)]
    expect(hooksRun(yield* run(sync(upgrade, set)))).toEqual(["pre-upgrade migrate", "pre-upgrade temporary"])
    expect(outcomes(yield* run(destroy({ set: "shop", objects }))).slice(1)).toEqual([
      "pruned Job/seed",
      "pruned Secret/key",
      "pruned ConfigMap/app",
    ])
    expect(yield* listSets({ namespace: home })).toEqual([])
  })
}
