// What the default mock does beyond a bare API server. The judge is a control plane with its controller manager.
import { expect, layer } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { create, getOption, ownerReference, Patch, patch, remove } from "@kubeverb/crud"
import * as K from "@kubeverb/kinds"
import { controlPlane, unique } from "@kubeverb/test/cluster"
import { ControlPlane } from "@kubeverb/testing"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Layer, Option, Schedule } from "effect"
import { patch as patchPath, send } from "./engine/http.ts"

const cluster: Layer.Layer<Transport, unknown> = controlPlane
  ? ControlPlane.layer({ controllerManager: true, apiServerFlags: ["--enable-admission-plugins=ServiceAccount"] })
  : Mock.layer()

/** A real cluster gets there in time. The mock is there as soon as the write has returned. */
const soon = (check) =>
  Effect.retry(Effect.sandbox(check), { times: controlPlane ? 300 : 0, schedule: Schedule.spaced(100) })
const becomes = (kind, name: string, expected: object | undefined) =>
  soon(
    Effect.map(getOption(kind, name), (found) =>
      expected ? expect(Option.getOrUndefined(found)).toMatchObject(expected) : expect(found).toEqual(Option.none()),
    ),
  )

const labels = { app: "web" }
const pod = (name: string, spec = {}, container = {}, metadata = {}) =>
  create(K.Pod, {
    metadata: { name, labels, ...metadata },
    spec: { containers: [{ name: "app", image: "app", ...container }], ...spec },
  })
const podPath = (name: string) => Transport.useSync(({ namespace }) => `/api/v1/namespaces/${namespace}/pods/${name}`)
const setStatus = (name: string, status: object) =>
  Effect.flatMap(podPath(name), (path) => patchPath("merge", `${path}/status`, { status }))
const ready = { phase: "Running", conditions: [{ type: "Ready", status: "True" }] }
const evict = (name: string) =>
  Effect.flatMap(podPath(name), (path) =>
    send("POST", `${path}/eviction`, { apiVersion: "policy/v1", kind: "Eviction", metadata: { name } }),
  )

layer(cluster, { excludeTestServices: true, timeout: "3 minutes" })("a cluster with its controllers", (it) => {
  const test = (name: string, body: () => Generator<any, void, any>) =>
    it.effect(name, () =>
      Effect.gen(function* () {
        const namespace = unique("test")
        yield* create(K.Namespace, { metadata: { name: namespace } })
        const inNamespace = Effect.provideService(Transport, { ...(yield* Transport), namespace })
        if (controlPlane) yield* inNamespace(becomes(K.ServiceAccount, "default", {}))
        yield* inNamespace(Effect.gen(body)) as Effect.Effect<void>
      }),
    )

  test("collects garbage, and removes a deleted namespace", function* () {
    const owner = yield* create(K.ConfigMap, { metadata: { name: "owner" } })
    yield* create(K.Secret, { metadata: { name: "child", ownerReferences: [ownerReference(K.ConfigMap, owner)] } })
    yield* remove(K.ConfigMap, "owner")
    yield* becomes(K.Secret, "child", undefined)
    yield* remove(K.Namespace, owner.metadata.namespace)
    yield* becomes(K.Namespace, owner.metadata.namespace, undefined)
  })

  test("a Pod needs its ServiceAccount, and takes its settings", function* () {
    expect((yield* Effect.flip(pod("a", { serviceAccountName: "bot" }))).message).toMatch(
      /pods "a" is forbidden: error looking up service account test-\w+\/bot: serviceaccount "bot" not found/,
    )
    const settings = { automountServiceAccountToken: false, imagePullSecrets: [{ name: "registry" }] }
    yield* create(K.ServiceAccount, { metadata: { name: "bot" }, ...settings })
    const { spec } = yield* pod("a", { serviceAccountName: "bot" })
    expect([spec.volumes, spec.imagePullSecrets]).toEqual([undefined, [{ name: "registry" }]])
  })

  test("a Pod gets the account default, and its token", function* () {
    const { spec } = yield* pod("a")
    const name = expect.stringMatching(/^kube-api-access-\w{5}$/)
    expect(spec).toMatchObject({ serviceAccountName: "default", serviceAccount: "default" })
    expect(spec.containers[0].volumeMounts).toEqual([
      { name, readOnly: true, mountPath: "/var/run/secrets/kubernetes.io/serviceaccount" },
    ])
    const fieldRef = { apiVersion: "v1", fieldPath: "metadata.namespace" }
    const sources = [
      { serviceAccountToken: { expirationSeconds: 3607, path: "token" } },
      { configMap: { name: "kube-root-ca.crt", items: [{ key: "ca.crt", path: "ca.crt" }] } },
      { downwardAPI: { items: [{ path: "namespace", fieldRef }] } },
    ]
    expect(spec.volumes).toEqual([{ name, projected: { defaultMode: 420, sources } }])
  })

  test("a quota counts what is there, and gives back what ends or goes", function* () {
    const requests = { resources: { requests: { memory: "512Mi" } } }
    yield* pod("a", {}, requests)
    const hard = { pods: "2", "count/pods": "9", "requests.memory": "2Gi", "count/jobs.batch": "0", secrets: "1" }
    yield* create(K.ResourceQuota, { metadata: { name: "q" }, spec: { hard } })
    const uses = (used: object) => becomes(K.ResourceQuota, "q", { status: { hard, used } })
    yield* uses({ pods: "1", "count/pods": "1", "requests.memory": "512Mi", "count/jobs.batch": "0", secrets: "0" })
    yield* pod("b", {}, requests)
    yield* uses({ pods: "2", "requests.memory": "1Gi" })
    expect((yield* Effect.flip(pod("c", {}, requests))).message).toContain("exceeded quota: q, requested: pods=1")
    yield* setStatus("a", { phase: "Succeeded" })
    yield* uses({ pods: "1", "count/pods": "2", "requests.memory": "512Mi" })
    yield* remove(K.Pod, "b")
    yield* uses({ pods: "0", "count/pods": "1", "requests.memory": "0" })
    yield* patch(K.ResourceQuota, "q", Patch.merge({ spec: { hard: { pods: "0" } } }))
    yield* becomes(K.ResourceQuota, "q", { status: { hard: { pods: "0" } } })
  })

  test("a quota counts only what is in its scopes", function* () {
    yield* Effect.all([pod("a"), pod("b", { activeDeadlineSeconds: 600 })])
    yield* create(K.ResourceQuota, { metadata: { name: "q" }, spec: { hard: { pods: "5" }, scopes: ["Terminating"] } })
    yield* becomes(K.ResourceQuota, "q", { status: { used: { pods: "1" } } })
  })

  test("a disruption budget allows an eviction again once another Pod is ready", function* () {
    const spec = { minAvailable: 1, selector: { matchLabels: labels } }
    yield* create(K.PodDisruptionBudget, { metadata: { name: "web" }, spec })
    const allows = (disruptionsAllowed: number, currentHealthy: number, reason: string) =>
      becomes(K.PodDisruptionBudget, "web", {
        status: { disruptionsAllowed, currentHealthy, desiredHealthy: 1, conditions: [{ reason }] },
      })
    for (const name of ["a", "b"]) yield* Effect.andThen(pod(name), setStatus(name, ready))
    yield* allows(1, 2, "SufficientPods")
    expect((yield* evict("a")).code).toBe(201)
    yield* allows(0, 1, "InsufficientPods")
    expect((yield* evict("b")).code).toBe(429)
    yield* Effect.andThen(pod("c"), setStatus("c", ready))
    yield* allows(1, 2, "SufficientPods")
    expect((yield* evict("b")).code).toBe(201)
  })

  test("a budget's percentage is of its workload's scale", function* () {
    const selector = { matchLabels: labels }
    // No Pod of this template is admitted, so the set has only the one that is made here.
    const template = {
      metadata: { labels },
      spec: { serviceAccountName: "none", containers: [{ name: "a", image: "a" }] },
    }
    const set = yield* create(K.ReplicaSet, { metadata: { name: "web" }, spec: { replicas: 5, selector, template } })
    yield* pod("a", {}, {}, { ownerReferences: [{ ...ownerReference(K.ReplicaSet, set), controller: true }] })
    yield* create(K.PodDisruptionBudget, { metadata: { name: "web" }, spec: { maxUnavailable: "30%", selector } })
    yield* becomes(K.PodDisruptionBudget, "web", { status: { expectedPods: 5, desiredHealthy: 3, currentHealthy: 0 } })
  })
})
