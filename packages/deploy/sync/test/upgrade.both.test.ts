import { inspect } from "node:util"
import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Middleware } from "@kubeverb/core"
import { Patch, patch, scale } from "@kubeverb/crud"
import { Deployment, Service } from "@kubeverb/kinds"
import { destroy, plan, sync } from "@kubeverb/sync"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Fault, Recorder } from "@kubeverb/testing"
import { Effect } from "effect"
import { annotated, imageOf, job, marked, uidOf, userWith } from "./releases.ts"
import {
  account,
  claim,
  configMap,
  deployment,
  extent,
  here,
  lives,
  object,
  outcomes,
  secret,
  stored,
  withWrites,
} from "./support.ts"

const set = "app"
const recreate = { recreate: "true" }
const service = (name: string, port: object, spec: object = {}) =>
  object("v1", "Service", name, { spec: { ports: [{ name: "http", port: 80, ...port }], ...spec } })

onCluster("a release that the server would refuse writes nothing, and says what to do in a few words", function* () {
  yield* sync([deployment("web"), job("migrate")], { set })
  const next = [configMap("new"), deployment("web", { image: "app:2" }), job("migrate", "job:2")]
  const [error, writes] = yield* withWrites(Effect.flip(sync(next, { set, sourceOf: ({ kind }) => `${kind}.yaml` })))
  expect([error.reason._tag, outcomes(error), writes]).toEqual([
    "Failed",
    ["skipped ConfigMap/new", "skipped Deployment/web", "failed Job/migrate"],
    [],
  ])
  expect(error.message).toMatch(/Job .*\/migrate: .*spec.template.*sync.kubeverb.dev\/recreate.*\(in Job.yaml\)$/)
  expect(error.message.length).toBeLessThan(400)
  expect(JSON.parse(JSON.stringify(error))).toMatchObject({
    message: error.message,
    results: [{}, {}, { error: { code: 422 } }],
  })
  expect(inspect(error)).toMatch(/^SyncError: 1 object[^]*\n {4}at /)
  expect(outcomes(yield* Effect.flip(sync(next, { set, skipCheck: true })))).toContain("configured Deployment/web")
})

onCluster("sends one request for an unchanged object, and writes one whose owners alone change", function* () {
  const objects = Array.from({ length: 10 }, (_, index) => account(`a${index}`))
  yield* sync([...objects, deployment("web")], { set })
  const recorder = Recorder.make()
  yield* Middleware.around(recorder.middleware)(sync([...objects, deployment("web", {}, { replicas: 1 })], { set }))
  expect(recorder.requests(({ target }) => target?.name === "a0")).toMatchObject([{ query: { dryRun: "All" } }])
  expect((yield* stored(deployment("web")))!.metadata.managedFields![0]!.fieldsV1).toHaveProperty([
    "f:spec",
    "f:replicas",
  ])
})

onCluster("the check passes what it cannot judge: a new namespace's objects, and a webhook that is down", function* () {
  const annex = unique("annex")
  yield* sync([configMap("a")], { set })
  const message = 'Internal error occurred: failed calling webhook "x"'
  const down = Fault.fail(
    { code: 500, message },
    { when: ({ query, target }) => !!query.dryRun && target?.name === "a" },
  )
  const objects = [configMap("a", { k: "1" }), object("v1", "Namespace", annex), account("b", { namespace: annex })]
  expect(outcomes(yield* Middleware.around(down)(sync(objects, { set })))).toEqual([
    `created Namespace/${annex}`,
    "configured ConfigMap/a",
    "created ServiceAccount/b",
  ])
})

onCluster("recreates what is marked for it, but only if the new object is valid", function* () {
  const migrate = (image: string, spec?: object) => marked(job("migrate", image, spec), recreate)
  yield* sync([migrate("job:1")], { set })
  const uid = yield* uidOf(job("migrate"))
  for (const skipCheck of [false, true])
    yield* Effect.flip(sync([migrate("job:2", { backoffLimit: -1 })], { set, skipCheck }))
  expect((yield* plan([migrate("job:2")], { set })).results).toMatchObject([
    { action: "configured", recreated: true, changes: [{ before: "job:1", after: "job:2" }] },
  ])
  expect(yield* uidOf(job("migrate"))).toBe(uid)
  expect((yield* sync([migrate("job:2")], { set })).results).toMatchObject([{ action: "configured", recreated: true }])
  expect(yield* imageOf(job("migrate"))).toBe("job:2")
  expect(outcomes(yield* sync([migrate("job:2")], { set }))).toEqual(["unchanged Job/migrate"])
})

onCluster("recreates a claim, or what owns claims, only if its deletion is allowed", function* () {
  const data = (mode: string) =>
    marked({ ...claim("data"), spec: { ...claim("data").spec, accessModes: [mode] } }, recreate)
  const db = (serviceName: string) => {
    const { spec, ...rest } = deployment(
      "db",
      {},
      {
        serviceName,
        persistentVolumeClaimRetentionPolicy: { whenDeleted: "Delete" },
        volumeClaimTemplates: [claim("disk")],
      },
    )
    return marked({ ...rest, kind: "StatefulSet", spec }, recreate)
  }
  yield* sync([data("ReadWriteOnce"), db("one")], { set })
  const next = [data("ReadWriteMany"), db("two")]
  const [error, writes] = yield* withWrites(Effect.flip(sync(next, { set })))
  expect([error.message.match(/allowDelete/g)!.length, writes]).toEqual([2, []])
  // No controller is there to remove the finalizer that a real server adds.
  yield* patch(claim("data"), "data", Patch.merge({ metadata: { finalizers: null } }))
  expect((yield* sync(next, { set, allowDelete: ["PersistentVolumeClaim"] })).results).toMatchObject([
    { recreated: true },
    { recreated: true },
  ])
})

onCluster("never prunes or destroys what is marked to be kept", function* () {
  const kept = [
    marked(configMap("ours"), { prune: "false" }),
    annotated(secret("helms"), { "helm.sh/resource-policy": "keep" }),
  ]
  yield* sync([...kept, account("a")], { set })
  const skipped = ["skipped Secret/helms", "skipped ConfigMap/ours"]
  expect(outcomes(yield* sync([account("a")], { set, prune: true })).slice(1)).toEqual(skipped)
  expect(outcomes(yield* destroy({ set }))).toEqual([...skipped, "pruned ServiceAccount/a"])
  expect(yield* Effect.forEach(kept, lives)).toEqual([true, true])
})

onCluster("leaves named fields to their other manager, and sets them until there is one", function* () {
  const leave = { "leave-fields": '.spec.replicas, .spec.template.spec.containers[*].env[name="TOKEN"].value' }
  const web = (image: string) =>
    marked(deployment("web", { image, env: [{ name: "TOKEN", value: "ours" }] }, { replicas: 2 }), leave)
  yield* sync([web("app:1")], { set })
  expect((yield* stored(web("")))!.spec.replicas).toBe(2)
  yield* scale(Deployment, "web", 7, { fieldManager: "autoscaler" })
  const containers = [{ name: "app", env: [{ name: "TOKEN", value: "theirs" }] }]
  yield* patch(Deployment, "web", Patch.strategic({ spec: { template: { spec: { containers } } } }), {
    fieldManager: "kubectl-set",
  })
  for (const options of [{}, { force: true, revertEdits: true }]) {
    yield* sync([web("app:2")], { set, ...options })
    expect((yield* stored(web("")))!.spec).toMatchObject({
      replicas: 7,
      template: { spec: { containers: [{ ...containers[0], image: "app:2" }] } },
    })
  }
})

onCluster("refuses a wrong annotation or option, and never with a defect", function* () {
  for (const wrong of [{ prune: "no" }, { wave: "first" }, { "leave-fields": "spec.replicas" }, { recreat: "true" }]) {
    const error = yield* Effect.flip(sync([marked(configMap("a"), wrong)], { set }))
    expect([error.reason._tag, error.message]).toEqual(["InvalidSet", expect.stringContaining(Object.keys(wrong)[0]!)])
  }
  const names = [
    "set",
    "namespace",
    "timeout",
    "concurrency",
    "ranks",
    "allowDelete",
    "onProgress",
    "sourceOf",
    "holder",
    "wait",
    "skipCheck",
  ]
  for (const name of names) {
    for (const value of [Symbol(), Number.NaN, -1n, ["x"]]) {
      expect((yield* Effect.flip(sync([], { set, [name]: value }))).reason._tag).toBe("InvalidSet")
    }
  }
  for (const verb of [sync([], undefined), plan([], null), destroy(undefined)])
    expect((yield* Effect.flip(verb)).reason._tag).toBe("InvalidSet")
})

onCluster("changes a default strategy, and leaves an aggregated role's rules alone", function* () {
  const role = object("rbac.authorization.k8s.io/v1", "ClusterRole", unique("all"))
  const aggregated = { ...role, aggregationRule: { clusterRoleSelectors: [{ matchLabels: { a: "b" } }] }, rules: [] }
  const db = (spec?: object) => ({ ...deployment("db", {}, spec), kind: "StatefulSet" })
  yield* sync([aggregated, deployment("web"), db()], { set })
  const rules = [{ apiGroups: [""], resources: ["pods"], verbs: ["list"] }]
  yield* applyManifest({ ...role, rules }, { fieldManager: "clusterrole-aggregation-controller", force: true })
  const next = [
    aggregated,
    deployment("web", {}, { strategy: { type: "Recreate" } }),
    db({ updateStrategy: { type: "OnDelete" } }),
  ]
  for (const verb of [plan, sync]) {
    expect((yield* verb(next, { set })).results.map(({ action }) => action)).toEqual([
      "unchanged",
      "configured",
      "configured",
    ])
  }
  expect([(yield* stored(role))!.rules, (yield* stored(next[1]))!.spec.strategy]).toEqual([rules, { type: "Recreate" }])
})

onCluster("says what to do about a renamed Service's node port, and undoes an edited port", function* () {
  yield* sync([service("old", {}, { type: "NodePort" })], { set })
  const { nodePort } = (yield* stored(service("old", {})))!.spec.ports[0]
  const renamed = yield* Effect.flip(sync([service("new", { nodePort }, { type: "NodePort" })], { set, prune: true }))
  expect(renamed.message).toMatch(/already allocated\. If this Service was renamed, delete the old one first/)

  for (const name of ["http", undefined]) {
    yield* sync([service("web", { name })], { set })
    yield* patch(Service, "web", Patch.json([{ op: "replace", path: "/spec/ports/0/port", value: 81 }]), {
      fieldManager: "kubectl-edit",
    })
    expect((yield* Effect.flip(sync([service("web", { name })], { set }))).message).toMatch(
      /"kubectl-edit".*revertEdits: true/,
    )
    yield* sync([service("web", { name })], { set, revertEdits: true })
    expect((yield* stored(service("web", { name })))!.spec.ports).toMatchObject([{ port: 80 }])
  }
})

onCluster("shows and reverts what people have changed or added, but not what controllers have", function* () {
  const web = deployment("web")
  yield* sync([web], { set })
  const edit = (fieldManager: string, container: object) =>
    patch(
      Deployment,
      "web",
      Patch.strategic({ spec: { template: { spec: { containers: [{ name: "app", ...container }] } } } }),
      { fieldManager },
    )
  yield* edit("kubectl-set", { env: [{ name: "DEBUG", value: "1" }] })
  yield* edit("injector", { workingDir: "/srv" })
  expect(outcomes(yield* plan([web], { set }))).toEqual(["unchanged Deployment/web"])
  yield* edit("kubectl-edit", { image: "app:hotfix" })
  const path = '.spec.template.spec.containers[name="app"]'
  const image = { path: `${path}.image`, before: "app:hotfix", after: "app:1" }
  expect((yield* Effect.flip(plan([web], { set }))).results).toMatchObject([{ action: "failed", changes: [image] }])
  const env = { path: `${path}.env`, before: [{ name: "DEBUG", value: "1" }] }
  expect((yield* plan([web], { set, revertEdits: true })).results[0].changes).toEqual([image, env])
  yield* sync([web], { set, revertEdits: true })
  const [container] = (yield* stored(web))!.spec.template.spec.containers
  expect([container.image, container.env, container.workingDir]).toEqual(["app:1", undefined, "/srv"])
})

onCluster("prunes the rest when one kind may not be listed, and remembers that kind", function* () {
  yield* sync([configMap("a"), secret("s"), account("old")], { set })
  const asUser = yield* userWith({ configmaps: ["*"], serviceaccounts: ["*"] })
  expect(outcomes(yield* asUser(sync([configMap("a")], { set, prune: true }))).slice(1)).toEqual([
    "skipped Secret/*",
    "pruned ServiceAccount/old",
  ])
  expect(outcomes(yield* asUser(destroy({ set })))).toEqual(["skipped Secret/*", "pruned ConfigMap/a"])
  expect(yield* extent(set)).toEqual(["Secret", ""])
})

onCluster(
  "destroy fails if it cannot tell whether the set holds its namespace, and reports a missing set",
  function* () {
    const broken = Middleware.around(Fault.fail({ code: 500 }, { when: ({ target }) => target?.kind === "Namespace" }))
    expect((yield* Effect.flip(broken(destroy({ set })))).message).toContain(`Namespace ${yield* here}`)
    expect(yield* destroy({ set })).toEqual({ results: [], missing: true })
  },
)

onCluster("creates the set's namespace when told to, and leaves it out of the set", function* () {
  const options = { set, namespace: unique("new"), createNamespace: true }
  expect((yield* Effect.flip(sync([configMap("a")], { ...options, createNamespace: false }))).message).toContain(
    "createNamespace: true",
  )
  for (const verb of [plan, sync])
    expect(outcomes(yield* verb([configMap("a")], options))).toEqual(["created ConfigMap/a"])
  expect(outcomes(yield* destroy({ ...options, allowDelete: ["Namespace"] }))).toEqual(["pruned ConfigMap/a"])
})

onCluster("reports results in the order of the objects, whichever is answered first", function* () {
  const names: Array<string> = []
  const slow = Fault.latency(30, { when: ({ target }) => target?.name === "a" })
  const onProgress = (event) => Effect.sync(() => event.result && names.push(event.result.name))
  yield* Middleware.around(slow)(sync([configMap("a"), configMap("b")], { set, onProgress }))
  expect(names).toEqual(["a", "b"])
})

onCluster("a denial fails the check, unless the release changes what denies it", function* () {
  yield* sync([configMap("a")], { set })
  const role = object("rbac.authorization.k8s.io/v1", "Role", "r")
  const denied = (message: string) =>
    Middleware.around(
      Fault.fail({ code: 403, message }, { when: ({ query, target }) => !!query.dryRun && target?.name === "web" }),
    )
  const release = sync([configMap("a"), role, deployment("web")], { set })
  const [error, writes] = yield* withWrites(Effect.flip(denied('admission webhook "x" denied the request')(release)))
  expect([error.reason._tag, writes]).toEqual(["Failed", []])
  expect(outcomes(yield* denied('User "ci" cannot patch resource "deployments"')(release))).toContain(
    "created Deployment/web",
  )
})
