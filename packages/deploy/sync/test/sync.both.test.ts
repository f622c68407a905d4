import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { create, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { type Manifest, members, namespaceStatus, sync, SyncError } from "@kubeverb/sync"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Fault, Recorder } from "@kubeverb/testing"
import { Effect } from "effect"
import * as fc from "fast-check"
import {
  account,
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

onCluster("applies a set in stages, whatever its order, and then finds it unchanged", function* () {
  const home = unique("home")
  const { crd, widget, group } = widgets()
  const rbac = "rbac.authorization.k8s.io"
  const objects = [
    object("admissionregistration.k8s.io/v1", "ValidatingWebhookConfiguration", home),
    widget("w"),
    deployment("web"),
    object(`${rbac}/v1`, "RoleBinding", "b", { roleRef: { apiGroup: rbac, kind: "Role", name: "r" } }),
    object(`${rbac}/v1`, "Role", "r"),
    crd(),
    namespace(home),
  ]
  const before = structuredClone(objects)
  const [report, writes] = yield* withWrites(sync(objects, { set, namespace: home }))
  expect(outcomes(report)).toEqual([
    `created Namespace/${home}`,
    `created CustomResourceDefinition/widgets.${group}`,
    "created Role/r",
    "created RoleBinding/b",
    "created Widget/w",
    "created Deployment/web",
    `created ValidatingWebhookConfiguration/${home}`,
  ])
  expect(writes.slice(0, 3).map(({ target, body }) => target!.name ?? body.metadata.name)).toEqual([
    home,
    "kubeverb-set-app",
    `widgets.${group}`,
  ])
  expect(objects).toEqual(before)
  const again = yield* sync(objects, { set, namespace: home, prune: true })
  expect(again.results.map(({ action }) => action)).toEqual(objects.map(() => "unchanged"))
  expect((yield* members({ set, namespace: home })).map(({ kind }) => kind).sort()).toEqual(
    objects.map(({ kind }) => kind).sort(),
  )
})

onCluster("tells its progress, and follows the user's ranks", function* () {
  yield* sync([configMap("a", { k: "1" }), configMap("old")], { set })
  const events = []
  yield* sync([configMap("a", { k: "2" }), deployment("web")], {
    set,
    prune: true,
    ranks: { "Deployment.apps": 150 },
    onProgress: (event) => Effect.sync(() => events.push(event)),
  })
  expect(events).toMatchObject([
    { _tag: "Phase", phase: "apply", total: 2 },
    { result: { action: "created", apiVersion: "apps/v1", kind: "Deployment", namespace: yield* here, name: "web" } },
    { result: { action: "configured", name: "a" } },
    { _tag: "Phase", phase: "prune", total: 1 },
    { result: { action: "pruned", name: "old" } },
  ])
})

onCluster("has as many requests under way as it is allowed, and no more", function* () {
  let [now, most] = [0, 0]
  const counting = Middleware.make((request, next) =>
    Effect.sync(() => (most = Math.max(most, ++now))).pipe(
      Effect.andThen(Effect.yieldNow),
      Effect.andThen(next(request)),
      Effect.ensuring(Effect.sync(() => now--)),
    ),
  )
  const objects = Array.from({ length: 12 }, (_, index) => configMap(`c${index}`))
  yield* sync(objects, { set, concurrency: 4 }).pipe(Middleware.around(counting))
  expect(most).toBe(4)
})

onCluster("finds out by one list that many objects are new, and never misses one that exists", function* () {
  const objects = Array.from({ length: 8 }, (_, index) => account(`z${index}`))
  yield* applyManifest(objects[7]!)
  const refusal = Effect.fnUntraced(function* () {
    const recorder = Recorder.make()
    const error = yield* Effect.flip(Middleware.around(recorder.middleware)(sync(objects, { set })))
    expect(outcomes(error).filter((line) => line.startsWith("failed"))).toEqual(["failed ServiceAccount/z7"])
    return recorder.requests({ verb: "get", kind: objects[0] }).length
  })
  expect(yield* refusal()).toBe(1)
  expect(yield* Middleware.around(Fault.fail({ code: 403 }, { when: { verb: "list" } }))(refusal())).toBe(8)
  const crowd = Array.from({ length: 40 }, (_, index) => account(`a${index}`))
  yield* sync(crowd, { set: "crowd" })
  expect(yield* refusal()).toBe(8)
})

onCluster("after a failure, reports what was done, stops the later stages and prunes nothing", function* () {
  yield* sync([configMap("old")], { set })
  const objects = [configMap("good"), configMap("bad", { "no spaces": "x" }), deployment("web")]
  const error = yield* Effect.flip(sync(objects, { set, prune: true }))
  expect(error).toBeInstanceOf(SyncError)
  expect(outcomes(error)).toEqual(["created ConfigMap/good", "failed ConfigMap/bad", "skipped Deployment/web"])
  expect(error).toMatchObject({
    reason: { _tag: "Failed" },
    message: expect.stringMatching(/1 object .* failed:\n.*bad/),
  })
  expect(error.results[1]).toMatchObject({ error: { reason: { _tag: "Invalid" } } })
  expect(yield* lives(configMap("old"))).toBe(true)
})

onCluster("refuses a set that is wrong before any write", function* () {
  const hpa = (version: string) => object(`autoscaling/${version}`, "HorizontalPodAutoscaler", "h")
  const cases: Array<[Array<Manifest>, object, RegExp]> = [
    [[configMap("a"), configMap("a", {}, { namespace: yield* here })], {}, /more than once:\n {2}ConfigMap .*\/a$/],
    [[hpa("v1"), hpa("v2")], {}, /more than once/],
    [[object("v1", "Event", "e"), object("events.k8s.io/v1", "Event", "e")], {}, /more than once/],
    [[namespace("n"), object("v1", "Namespace", "n", {}, { namespace: "x" })], {}, /more than once/],
    [
      [{ apiVersion: "v1", kind: "Pod", metadata: { generateName: "p-" } }],
      {},
      /object 1 \(Pod\) has no metadata.name/,
    ],
    [[configMap("a", {}, { namespace: "a,b" })], {}, /no valid namespace/],
    [[secret("s", { pin: 1234 })], {}, /^(?![^]*1234)[^]*in quotes/],
    [[configMap("a"), object("v1", "Gizmo", "g")], {}, /no kind Gizmo/],
    [[configMap("a"), configMap("a/b")], {}, /cannot hold "\/"/],
    [[configMap("kubeverb-set-app")], { adopt: true }, /inventory, which no set can hold/],
    [[], { prune: true }, /is empty/],
    [[], { set: "My Set" }, /set's name/],
    [[], { set: "a".repeat(64) }, /at most 63/],
    [[], { concurrency: 0 }, /concurrency/],
    [[], { timeout: "soon" }, /timeout/],
    [[], { allowDelete: ["namespaces"] }, /KIND is one of Namespace, /],
  ]
  for (const [objects, options, message] of cases) {
    const [error, writes] = yield* withWrites(Effect.flip(sync(objects, { set, ...options })))
    expect(error.message).toMatch(message)
    expect(writes).toEqual([])
  }
})

onCluster("gives no defect, whatever the objects", function* () {
  const { crd } = widgets()
  const field = fc.jsonValue({ maxDepth: 2 })
  const shaped = fc.tuple(
    fc.constantFrom(secret("s"), crd(), configMap("c")),
    fc.constantFrom("apiVersion", "kind", "metadata", "spec", "data", "stringData"),
    field,
  )
  const inputs = fc.oneof(
    field,
    shaped.map(([base, key, value]) => ({ ...base, [key]: value })),
    shaped.map(([base, , value]) => ({ ...base, metadata: { name: "x", labels: value } })),
  )
  for (const input of yield* Effect.promise(async () => fc.sample(inputs, { seed: 1, numRuns: 120 }))) {
    const outcome = yield* Effect.catch(sync([input], { set, dryRun: true }), Effect.succeed)
    expect(outcome.results).toBeInstanceOf(Array)
  }
})

onCluster("removes a key that was dropped from stringData", function* () {
  yield* sync([secret("s", { kept: "é", dropped: "2" })], { set })
  expect(outcomes(yield* sync([secret("s", { kept: "é" })], { set }))).toEqual(["configured Secret/s"])
  expect((yield* stored(secret("s")))!.data).toEqual({ kept: "w6k=" })
})

onCluster("applies a manifest that was exported from a cluster", function* () {
  const exported = yield* applyManifest(configMap("a", { k: "1" }))
  yield* remove(ConfigMap, "a")
  expect(outcomes(yield* sync([exported], { set }))).toEqual(["created ConfigMap/a"])
})

onCluster("leaves another manager's field alone, unless forced", function* () {
  yield* sync([configMap("a", { k: "1" })], { set })
  yield* patch(ConfigMap, "a", Patch.merge({ data: { k: "edited" } }), { fieldManager: "editor" })
  const error = yield* Effect.flip(sync([configMap("a", { k: "1" })], { set, adopt: true }))
  expect(error.results).toMatchObject([{ error: { reason: { conflicts: [{ manager: "editor", field: ".data.k" }] } } }])
  expect(outcomes(yield* sync([configMap("a", { k: "1" })], { set, force: true }))).toEqual(["configured ConfigMap/a"])
})

onCluster("does not write to an object that replaced a member after it was checked", function* () {
  yield* sync([configMap("a")], { set })
  const swap = Effect.andThen(remove(ConfigMap, "a"), create(ConfigMap, configMap("a", { theirs: "1" })))
  const error = yield* sync([configMap("a", { k: "1" })], { set }).pipe(
    justBefore(({ verb }) => verb === "apply", swap),
    Effect.flip,
  )
  expect(outcomes(error)).toEqual(["failed ConfigMap/a"])
  expect((yield* stored(configMap("a")))!.data).toEqual({ theirs: "1" })
})

onCluster("refuses to apply a member that is being deleted", function* () {
  const held = configMap("a", {}, { finalizers: ["example.com/hold"] })
  yield* sync([held], { set })
  yield* remove(ConfigMap, "a")
  expect((yield* Effect.flip(sync([held], { set }))).message).toMatch(/is being deleted/)
})

onCluster("goes on when a new kind is not ready to answer at once", function* () {
  const { crd, widget } = widgets()
  const warmingUp = Fault.fail({ code: 503 }, { when: { verb: "apply", kind: widget("w") }, times: 2 })
  expect(outcomes(yield* Middleware.around(warmingUp)(sync([crd(), widget("w")], { set })))[1]).toBe("created Widget/w")
})

onCluster("says so when a CRD's names are taken", function* () {
  const { crd, group } = widgets()
  const rival = {
    ...crd(),
    metadata: { name: `rivals.${group}` },
    spec: { ...crd().spec, names: { kind: "Widget", plural: "rivals" } },
  }
  yield* sync([crd()], { set })
  expect((yield* Effect.flip(sync([rival], { set }))).message).toMatch(/its names were not accepted/)
})

onCluster("tells managed namespaces from external ones, and can keep to the managed", function* () {
  const [own, theirs, copied] = [unique("own"), unique("theirs"), unique("copied")]
  expect(yield* namespaceStatus(own)).toBe("missing")
  yield* sync([namespace(theirs)], { set: "other" })
  const labels = { [partOf]: (yield* stored(namespace(theirs)))!.metadata.labels![partOf] }
  yield* applyManifest(object("v1", "Namespace", copied, {}, { labels }))
  expect(yield* Effect.forEach([theirs, copied, yield* here], namespaceStatus)).toEqual([
    "managed",
    "external",
    "external",
  ])

  const objects = [namespace(own), account("a", { namespace: own }), account("a", { namespace: theirs })]
  const options = { set, managedNamespacesOnly: true }
  const [error, writes] = yield* withWrites(
    Effect.flip(sync([...objects, account("a", { namespace: copied })], options)),
  )
  expect([error.reason._tag, error.message, writes]).toEqual([
    "Refused",
    expect.stringContaining(`no set holds the namespace ${copied}`),
    [],
  ])
  yield* sync(objects, options)
  expect(yield* extent(set)).toEqual(["Namespace,ServiceAccount", `${own},${theirs}`])
})
