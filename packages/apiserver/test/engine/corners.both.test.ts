// Where the real server does what nobody would guess.
import { expect } from "@effect/vitest"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect, Schedule } from "effect"
import {
  causes,
  collection,
  configMaps,
  deployments,
  freeForm,
  get,
  integer,
  keyedList,
  owners,
  patch,
  send,
  struct,
  widgets,
} from "./http.ts"

const scale = { specReplicasPath: ".spec.replicas", statusReplicasPath: ".status.replicas" }
const scalable = widgets(struct({ replicas: integer }), { subresources: { status: {}, scale } })
const scaleOf = (replicas: number) => ({
  apiVersion: "autoscaling/v1",
  kind: "Scale",
  metadata: { name: "a" },
  spec: { replicas },
})

onCluster("an owner reference that is repeated whole is dropped, with a warning", function* () {
  const { create, one } = yield* configMaps
  const owner = { apiVersion: "v1", kind: "ConfigMap", name: "owner", uid: "1" }
  const { body, warning } = yield* create({ metadata: { ownerReferences: [owner, owner] } })
  expect(body.metadata.ownerReferences).toEqual([owner])
  expect(warning).toMatch(/ownerReferences contains duplicate entries.*observed: 1/)
  const again = yield* patch("json", one, [{ op: "add", path: "/metadata/ownerReferences/-", value: owner }])
  expect(again.body).toEqual(body)
})

onCluster("a finalizer needs a domain on a ConfigMap, but not on a custom resource", function* () {
  const bare = { metadata: { finalizers: ["bare"] } }
  expect(causes(yield* (yield* configMaps).create(bare))).toEqual(["FieldValueInvalid metadata.finalizers[0]"])
  expect((yield* (yield* widgets(freeForm)).create(bare, "?dryRun=All")).code).toBe(201)
})

onCluster("an immutable ConfigMap cannot be applied twice with empty binaryData", function* () {
  const { apply } = yield* configMaps
  expect((yield* apply("a", { immutable: true, binaryData: {} })).code).toBe(201)
  expect(causes(yield* apply("a", { immutable: true, binaryData: {} }))).toEqual(["FieldValueForbidden binaryData"])
})

onCluster("an empty list does not clear the managers of a custom resource", function* () {
  const { apply, one } = yield* widgets(freeForm)
  const { body } = yield* apply("a", { spec: { size: 1 } })
  expect((yield* patch("merge", one, { metadata: { managedFields: [] } })).body).toEqual(body)
})

onCluster("empty metadata that was applied to a custom resource is stored, though never shown", function* () {
  const { apply, one } = yield* widgets(freeForm)
  const { metadata } = (yield* apply("a", { metadata: { finalizers: [] } })).body
  expect(metadata).not.toHaveProperty("finalizers")
  expect((yield* patch("merge", one, {})).body.metadata.resourceVersion).not.toBe(metadata.resourceVersion)
})

onCluster("an update that cannot be merged leaves an object with no managers", function* () {
  const { apply, one } = yield* widgets(struct({ items: keyedList }), { subresources: { status: {} } })
  yield* apply("a", { spec: { items: [{ name: "a" }] } })
  const { body } = yield* patch("json", `${one}/status`, [{ op: "remove", path: "/spec/items/0/name" }])
  expect([body.spec, owners(body)]).toEqual([{ items: [{ name: "a" }] }, {}])
})

onCluster("a null status can be applied where there is none", function* () {
  const { apply } = yield* scalable
  yield* apply("a")
  const { code, body } = yield* apply("b", { status: null }, "/status")
  expect([code, body.status]).toEqual([200, undefined])
})

onCluster("a custom resource with no replicas must be given some when it is scaled", function* () {
  const { create, one } = yield* scalable
  expect(causes(yield* create({ spec: "seven" }))).toContain("FieldValueInvalid .spec.replicas")
  yield* create({ spec: {} })
  expect((yield* patch("merge", `${one}/scale`, {})).code).toBe(400)
  expect((yield* patch("apply", `${one}/scale?fieldManager=a`, scaleOf(1))).code).toBe(500)
  expect((yield* patch("merge", `${one}/scale`, { spec: { replicas: 1 } })).body.spec).toEqual({ replicas: 1 })
})

onCluster("on a Scale, an updater of the replicas is one of autoscaling/v1", function* () {
  const { create, one } = yield* scalable
  yield* create({ spec: { replicas: 1 } }, "?fieldManager=a")
  const { body } = yield* patch("apply", `${one}/scale?fieldManager=b`, scaleOf(2))
  expect(body.message).toContain('conflict with "a" using autoscaling/v1')
  yield* send("PUT", `${one}/scale?fieldManager=b`, scaleOf(1))
  expect((yield* get(one)).metadata.managedFields.map(({ manager }) => manager)).toEqual(["a", "a"])
})

onCluster("an object must fit the schema of each version that its managers used", function* () {
  const { apply, one, object } = yield* widgets(struct({ size: integer }))
  const [group] = object().apiVersion.split("/")
  const schema = { openAPIV3Schema: struct({ spec: struct({ size: integer, extra: integer }) }) }
  yield* patch("json", `/apis/apiextensions.k8s.io/v1/customresourcedefinitions/widgets.${group}`, [
    { op: "add", path: "/spec/versions/-", value: { name: "v2", served: true, storage: false, schema } },
  ])
  const later = one.replace("/v1/", "/v2/")
  const applyLater = (spec: object) =>
    patch("apply", `${later}?fieldManager=b`, object({ apiVersion: `${group}/v2`, spec }))
  const schedule = Schedule.spaced("50 millis")
  yield* Effect.repeat(applyLater({ size: 1 }), { until: ({ code }) => code! < 300, schedule })
  yield* apply("a", { spec: { size: 1 } })
  expect((yield* applyLater({ extra: 1 })).body).toMatchObject({
    code: 500,
    message: expect.stringMatching(/failed to convert .*: \.spec\.extra: field not declared in schema$/),
  })
  const finalizers = ["example.com/a", "example.com/a"]
  const { body } = yield* patch("merge", `${one}?dryRun=All`, { metadata: { finalizers } })
  expect([body.metadata.finalizers, owners(body)]).toEqual([finalizers, {}])
  expect(owners((yield* patch("merge", later, { spec: { extra: 1 } })).body)).toEqual({})
})

onCluster("a dry run lets a node port out of range pass", function* () {
  const path = (yield* configMaps).path.replace("configmaps", "services")
  const service = { metadata: { name: "a" }, spec: { type: "NodePort", ports: [{ port: 80, nodePort: 80 }] } }
  expect((yield* send("POST", `${path}?dryRun=All`, service)).code).toBe(201)
  expect(causes(yield* send("POST", path, service))).toEqual(["FieldValueInvalid spec.ports[0].nodePort"])
})

onCluster("an update owns the zeros of a DaemonSet's unused rolling update", function* () {
  const path = (yield* deployments).path.replace("deployments", "daemonsets")
  const labels = { app: "a" }
  const template = { metadata: { labels }, spec: { containers: [{ name: "a", image: "a:1" }] } }
  const spec = { selector: { matchLabels: labels }, template, updateStrategy: { type: "OnDelete", rollingUpdate: {} } }
  const { body } = yield* send("POST", `${path}?fieldManager=a`, { metadata: { name: "a" }, spec })
  expect(owners(body)["a"]["f:spec"]["f:updateStrategy"]["f:rollingUpdate"]).toEqual({
    ".": {},
    "f:maxSurge": {},
    "f:maxUnavailable": {},
  })
})

onCluster("half of a surrogate pair is stored as U+FFFD", function* () {
  const { body } = yield* (yield* configMaps).create({ data: { a: "😀😀".slice(0, 3) } })
  expect(body.data).toEqual({ a: "😀\uFFFD" })
})

onCluster("a read checks its resourceVersion, and a delete the kind of its body", function* () {
  const { create, one, path } = yield* configMaps
  yield* create()
  expect((yield* send("GET", `${one}?resourceVersion=999999999`)).code).toBe(504)
  expect((yield* send("GET", `${one}?resourceVersion=x`)).code).toBe(500)
  expect((yield* send("GET", `${path}?resourceVersion=x&watch=true`)).code).toBe(500)
  expect((yield* send("GET", `${path}?resourceVersion=x`)).code).toBe(400)
  expect((yield* send("DELETE", one, { apiVersion: "v1", kind: "Pod" })).code).toBe(500)
})

onCluster("an embedded resource needs a well-formed type, and an address may have leading zeros", function* () {
  const inner = { ...freeForm, "x-kubernetes-embedded-resource": true }
  const { create } = yield* widgets(struct({ inner, address: { type: "string", format: "ipv4" } }))
  expect(
    causes(yield* create({ spec: { inner: { apiVersion: "a/b/c", kind: "a b" }, address: "01.2.3.4" } })).sort(),
  ).toEqual(["FieldValueInvalid spec.inner.apiVersion", "FieldValueInvalid spec.inner.kind"])
})

const policies = collection("/apis/networking.k8s.io/v1", "networking.k8s.io/v1", "NetworkPolicy", "networkpolicies")
const claims = collection("/api/v1", "v1", "PersistentVolumeClaim", "persistentvolumeclaims")
const services = collection("/api/v1", "v1", "Service", "services")

onCluster("a NetworkPolicy with an empty list gets a new generation at every apply", function* () {
  const { apply } = yield* policies
  const generations = (spec: object) =>
    Effect.replicateEffect(
      Effect.map(apply("alice", { spec }), ({ body }) => body.metadata.generation),
      2,
    )
  expect(yield* generations({ podSelector: {} })).toEqual([1, 1])
  expect(yield* generations({ podSelector: {}, ingress: [] })).toEqual([2, 3])
})

onCluster("the first update of a claim gets a new resourceVersion, though it changes nothing", function* () {
  const { apply } = yield* claims
  const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } }
  const [first, second, third] = (yield* Effect.replicateEffect(apply("alice", { spec }), 3)).map(
    ({ body }) => body.metadata.resourceVersion,
  )
  expect(second).not.toBe(first)
  expect(third).toBe(second)
})

onCluster("an apply to the status of a missing Service is judged as a new Service", function* () {
  const answer = yield* (yield* services).apply("alice", { status: {} }, "/status")
  expect(causes(answer)).toEqual(["FieldValueRequired spec.ports"])
})

const jobs = collection("/apis/batch/v1", "batch/v1", "Job", "jobs")
const cronJobs = collection("/apis/batch/v1", "batch/v1", "CronJob", "cronjobs")
const daemonSets = collection("/apis/apps/v1", "apps/v1", "DaemonSet", "daemonsets")
const budgets = collection("/apis/policy/v1", "policy/v1", "PodDisruptionBudget", "poddisruptionbudgets")

const containers = [{ name: "a", image: "a:1" }]
const jobSpec = (metadata = {}) => ({ template: { metadata, spec: { containers, restartPolicy: "Never" } } })
const selecting = (spec = {}) => ({
  selector: { matchLabels: { app: "a" } },
  template: { metadata: { labels: { app: "a" } }, spec: { containers, ...spec } },
})

/** Whether a patch that changes nothing gets the object a new resourceVersion. */
const isRewritten = Effect.fnUntraced(function* (path: string) {
  const { metadata } = yield* get(path)
  return (yield* patch("merge", path, {})).body.metadata.resourceVersion !== metadata.resourceVersion
})

onCluster("a Job that was stored without its template's labels is stored again by the next write", function* () {
  const { create, object, one, path } = yield* jobs
  yield* create({ spec: jobSpec() })
  expect([yield* isRewritten(one), yield* isRewritten(one)]).toEqual([true, false])
  const putStatus = send("PUT", `${one}/status`, object({ spec: jobSpec() }))
  expect((yield* putStatus).body.metadata.resourceVersion).not.toBe((yield* putStatus).body.metadata.resourceVersion)
  expect([yield* isRewritten(one), yield* isRewritten(one)]).toEqual([true, false])
  yield* create({ metadata: { name: "b" }, spec: jobSpec({ labels: {} }) })
  expect(yield* isRewritten(`${path}/b`)).toBe(false)
})

onCluster(
  "an apply that differs only in what it may not change is not stored, however much later it comes",
  function* () {
    const { apply, one } = yield* deployments
    const status = { observedGeneration: 1 }
    yield* apply("a", { spec: selecting() })
    const { metadata } = (yield* apply("b", { status }, "/status")).body
    const backdated = (...times: Array<string>) => {
      const managedFields = metadata.managedFields.map((it, at) => ({ ...it, time: `${times[at]}-01-01T00:00:00Z` }))
      return Effect.map(patch("merge", one, { metadata: { managedFields } }), ({ body }) => body)
    }
    // The manager that applies must be the latest already, since a new order of the managers counts as a change.
    const before = yield* backdated("2020", "2021")
    expect((yield* apply("b", { spec: { replicas: 5 }, status }, "/status")).body).toEqual(before)
    const reordered = yield* backdated("2021", "2020")
    expect((yield* apply("a", { spec: selecting(), status: { replicas: 5 } })).body).toEqual(reordered)
  },
)

onCluster("a DaemonSet's template generation must be a number", function* () {
  const annotations = { "deprecated.daemonset.template.generation": "x" }
  const { code, body } = yield* (yield* daemonSets).create({ metadata: { annotations }, spec: selecting() })
  expect([code, body.message]).toEqual([400, expect.stringContaining('strconv.ParseInt: parsing "x": invalid syntax')])
})

onCluster("the preemptionPolicy of a pod template must be a known one", function* () {
  const { create } = yield* deployments
  const field = "spec.template.spec.preemptionPolicy"
  const attempt = (preemptionPolicy: string) => create({ spec: selecting({ preemptionPolicy }) }, "?dryRun=All")
  expect(causes(yield* attempt("Always"))).toEqual([`FieldValueNotSupported ${field}`])
  expect(causes(yield* attempt(""))).toEqual([`FieldValueRequired ${field}`])
  expect((yield* attempt("Never")).code).toBe(201)
})

onCluster("a null time in a map is kept", function* () {
  const { create, object, one } = yield* budgets
  const { metadata } = (yield* create()).body
  const { body } = yield* send("PUT", `${one}/status`, object({ metadata, status: { disruptedPods: { a: null } } }))
  expect(body.status.disruptedPods).toEqual({ a: null })
})

onCluster("a load balancer's ipMode must be a known one, and needs an ip", function* () {
  const { create, one } = yield* services
  yield* create({ spec: { type: "LoadBalancer", allocateLoadBalancerNodePorts: false, ports: [{ port: 80 }] } })
  const attempt = (point: object) => patch("merge", `${one}/status`, { status: { loadBalancer: { ingress: [point] } } })
  const field = "status.loadBalancer.ingress[0].ipMode"
  expect(causes(yield* attempt({ ip: "192.0.2.1", ipMode: "x" }))).toEqual([`FieldValueNotSupported ${field}`])
  expect(causes(yield* attempt({ hostname: "a.example", ipMode: "VIP" }))).toEqual([`FieldValueForbidden ${field}`])
  expect((yield* attempt({ ip: "192.0.2.1" })).body.status.loadBalancer.ingress[0].ipMode).toBe("VIP")
})

onCluster("a finalizer that is repeated is stored twice, and named once when it comes too late", function* () {
  const { create, one } = yield* configMaps
  const [a, b] = ["example.com/a", "example.com/b"]
  expect((yield* create({ metadata: { finalizers: [a, a] } })).body.metadata.finalizers).toEqual([a, a])
  yield* send("DELETE", one)
  const { body } = yield* patch("merge", one, { metadata: { finalizers: [a, a, a, b, b] } })
  expect(body.message).toContain('found new finalizers []string{"example.com/b"}')
})

onCluster("a finalizer of a CronJob needs no domain in a write to its status", function* () {
  const { create, one } = yield* cronJobs
  yield* create({ spec: { schedule: "@daily", jobTemplate: { spec: jobSpec() } } })
  const bare = { metadata: { finalizers: ["bare"] } }
  expect(causes(yield* patch("merge", one, bare))).toEqual(["FieldValueInvalid metadata.finalizers[0]"])
  expect((yield* patch("merge", `${one}/status`, bare)).body.metadata.finalizers).toEqual(["bare"])
})

onCluster("an apply to a custom resource's Scale fails if it is outdated, or has a null spec", function* () {
  const { create, one } = yield* scalable
  const { resourceVersion } = (yield* create({ spec: { replicas: 0 } })).body.metadata
  yield* patch("merge", one, { metadata: { labels: { a: "b" } } })
  const attempt = (more: object) =>
    Effect.map(patch("apply", `${one}/scale?fieldManager=a`, { ...scaleOf(0), spec: {}, ...more }), ({ code }) => code)
  expect(yield* attempt({ metadata: { name: "a", resourceVersion } })).toBe(500)
  expect(yield* attempt({ spec: null })).toBe(500)
  expect(yield* attempt({})).toBe(200)
  yield* patch("merge", one, { spec: { replicas: 1 } })
  expect(yield* attempt({ spec: null })).toBe(200)
})

onCluster("an item of a keyed list must be an object", function* () {
  const { create } = yield* widgets(struct({ items: keyedList }))
  const { body } = yield* create({ spec: { items: ["a", "a"] } })
  expect(body.details.causes.filter(({ reason }) => reason !== "FieldValueTypeInvalid")).toEqual([
    {
      reason: "FieldValueInvalid",
      field: "spec.items[0]",
      message: 'Invalid value: "a": must be an object for an array of list-type map',
    },
  ])
})
