import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Discovery, Kind, Middleware } from "@kubeverb/core"
import { create, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, CustomResourceDefinition } from "@kubeverb/kinds"
import { destroy, members, stale, sync } from "@kubeverb/sync"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Fault } from "@kubeverb/testing"
import { Effect, Schedule } from "effect"
import {
  account,
  claim,
  configMap,
  deployment,
  extent,
  here,
  justBefore,
  lives,
  namespace,
  object,
  outcomes,
  partOf,
  secret,
  stored,
  widgets,
  withWrites,
} from "./support.ts"

const set = "app"
const prune = { set, prune: true }
const keep = configMap("keep")
const isDelete = ({ method }) => method === "DELETE"

const ownedBy = Effect.fnUntraced(function* (dependent, owner, controller = false) {
  const { name, uid } = (yield* stored(owner))!.metadata
  const ownerReferences = [{ apiVersion: owner.apiVersion, kind: owner.kind, name, uid: uid!, controller }]
  yield* patch(Kind.of(dependent), dependent.metadata.name, Patch.merge({ metadata: { ownerReferences } }))
})

onCluster("prunes only when asked, even the last object of a kind or a namespace, in reverse order", function* () {
  const other = unique("other")
  yield* applyManifest(namespace(other))
  const { crd, widget } = widgets()
  yield* sync([crd()], { set: "definitions" })
  const old = [account("a", { namespace: other }), deployment("web"), secret("s"), widget("w")]
  yield* sync([keep, ...old], { set })
  expect(outcomes(yield* sync([keep], { set }))).toEqual(["unchanged ConfigMap/keep"])
  expect((yield* stale([keep], { set })).map(({ name }) => name)).toEqual(["w", "web", "s", "a"])

  const { uid } = (yield* stored(old[1]!))!.metadata
  const [report, writes] = yield* withWrites(sync([keep], prune))
  expect(outcomes(report).slice(1)).toEqual([
    "pruned Widget/w",
    "pruned Deployment/web",
    "pruned Secret/s",
    "pruned ServiceAccount/a",
  ])
  expect(writes.filter(isDelete)[1]!.body).toMatchObject({ preconditions: { uid }, propagationPolicy: "Background" })
  expect(yield* Effect.forEach(old, lives)).toEqual([false, false, false, false])
  expect(yield* extent(set)).toEqual(["ConfigMap", ""])
})

onCluster("leaves alone what only carries the label, and what is another set's", function* () {
  const other = unique("other")
  yield* applyManifest(namespace(other))
  yield* sync([keep, configMap("old", {}, { namespace: other })], { set })
  const labels = { [partOf]: (yield* stored(keep))!.metadata.labels![partOf] }
  yield* create(ConfigMap, configMap("copied", {}, { labels }))
  yield* create(ConfigMap, configMap("updated", {}, { labels }), { fieldManager: "kubeverb-sync/app" })
  yield* applyManifest(configMap("applied", {}, { labels }))
  yield* sync([configMap("sibling")], { set: "sibling" })
  yield* sync([configMap("namesake"), configMap("relabelled")], { set, namespace: other })
  yield* patch(ConfigMap, "relabelled", Patch.merge({ metadata: { labels } }), { namespace: other })

  expect(outcomes(yield* sync([keep], prune))).toEqual(["unchanged ConfigMap/keep", "pruned ConfigMap/old"])
  expect(outcomes(yield* destroy({ set }))).toEqual(["pruned ConfigMap/keep"])
  expect(yield* extent(set)).toBeUndefined()
  expect(outcomes(yield* destroy({ set }))).toEqual([])
})

onCluster("prunes an empty set only when told so, and a dry run destroys nothing", function* () {
  yield* sync([keep], { set })
  expect((yield* Effect.flip(sync([], prune))).reason._tag).toBe("InvalidSet")
  const [report, writes] = yield* withWrites(destroy({ set, dryRun: true }))
  expect([outcomes(report), writes]).toEqual([["pruned ConfigMap/keep"], []])
  expect(outcomes(yield* sync([], { ...prune, allowEmpty: true }))).toEqual(["pruned ConfigMap/keep"])
  expect(yield* extent(set)).toEqual(["", ""])
  expect(outcomes(yield* sync([keep], prune))).toEqual(["created ConfigMap/keep"])
})

onCluster("takes a changed apiVersion or group as the same object", function* () {
  const spec = { maxReplicas: 2, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" } }
  const hpa = (version: string) => object(`autoscaling/${version}`, "HorizontalPodAutoscaler", "h", { spec })
  const { crd, widget } = widgets()
  const about = { kind: "Pod", name: "p", namespace: yield* here }
  const old = [crd(), hpa("v1"), widget("w"), object("v1", "Event", "e", { involvedObject: about })]
  const next = [
    crd(["v1", "v2"]),
    hpa("v2"),
    widget("w", "v2"),
    object("events.k8s.io/v1", "Event", "e", { regarding: about }),
  ]
  const uids = (objects) => Effect.forEach(objects, (each) => Effect.map(stored(each), (found) => found!.metadata.uid))
  yield* sync(old, { set })
  const before = yield* uids(old)
  expect(yield* stale(next, { set })).toEqual([])
  expect((yield* sync(next, prune)).results).toHaveLength(4)
  expect(yield* uids(next)).toEqual(before)
})

onCluster("skips what holds data until it is named, and remembers it meanwhile", function* () {
  const spare = unique("spare")
  const volume = object("v1", "PersistentVolume", spare, {
    spec: { accessModes: ["ReadWriteOnce"], capacity: { storage: "1Gi" }, hostPath: { path: "/data" } },
  })
  yield* sync([namespace(spare), widgets().crd(), volume, claim("a"), claim("b", { namespace: spare }), keep], { set })
  const { results } = yield* destroy({ set })
  expect(results.filter(({ action }) => action !== "skipped")).toMatchObject([{ name: "keep" }])
  const kinds = "CustomResourceDefinition.apiextensions.k8s.io,Namespace,PersistentVolume,PersistentVolumeClaim"
  expect(yield* extent(set)).toEqual([kinds, spare])

  const second = yield* destroy({ set, allowDelete: ["PersistentVolumeClaim/a", "PersistentVolume", "Namespace"] })
  expect(outcomes(second).filter((line) => line.startsWith("pruned"))).toEqual([
    "pruned PersistentVolumeClaim/a",
    `pruned PersistentVolume/${spare}`,
  ])
  expect(second.results.at(-1)).toMatchObject({
    kind: "Namespace",
    reason: `deleting it would delete PersistentVolumeClaim ${spare}/b`,
  })
})

onCluster("keeps a CRD that still has objects, be they the set's or another's", function* () {
  const { crd, widget } = widgets()
  const options = { ...prune, allowDelete: ["CustomResourceDefinition"] }
  yield* sync([crd(), widget("ours")], { set })
  expect((yield* sync([widget("ours")], options)).results[1]).toMatchObject({
    action: "skipped",
    reason: expect.stringMatching(/Widget .*ours/),
  })
  const theirs = yield* applyManifest(widget("theirs"))
  expect((yield* sync([keep], options)).results[2]).toMatchObject({
    action: "skipped",
    reason: expect.stringMatching(/Widget .*theirs/),
  })
  yield* remove(theirs, "theirs")
  expect((yield* sync([keep], options)).results[1]).toMatchObject({
    action: "pruned",
    kind: "CustomResourceDefinition",
  })
})

onCluster("forgets a kind whose CRD is gone", function* () {
  const { crd, widget, group } = widgets()
  yield* sync([crd()], { set: "definitions" })
  yield* sync([keep, widget("w")], { set })
  yield* remove(CustomResourceDefinition, `widgets.${group}`)
  yield* Effect.repeat(Discovery.resources(`${group}/v1`), {
    until: (served) => served.length === 0,
    schedule: Schedule.spaced(20),
  })
  expect(outcomes(yield* sync([keep], prune))).toEqual(["unchanged ConfigMap/keep"])
  expect(yield* extent(set)).toEqual(["ConfigMap", ""])
  expect(outcomes(yield* sync([crd(), widget("w")], { set: "definitions" }))[1]).toBe("created Widget/w")
})

onCluster("remembers a kind whose group is stale, and prunes the others", function* () {
  yield* sync([keep, deployment("web"), secret("s")], { set })
  const staleGroup = Middleware.around(
    Fault.fail({ code: 503 }, { when: ({ path }) => path.startsWith("/apis/apps/") }),
  )
  expect(outcomes(yield* staleGroup(sync([keep], prune))).slice(1)).toEqual(["skipped Deployment/*", "pruned Secret/s"])
  expect((yield* Effect.flip(staleGroup(members({ set })))).message).toMatch(
    /could not be listed:\n {2}Deployment.apps/,
  )
  expect(outcomes(yield* sync([keep], prune)).slice(1)).toEqual(["pruned Deployment/web"])
})

onCluster("stops at a deletion that fails, and keeps the inventory wide", function* () {
  yield* sync([keep, deployment("web"), secret("s")], { set })
  const error = yield* sync([keep], prune).pipe(
    Middleware.around(Fault.fail({ code: 403 }, { when: isDelete })),
    Effect.flip,
  )
  expect(outcomes(error).slice(1)).toEqual(["failed Deployment/web", "skipped Secret/s"])
  expect(yield* extent(set)).toEqual(["ConfigMap,Deployment.apps,Secret", ""])
})

onCluster("judges an object again if it changes just before its deletion", function* () {
  const interferences = [
    ["skipped", Effect.andThen(remove(ConfigMap, "old"), create(ConfigMap, configMap("old")))],
    ["skipped", patch(ConfigMap, "old", Patch.merge({ metadata: { labels: { [partOf]: null } } }))],
    ["pruned", patch(ConfigMap, "old", Patch.merge({ data: { edited: "1" } }))],
    ["pruned", remove(ConfigMap, "old")],
  ] as const
  for (const [action, interference] of interferences) {
    yield* sync([keep, configMap("old")], { set, adopt: true })
    expect(outcomes(yield* sync([keep], prune).pipe(justBefore(isDelete, interference)))[1]).toBe(
      `${action} ConfigMap/old`,
    )
    expect(yield* lives(configMap("old"))).toBe(action === "skipped")
  }
})

onCluster("skips an object that a controller has taken, or that owns one of the set", function* () {
  yield* sync([keep, configMap("taken"), configMap("owner")], { set })
  yield* ownedBy(configMap("taken"), keep, true)
  yield* ownedBy(keep, configMap("owner"))
  expect((yield* sync([keep], prune)).results.slice(1)).toMatchObject([
    { name: "owner", reason: expect.stringMatching(/would delete ConfigMap .*keep, which it owns/) },
    { name: "taken", reason: "ConfigMap keep has taken control of it" },
  ])
})

onCluster("keeps the owners of a claim that it skips, since they would take it along", function* () {
  const owners = [configMap("parent"), configMap("grandparent")]
  yield* sync([keep, claim("data"), ...owners], { set })
  yield* ownedBy(claim("data"), owners[0])
  yield* ownedBy(owners[0], owners[1])
  const all = ["PersistentVolumeClaim/data", "ConfigMap/grandparent", "ConfigMap/parent"]
  expect(outcomes(yield* sync([keep], prune)).slice(1)).toEqual(all.map((name) => `skipped ${name}`))
  const allowed = yield* sync([keep], { ...prune, allowDelete: ["PersistentVolumeClaim"] })
  expect(outcomes(allowed).slice(1)).toEqual(all.map((name) => `pruned ${name}`))
})

onCluster("follows owners through objects that are in no set, and stops if one cannot be read", function* () {
  const [old, link] = [configMap("old"), configMap("link")]
  yield* sync([keep, old], { set })
  yield* applyManifest(link)
  yield* ownedBy(keep, link)
  yield* ownedBy(link, old)
  yield* ownedBy(old, link)
  expect((yield* sync([keep], prune)).results.slice(1)).toMatchObject([
    { name: "old", reason: expect.stringMatching(/would delete ConfigMap .*keep/) },
  ])
  const broken = Middleware.around(Fault.fail({ code: 500 }, { when: ({ path }) => path.endsWith("/link") }))
  const error = yield* Effect.flip(broken(sync([keep], prune)))
  expect(outcomes(error).slice(1)).toEqual(["failed ConfigMap/link", "skipped ConfigMap/old"])
  yield* remove(ConfigMap, "link")
  expect(outcomes(yield* sync([keep], prune)).slice(1)).toEqual(["pruned ConfigMap/old"])
})

onCluster("sees an owner that was added after the apply", function* () {
  yield* sync([keep, configMap("old")], { set })
  const late = justBefore(({ query }) => query.labelSelector !== undefined, ownedBy(keep, configMap("old")))
  expect(outcomes(yield* late(sync([keep], prune))).slice(1)).toEqual(["skipped ConfigMap/old"])
})

onCluster("keeps the owner of a CRD that is allowed, since the CRD may have to stay", function* () {
  const { crd, widget } = widgets()
  const owner = object("rbac.authorization.k8s.io/v1", "ClusterRole", unique("owner"))
  yield* sync([keep, crd(), owner], { set })
  yield* ownedBy(crd(), owner)
  yield* applyManifest(widget("theirs"))
  const { results } = yield* sync([keep], { ...prune, allowDelete: ["CustomResourceDefinition"] })
  expect(results.slice(1)).toMatchObject([
    { kind: "ClusterRole", reason: expect.stringMatching(/would delete CustomResourceDefinition/) },
    { kind: "CustomResourceDefinition", reason: expect.stringMatching(/Widget .*theirs/) },
  ])
})

onCluster("allows one of two claims of the same name", function* () {
  const other = unique("other")
  yield* applyManifest(namespace(other))
  const claims = [claim("data"), claim("data", { namespace: other })]
  yield* sync([keep, ...claims], { set })
  yield* sync([keep], { ...prune, allowDelete: [`PersistentVolumeClaim/${other}/data`] })
  expect(yield* Effect.forEach(claims, lives)).toEqual([true, false])
})

onCluster("deletes nothing with a misspelt option, or one that is null", function* () {
  yield* sync([keep], { set })
  for (const [wrong, message] of [
    [{ dryrun: true }, 'Did you mean "dryRun"?'],
    [{ dryRun: null }, "dryRun must be true or false"],
  ]) {
    const [error, writes] = yield* withWrites(Effect.flip(destroy({ set, ...wrong })))
    expect([error.reason._tag, error.message, writes]).toEqual(["InvalidSet", expect.stringContaining(message), []])
  }
})

onCluster('does not take the text "false" for yes', function* () {
  yield* sync([keep], { set })
  const options = JSON.parse('{ "prune": true, "allowEmpty": "false" }')
  const [error, writes] = yield* withWrites(Effect.flip(sync([], { set, ...options })))
  expect([error.reason._tag, error.message, writes]).toEqual(["InvalidSet", "allowEmpty must be true or false", []])
})

onCluster("does not delete again what is on its way out", function* () {
  yield* sync([keep, configMap("held", {}, { finalizers: ["example.com/hold"] })], { set })
  yield* sync([keep], prune)
  const [report, writes] = yield* withWrites(sync([keep], prune))
  expect([report.results[1], writes.filter(isDelete)]).toMatchObject([
    { action: "skipped", reason: "it is already being deleted" },
    [],
  ])
})

onCluster("keeps what a run without the lock adds to the inventory meanwhile", function* () {
  yield* sync([keep, secret("s")], { set })
  const kinds = "ConfigMap,Secret,ServiceAccount"
  const annotations = { "applyset.kubernetes.io/contains-group-kinds": kinds }
  const widen = patch(ConfigMap, `kubeverb-set-${set}`, Patch.merge({ metadata: { annotations } }))
  yield* sync([keep], prune).pipe(justBefore(isDelete, widen))
  expect((yield* extent(set))[0]).toContain("ServiceAccount")
})
