// What only the mock's controllers do, or what a control plane cannot judge without a kubelet or metrics-server.
import { expect, it } from "@effect/vitest"
import { Mock } from "@kubeverb/transport-mock"
import { Effect } from "effect"
import { TestClock } from "effect/testing"
import { get, names, patch, send } from "./engine/http.ts"

const core = "/api/v1/namespaces/default"
const metrics = "/apis/metrics.k8s.io/v1beta1"
const labels = { app: "a" }
const containers = [
  { name: "a", image: "a", resources: { requests: { cpu: "100m", memory: "1Gi" } } },
  { name: "b", image: "b" },
]
const pod = (name: string, metadata = {}, spec = {}) => ({
  apiVersion: "v1",
  kind: "Pod",
  metadata: { name, ...metadata },
  spec: { containers, ...spec },
})
const workload = (kind: string, podSpec = {}, spec = {}) => ({
  apiVersion: "apps/v1",
  kind,
  metadata: { name: "a" },
  spec: {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers, ...podSpec } },
    ...spec,
  },
})
const quota = (fields: object) => ({ apiVersion: "v1", kind: "ResourceQuota", metadata: { name: "q" }, ...fields })

const test = (name: string, options: Mock.Options, body: () => Generator<any, void, any>) =>
  it.effect(
    name,
    () =>
      Effect.provide(
        Effect.andThen(TestClock.adjust("5 seconds"), Effect.gen(body)),
        Mock.layer(options),
      ) as Effect.Effect<void>,
  )

const full = { spec: { hard: { pods: "5" } }, status: { hard: { pods: "5" }, used: { pods: "5" } } }

test("leaves a status that the test has written", { objects: [quota(full)] }, function* () {
  expect((yield* send("POST", `${core}/pods`, pod("a"))).code).toBe(403)
})

test(
  "without controllers, there is no quota status, ServiceAccount admission or metrics",
  { controllers: false, objects: [quota({ spec: { hard: { pods: "0" } } })] },
  function* () {
    const { code, body } = yield* send("POST", `${core}/pods`, pod("a", {}, { serviceAccountName: "none" }))
    expect([code, body.spec.volumes]).toEqual([201, undefined])
    expect((yield* send("GET", `${metrics}/nodes`)).code).toBe(404)
  },
)

test(
  "a workload waits for its ServiceAccount",
  { workloads: true, objects: [workload("ReplicaSet", { serviceAccountName: "bot" })] },
  function* () {
    expect(names(yield* get(`${core}/pods`))).toEqual([])
    yield* send("POST", `${core}/serviceaccounts`, { metadata: { name: "bot" } })
    yield* TestClock.adjust(0)
    expect(names(yield* get(`${core}/pods`))).toHaveLength(1)
  },
)

test(
  "comes to rest under a quota when the name of a set's Pod is taken",
  { workloads: true, objects: [pod("a-0"), workload("StatefulSet"), quota({ spec: { hard: { pods: "5" } } })] },
  function* () {
    expect((yield* get(`${core}/resourcequotas/q`)).status.used).toEqual({ pods: "1" })
  },
)

const claimMetadata = {
  finalizers: ["example.com/keep"],
  ownerReferences: [{ apiVersion: "v1", kind: "ConfigMap", name: "owner", uid: "u" }],
}
const claimSpec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } }
const volumeClaimTemplates = [{ metadata: { name: "data", ...claimMetadata }, spec: claimSpec }]
const owner = { apiVersion: "v1", kind: "ConfigMap", metadata: { name: "owner", uid: "u" } }

test(
  "a claim has the metadata of its template",
  { workloads: true, objects: [owner, workload("StatefulSet", {}, { volumeClaimTemplates })] },
  function* () {
    expect((yield* get(`${core}/persistentvolumeclaims/data-a-0`)).metadata).toMatchObject({
      ownerReferences: claimMetadata.ownerReferences,
      finalizers: ["example.com/keep", "kubernetes.io/pvc-protection"],
    })
  },
)

const annotations = { "kubeverb.dev/usage-cpu": "0.25", "kubeverb.dev/usage-cpu.b": "1" }

test(
  "metrics are what running Pods request, or what annotations say",
  {
    workloads: true,
    objects: [pod("plain"), pod("busy", { annotations, labels }), pod("waiting")],
    pods: { waiting: { outcome: "Pending" } },
  },
  function* () {
    const pods = `${metrics}/namespaces/default/pods`
    expect(names(yield* get(pods))).toEqual(["busy", "plain"])
    expect(names(yield* get(`${metrics}/pods?labelSelector=app=a`))).toEqual(["busy"])
    expect((yield* get(`${pods}/busy`)).containers).toEqual([
      { name: "a", usage: { cpu: "250m", memory: "1Gi" } },
      { name: "b", usage: { cpu: "1", memory: "0" } },
    ])
    expect((yield* get(`${metrics}/nodes/mock-node`)).usage).toEqual({ cpu: "1350m", memory: "2Gi" })
    const annotate = (memory: string) =>
      patch("merge", "/api/v1/nodes/mock-node", { metadata: { annotations: { "kubeverb.dev/usage-memory": memory } } })
    yield* annotate("60Gi")
    expect((yield* get(`${metrics}/nodes`)).items[0].usage.memory).toBe("60Gi")
    yield* annotate("lots")
    expect((yield* get(`${metrics}/nodes`)).message).toContain('must be a quantity, but is "lots"')
    expect((yield* send("GET", `${pods}/waiting`)).code).toBe(404)
    expect((yield* send("DELETE", `${pods}/busy`)).code).toBe(405)
  },
)
