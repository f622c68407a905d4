import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Kind } from "@kubeverb/core"
import { create, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Deployment } from "@kubeverb/kinds"
import { destroy, members, plan, sync } from "@kubeverb/sync"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import {
  configMap,
  deployment,
  here,
  justBefore,
  lives,
  namespace,
  object,
  outcomes,
  partOf,
  stored,
  widgets,
  withWrites,
} from "./support.ts"

const set = "app"
const lastApplied = "kubectl.kubernetes.io/last-applied-configuration"

/** Creates it as `kubectl apply` does. */
const clientSide = (manifest) =>
  create(
    Kind.of(manifest),
    { ...manifest, metadata: { ...manifest.metadata, annotations: { [lastApplied]: JSON.stringify(manifest) } } },
    { fieldManager: "kubectl-client-side-apply" },
  )

onCluster("refuses an object that exists, even with force, until told to adopt it", function* () {
  yield* applyManifest(configMap("theirs", { k: "1" }))
  const objects = [configMap("new"), configMap("theirs", { k: "1" })]
  const [error, writes] = yield* withWrites(Effect.flip(sync(objects, { set, force: true })))
  expect([error.reason._tag, outcomes(error), writes]).toEqual([
    "Refused",
    ["skipped ConfigMap/new", "failed ConfigMap/theirs"],
    [],
  ])
  expect(outcomes(yield* sync(objects, { set, adopt: true }))).toEqual([
    "created ConfigMap/new",
    "configured ConfigMap/theirs",
  ])
  expect(yield* members({ set })).toHaveLength(2)
})

onCluster("takes over the fields of a client-side apply, exactly as the plan said", function* () {
  const env = [
    { name: "KEPT", value: "1" },
    { name: "DROPPED", value: "1" },
  ]
  yield* clientSide(deployment("web", { env }, { minReadySeconds: 5 }))
  yield* patch(Deployment, "web", Patch.merge({ spec: { replicas: 7 } }), { fieldManager: "autoscaler" })
  const wanted = deployment("web", { image: "app:2", env: env.slice(0, 1) })

  const [planned, writes] = yield* withWrites(plan([wanted], { set, adopt: true }))
  expect(writes).toEqual([])
  expect(planned.results[0].changes.map(({ path }) => path).sort()).toEqual([
    ".metadata.annotations",
    ".metadata.labels",
    ".spec.minReadySeconds",
    '.spec.template.spec.containers[name="app"].env[name="DROPPED"]',
    '.spec.template.spec.containers[name="app"].image',
  ])

  yield* sync([wanted], { set, adopt: true })
  const { metadata, spec } = (yield* stored(wanted))!
  expect([metadata.annotations, spec.minReadySeconds, spec.replicas]).toEqual([undefined, undefined, 7])
  expect(spec.template.spec.containers).toMatchObject([{ image: "app:2", env: env.slice(0, 1) }])
  expect(metadata.managedFields!.map(({ manager }) => manager!).sort()).toEqual(["autoscaler", "kubeverb-sync/app"])
  expect(outcomes(yield* sync([wanted], { set }))).toEqual(["unchanged Deployment/web"])
})

onCluster("adopting does not settle a conflict with any other manager", function* () {
  yield* applyManifest(configMap("a", { k: "1" }), { fieldManager: "helm" })
  for (const verb of [plan, sync]) {
    const error = yield* Effect.flip(verb([configMap("a", { k: "2" })], { set, adopt: true }))
    expect(error.results).toMatchObject([{ error: { reason: { _tag: "ApplyConflict" } } }])
  }
  expect(yield* members({ set })).toEqual([])
})

onCluster("adopts an object that is edited meanwhile", function* () {
  yield* clientSide(configMap("a", { old: "1" }))
  const edit = patch(ConfigMap, "a", Patch.merge({ data: { theirs: "1" } }))
  yield* sync([configMap("a", { k: "1" })], { set, adopt: true }).pipe(justBefore(({ verb }) => verb === "patch", edit))
  expect((yield* stored(configMap("a")))!.data).toEqual({ k: "1", theirs: "1" })
})

onCluster("never takes an object from another set while that exists", function* () {
  const elsewhere = unique("elsewhere")
  yield* applyManifest(namespace(elsewhere))
  const owners = [
    { set: "other", namespace: yield* here },
    { set, namespace: elsewhere },
  ]
  for (const [index, owner] of owners.entries()) {
    const shared = (data: object) => configMap(`shared-${index}`, data, { namespace: owners[0]!.namespace })
    yield* sync([shared({ theirs: "1" })], owner)
    const take = sync([shared({ ours: "1" })], { set, adopt: true, force: true })
    expect((yield* Effect.flip(take)).message).toContain(
      `belongs to the set "${owner.set}" of the namespace ${owner.namespace}`,
    )

    yield* remove(ConfigMap, `kubeverb-set-${owner.set}`, { namespace: owner.namespace })
    expect((yield* Effect.flip(sync([shared({})], { set }))).message).toMatch(/adopt it/)
    yield* plan([shared({ ours: "1" })], { set, adopt: true })
    yield* sync([shared({ ours: "1" })], { set, adopt: true })
    expect((yield* stored(shared({})))!.data).toEqual({ ours: "1" })
  }
})

onCluster("moves an object whose label was removed, and its old set then leaves it alone", function* () {
  yield* sync([configMap("a", { k: "1" })], { set: "old" })
  yield* patch(ConfigMap, "a", Patch.merge({ metadata: { labels: { [partOf]: null } } }))
  yield* sync([configMap("a", { k: "2" })], { set, adopt: true })
  expect(outcomes(yield* destroy({ set: "old" }))).toEqual([])
  expect(yield* lives(configMap("a"))).toBe(true)
})

onCluster("respects an ApplySet of kubectl's", function* () {
  const id = `applyset-${unique("id")}-v1`
  yield* applyManifest(object("v1", "Secret", "parent", {}, { labels: { "applyset.kubernetes.io/id": id } }))
  yield* applyManifest(configMap("a", {}, { labels: { [partOf]: id } }), { fieldManager: "kubectl" })
  const error = yield* Effect.flip(sync([configMap("a")], { set, adopt: true, force: true }))
  expect(error.message).toContain(`belongs to the ApplySet ${yield* here}/parent`)
})

onCluster("sees another's object through a version that the set is only now adding", function* () {
  const { crd, widget } = widgets()
  yield* sync([crd()], { set })
  yield* Effect.retry(applyManifest(widget("theirs")), { times: 50 })
  const error = yield* Effect.flip(sync([crd(["v1", "v2"]), widget("theirs", "v2")], { set }))
  expect(error.message).toMatch(/theirs: it exists, and is not in the set/)
})
