import { expect } from "@effect/vitest"
import { Kind } from "@kubeverb/core"
import { create, removeFinalizer } from "@kubeverb/crud"
import { destroy, sync } from "@kubeverb/sync"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { waitFor } from "@kubeverb/watch"
import { Effect, Fiber } from "effect"
import { configMap, deployment, here, lives, object, outcomes, widgets, withWrites } from "./support.ts"

const set = "operator"
const finalizers = ["example.com/hold"]
const refusalOf = (effect) => Effect.map(Effect.flip(effect), ({ message }) => message)
/** The annotation as the generated manifests have it, which later releases must read. */
const operator = (name, namespace) => {
  const finalizes = `[{"kind":"ConfigMap","finalizer":"example.com/hold","namespaces":["${namespace}"]}]`
  return { ...deployment(name), metadata: { name, annotations: { "kubeverb.dev/finalizes": finalizes } } }
}

onCluster(
  "an operator stays until the set's objects are finalized, whatever their rank and with no wait",
  function* () {
    const held = configMap("held", {}, { finalizers })
    yield* sync([operator("op", yield* here), held], { set })
    expect(outcomes(yield* destroy({ set, dryRun: true }))).toEqual(["pruned ConfigMap/held", "pruned Deployment/op"])
    expect(yield* refusalOf(destroy({ set, timeout: "200 millis" }))).toContain(
      "waits for the finalizers example.com/hold",
    )
    const destroying = yield* Effect.forkChild(destroy({ set }))
    yield* waitFor(Kind.of(held), "held", ({ metadata }) => metadata.deletionTimestamp !== undefined)
    expect(yield* lives(deployment("op"))).toBe(true)
    yield* removeFinalizer(Kind.of(held), "held", finalizers[0])
    yield* Fiber.join(destroying)
    expect(yield* lives(deployment("op"))).toBe(false)
  },
)

onCluster("an object outside the set keeps its operator, which may still be renamed", function* () {
  const theirs = configMap("theirs", {}, { finalizers })
  yield* sync([operator("old", yield* here), configMap("settings")], { set })
  yield* create(Kind.of(theirs), theirs)
  const renamed = yield* sync([operator("new", yield* here), configMap("settings")], { set, prune: true })
  expect(outcomes(renamed)).toContain("pruned Deployment/old")

  const [error, writes] = yield* withWrites(Effect.flip(destroy({ set })))
  expect(error.message).toMatch(
    /ConfigMap \S+theirs needs this set's operator to remove the finalizer example.com\/hold/,
  )
  expect([outcomes(error), writes.filter(({ method }) => method === "DELETE")]).toEqual([
    ["failed Deployment/new", "skipped ConfigMap/settings"],
    [],
  ])
  expect(yield* refusalOf(sync([configMap("settings")], { set, prune: true }))).toContain("abandonObjects")
  expect(outcomes(yield* destroy({ set, abandonObjects: true }))).toContain("pruned Deployment/new")
})

onCluster("a workload that leaves with a CRD is taken for its operator, also if the CRD is kept", function* () {
  const { crd, widget } = widgets()
  const kept = { ...crd(), metadata: { ...crd().metadata, annotations: { "helm.sh/resource-policy": "keep" } } }
  const theirs = widget("theirs", "v1", {}, { finalizers })
  yield* sync([kept, deployment("op")], { set })
  yield* create(Kind.of(theirs), theirs)
  expect(yield* refusalOf(destroy({ set }))).toContain("finalizer example.com/hold")
  yield* removeFinalizer(Kind.of(theirs), "theirs", finalizers[0])
  expect(outcomes(yield* destroy({ set }))).toContain("pruned Deployment/op")
})

onCluster("a conversion webhook stays while there are objects to convert", function* () {
  const { crd, widget } = widgets()
  const name = unique("convert")
  const webhook = { conversionReviewVersions: ["v1"], clientConfig: { service: { name, namespace: yield* here } } }
  const converted = { ...crd(), spec: { ...crd().spec, conversion: { strategy: "Webhook", webhook } } }
  yield* sync([converted, deployment("op"), object("v1", "Service", name, { spec: { ports: [{ port: 443 }] } })], {
    set,
  })
  yield* create(Kind.of(widget("w")), widget("w"))
  expect(yield* refusalOf(destroy({ set }))).toContain("to convert it between versions")
})
