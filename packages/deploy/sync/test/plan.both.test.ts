import { expect } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { plan, sync } from "@kubeverb/sync"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { configMap, deployment, namespace, object, outcomes, secret, widgets, withWrites } from "./support.ts"

const set = "app"

onCluster("gives the fields that would change, and writes nothing", function* () {
  const limits = (cpu: string) => ({ resources: { limits: { cpu } } })
  yield* sync(
    [
      deployment("web", limits("500m")),
      configMap("a", { "x.conf": "1", gone: "1" }),
      configMap("same"),
      configMap("old"),
    ],
    { set },
  )
  const objects = [
    deployment("web", { ...limits("0.5"), image: "app:2" }),
    configMap("a", { "x.conf": "2", more: "1" }),
    configMap("same"),
  ]
  const [report, writes] = yield* withWrites(plan(objects, { set, prune: true }))
  expect(writes).toEqual([])
  expect(report.results.map(({ action, name, changes }) => [action, name, changes])).toEqual([
    [
      "configured",
      "a",
      [
        { path: ".data.gone", before: "1" },
        { path: '.data["x.conf"]', before: "1", after: "2" },
        { path: ".data.more", after: "1" },
      ],
    ],
    ["unchanged", "same", []],
    [
      "configured",
      "web",
      [{ path: '.spec.template.spec.containers[name="app"].image', before: "app:1", after: "app:2" }],
    ],
    ["pruned", "old", undefined],
  ])
  expect(outcomes(yield* sync(objects, { set, prune: true }))).toEqual(outcomes(report))
})

onCluster("sees a change of order in a list", function* () {
  const env = [
    { name: "A", value: "1" },
    { name: "B", value: "1" },
  ]
  yield* sync([deployment("web", { env })], { set })
  expect(outcomes(yield* plan([deployment("web", { env: env.toReversed() })], { set }))).toEqual([
    "configured Deployment/web",
  ])
})

onCluster("plans for a Namespace and a CRD that do not exist yet", function* () {
  const home = unique("home")
  const { crd, widget } = widgets()
  const objects = [namespace(home), crd(), configMap("a", { k: "1" }), widget("w", "v1", { size: 1 })]
  const [report, writes] = yield* withWrites(plan(objects, { set, namespace: home, prune: true }))
  expect(writes).toEqual([])
  expect(report.results.map(({ action, estimated }) => [action, estimated])).toEqual([
    ["created", undefined],
    ["created", undefined],
    ["created", true],
    ["created", true],
  ])
  expect(report.results[3].changes).toContainEqual({ path: ".spec", after: { size: 1 } })
})

onCluster("plans for a field and a version that the set's CRD is about to get", function* () {
  const { crd, widget } = widgets()
  const schema = (...fields: Array<string>) => ({
    type: "object",
    properties: {
      spec: { type: "object", properties: Object.fromEntries(fields.map((field) => [field, { type: "integer" }])) },
    },
  })
  yield* sync([crd(["v1"], schema("a")), widget("w", "v1", { a: 1 })], { set })
  const next = (version: string) => [crd(["v1", "v2"], schema("a", "b")), widget("w", version, { b: 2 })]
  for (const version of ["v1", "v2"]) {
    expect((yield* plan(next(version), { set, prune: true })).results.slice(1)).toMatchObject([
      {
        action: "configured",
        estimated: true,
        changes: [
          { path: ".spec.a", before: 1 },
          { path: ".spec.b", after: 2 },
        ],
      },
    ])
  }
  expect(outcomes(yield* sync(next("v1"), { set }))[1]).toBe("configured Widget/w")
})

onCluster("reports every object that the server would refuse", function* () {
  const objects = [
    configMap("lost", {}, { namespace: unique("nowhere") }),
    deployment("web", { imag: "typo" }),
    deployment("fine"),
  ]
  expect(outcomes(yield* Effect.flip(plan(objects, { set })))).toEqual([
    "failed ConfigMap/lost",
    "failed Deployment/web",
    "created Deployment/fine",
  ])
})

onCluster("masks the values of Secrets, and their copies in annotations", function* () {
  const annotations = {
    "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(secret("copied", { k: "hunter2" })),
  }
  yield* applyManifest(object("v1", "Secret", "copied", {}, { annotations }), { fieldManager: "kubeverb-sync/earlier" })
  yield* sync([secret("s", { same: "hunter2", changed: "hunter2", gone: "hunter2" })], { set })
  const objects = [
    secret("s", { same: "hunter2", changed: "hunter3", more: "hunter2" }),
    { ...secret("new", { k: "hunter2" }), metadata: { name: "new", annotations: { "example.com/copy": "hunter2" } } },
    secret("copied"),
  ]
  const report = yield* plan(objects, { set, adopt: true })
  expect(report.results[0].changes).toEqual([
    { path: ".data.changed", before: "*** (before)", after: "*** (after)" },
    { path: ".data.gone", before: "***" },
    { path: ".data.more", after: "***" },
  ])
  expect(report.results[1].changes).toContainEqual({ path: ".data", after: { k: "***" } })
  expect(report.results[2].changes).toContainEqual({
    path: ".metadata.annotations",
    before: { [Object.keys(annotations)[0]!]: "***" },
  })
  expect(JSON.stringify(report)).not.toMatch(/hunter|aHVudGVy/)
})
