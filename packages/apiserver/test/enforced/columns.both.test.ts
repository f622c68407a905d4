import { expect } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { onCluster } from "@kubeverb/test/cluster"
import { patch, send } from "../engine/http.ts"
import { app, ok, stable } from "./transcript.ts"

const labels = { app: "a", tier: "b" }
const template = (restartPolicy?: string) => ({
  metadata: { labels },
  spec: { containers: [app, { name: "b", image: "b:2" }], restartPolicy },
})
const workload = { selector: { matchLabels: labels }, template: template() }
const replicas = { replicas: 3, readyReplicas: 2, availableReplicas: 1 }
const container = (state: object, more = {}) => ({ ...app, imageID: "", ready: false, restartCount: 0, state, ...more })
const init = {
  containers: [app],
  initContainers: [
    { ...app, name: "init" },
    { ...app, name: "side", restartPolicy: "Always" },
  ],
}
const storage = { accessModes: ["ReadOnlyMany", "ReadWriteOnce"], storageClassName: "fast" }
const balancer = { loadBalancer: { ingress: [{ ip: "192.0.2.1" }, { hostname: "a.example.com" }] } }
const binding = {
  roleRef: { kind: "ClusterRole", name: "nothing" },
  subjects: [
    { kind: "User", name: "a" },
    { kind: "ServiceAccount", name: "b", namespace: "c" },
  ],
}
const cpu = { type: "Resource", resource: { name: "cpu", target: { type: "Utilization", averageUtilization: 50 } } }
const queue = {
  type: "External",
  external: { metric: { name: "q" }, target: { type: "AverageValue", averageValue: "3" } },
}
const addresses = [1, 2, 3, 4].map((host) => `192.0.2.${host}`)
const past = "2001-01-01T00:00:00Z"

/** A collection, with `*` for a namespace; an object; and its status. */
const samples: Array<[string, object, object?]> = [
  [
    "v1/*/pods",
    { spec: { containers: [app], schedulingGates: [{ name: "g" }], readinessGates: [{ conditionType: "a" }] } },
  ],
  [
    "v1/*/pods",
    { spec: { containers: [app], nodeName: "n" } },
    { phase: "Running", podIP: "192.0.2.1", containerStatuses: [container({ running: {} }, { ready: true })] },
  ],
  [
    "v1/*/pods",
    { spec: { containers: [app] } },
    {
      containerStatuses: [
        container(
          { waiting: { reason: "CrashLoopBackOff" } },
          { restartCount: 2, lastState: { terminated: { exitCode: 1, finishedAt: past } } },
        ),
      ],
    },
  ],
  ["v1/*/pods", { spec: { containers: [app] } }, { containerStatuses: [container({ terminated: { exitCode: 3 } })] }],
  [
    "v1/*/pods",
    { spec: init },
    {
      initContainerStatuses: [
        container({ terminated: { exitCode: 0 } }, { name: "init" }),
        container({ running: {} }, { name: "side" }),
      ],
    },
  ],
  ["apps/v1/*/deployments", { spec: workload }, { ...replicas, updatedReplicas: 3 }],
  ["apps/v1/*/replicasets", { spec: workload }, replicas],
  ["apps/v1/*/statefulsets", { spec: workload }, replicas],
  ["apps/v1/*/daemonsets", { spec: workload }, { desiredNumberScheduled: 2, numberReady: 1 }],
  ["v1/*/replicationcontrollers", { spec: { template: template() } }, replicas],
  [
    "batch/v1/*/jobs",
    { spec: { parallelism: 2, manualSelector: true, ...workload, template: template("Never") } },
    { startTime: past, succeeded: 1 },
  ],
  [
    "batch/v1/*/cronjobs",
    { spec: { schedule: "@daily", jobTemplate: { spec: { template: template("Never") } } } },
    { lastScheduleTime: past },
  ],
  [
    "autoscaling/v2/*/horizontalpodautoscalers",
    {
      spec: {
        scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "a" },
        maxReplicas: 3,
        metrics: [cpu, queue, cpu],
      },
    },
  ],
  [
    "autoscaling/v1/*/horizontalpodautoscalers",
    {
      spec: {
        scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "a" },
        maxReplicas: 3,
        targetCPUUtilizationPercentage: 70,
      },
    },
  ],
  ["policy/v1/*/poddisruptionbudgets", { spec: { minAvailable: "50%" } }],
  ["v1/*/services", { spec: { clusterIP: "None", selector: labels, ports: [{ port: 80 }] } }],
  ["v1/*/services", { spec: { type: "ExternalName", externalName: "example.com" } }],
  ["v1/*/endpoints", { subsets: [{ addresses: addresses.map((ip) => ({ ip })), ports: [{ port: 80 }] }] }],
  ["discovery.k8s.io/v1/*/endpointslices", { addressType: "IPv4", endpoints: [{ addresses }] }],
  ["networking.k8s.io/v1/*/ingresses", { spec: { rules: [{ host: "a.example.com" }], tls: [{}] } }, balancer],
  ["networking.k8s.io/v1/ingressclasses", { spec: { controller: "example.com/a" } }],
  ["networking.k8s.io/v1/*/networkpolicies", {}],
  [
    "v1/*/persistentvolumeclaims",
    { spec: { ...storage, volumeName: "v", resources: { requests: { storage: "1Gi" } } } },
    { accessModes: storage.accessModes, capacity: { storage: "2Gi" } },
  ],
  [
    "v1/persistentvolumes",
    {
      spec: {
        ...storage,
        capacity: { storage: "1Gi" },
        hostPath: { path: "/a" },
        claimRef: { namespace: "a", name: "b" },
      },
    },
  ],
  ["storage.k8s.io/v1/storageclasses", { provisioner: "example.com/a" }],
  ["v1/*/configmaps", { data: { a: "b" }, binaryData: { c: "" } }],
  ["v1/*/secrets", { stringData: { a: "b" } }],
  ["v1/*/serviceaccounts", {}],
  ["v1/*/resourcequotas", {}, { hard: { cpu: "1", pods: "2", "limits.cpu": "2" }, used: { pods: "1" } }],
  ["v1/*/limitranges", { spec: { limits: [] } }],
  ["v1/namespaces", {}],
  [
    "v1/nodes",
    {
      spec: { unschedulable: true },
      status: {
        conditions: [{ type: "Ready", status: "True" }],
        addresses: [{ type: "InternalIP", address: "192.0.2.1" }],
      },
    },
  ],
  [
    "v1/*/events",
    {
      involvedObject: { kind: "Pod", name: "a", namespace: "NS" },
      reason: "R",
      message: " m ",
      type: "Normal",
      firstTimestamp: past,
      source: { component: "c", host: "h" },
    },
  ],
  ["coordination.k8s.io/v1/*/leases", { spec: { holderIdentity: "a" } }],
  ["scheduling.k8s.io/v1/priorityclasses", { value: 5 }],
  ["rbac.authorization.k8s.io/v1/*/roles", {}],
  ["rbac.authorization.k8s.io/v1/*/rolebindings", binding],
  ["admissionregistration.k8s.io/v1/validatingwebhookconfigurations", {}],
]

for (const [index, [collection, fields, status]] of samples.entries()) {
  onCluster(`the table of ${collection} (${index})`, function* () {
    const { namespace } = yield* Transport
    const path = `/${collection.startsWith("v1/") ? "api" : "apis"}/${collection.replace("*", `namespaces/${namespace}`)}`
    const object = {
      ...JSON.parse(JSON.stringify(fields).replace("NS", namespace)),
      metadata: { name: `${namespace}-a` },
    }
    const headers = { accept: "application/json;as=Table;g=meta.k8s.io;v=v1" }
    // Other tests list what the real server holds outside their namespaces, so nothing is stored there.
    let table = yield* ok(send("POST", collection.includes("*") ? path : `${path}?dryRun=All`, object, headers))
    if (status) {
      yield* ok(patch("merge", `${path}/${namespace}-a/status`, { status }))
      table = yield* ok(send("GET", `${path}/${namespace}-a`, undefined, headers))
    }
    const row = table.columnDefinitions.map(({ name, type, priority }, column) => {
      const cell = JSON.stringify(table.rows[0].cells[column])
        .replace(/^"\d+s"$/, "seconds")
        .replace(/\b\d\dy\b|<invalid>/, "years")
      return `${name} (${type}${priority ? ", wide" : ""}): ${cell}`
    })
    expect(yield* stable(row)).toMatchSnapshot()
  })
}
