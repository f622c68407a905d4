import { hash } from "node:crypto"
import { Crd } from "@kubeverb/crd"
import { create } from "@kubeverb/crud"
import { ConfigMap, Namespace, Pod } from "@kubeverb/kinds"
import { patchStatus } from "@kubeverb/patch-status"
import { Effect, Schema } from "effect"

export const Site = Crd.make({
  group: "bench.example.com",
  version: "v1",
  kind: "Site",
  plural: "sites",
  scope: "Namespaced",
  spec: Schema.Struct({ page: Schema.String }),
  status: Schema.Struct({ conditions: Crd.Conditions }),
})

const inParallel = { concurrency: 16, discard: true } as const

/** Fills a new namespace with Sites that show one page, and returns its name. */
export const seedSites = Effect.fnUntraced(function* (count: number) {
  yield* Crd.install(Site)
  const { name: namespace } = (yield* create(Namespace, { metadata: { generateName: "sites-" } })).metadata
  yield* create(ConfigMap, { metadata: { name: "page", namespace }, data: { text: "open" } })
  const site = (index: number) =>
    create(Site, { metadata: { name: `site-${index}`, namespace }, spec: { page: "page" } })
  yield* Effect.forEach(Array(count).keys(), site, inParallel)
  return namespace
})

const digest = (text: string, length = 64) => hash("sha256", text).slice(0, length)

/** As a ReplicaSet's, after admission and scheduling. Workloads differ in their containers, settings and resources. */
const podOf = (workload: number, index: number) => {
  const app = `service-${workload}`
  const labels = { app, team: `team-${workload % 7}`, "pod-template-hash": digest(app, 10) }
  const name = `${app}-${labels["pod-template-hash"]}`
  const token = `kube-api-access-${digest(`token ${index}`, 5)}`
  const containers = ["main", "metrics", "proxy"].slice(0, 1 + (workload % 3)).map((container, position) => ({
    name: container,
    image: `images.example.com/${app}/${container}:1.${workload}.0`,
    args: [`--name=${app}`, `--listen=:${8000 + position}`],
    env: Array.from({ length: 4 + (workload % 17) }, (_, at) => ({
      name: `SERVICE_${workload}_SETTING_${at}`,
      value: digest(`${app} ${container} ${at}`, 20),
    })),
    ports: [{ name: container, containerPort: 8000 + position }],
    resources: { requests: { cpu: `${50 + workload * 10}m`, memory: `${64 + workload * 8}Mi` } },
    readinessProbe: { httpGet: { path: `/${app}/ready`, port: container } },
    volumeMounts: [{ name: token, mountPath: "/var/run/secrets/kubernetes.io/serviceaccount", readOnly: true }],
  }))
  const owner = { apiVersion: "apps/v1", kind: "ReplicaSet", name, uid: digest(name, 36), controller: true }
  const volumes = [{ name: token, projected: { sources: [{ serviceAccountToken: { path: "token" } }] } }]
  return {
    metadata: { generateName: `${name}-`, labels, ownerReferences: [owner] },
    spec: { serviceAccountName: app, nodeName: `node-${index % 199}`, containers, volumes },
  }
}

/** As a kubelet's, with addresses, times and ids of the Pod's own. */
const statusOf = ({ spec }: ReturnType<typeof podOf>, index: number) => {
  const at = (seconds: number) => new Date((1.7e9 + index * 61 + seconds) * 1000).toISOString().replace(".000", "")
  const podIP = `10.1.${index >> 8}.${index & 255}`
  const hostIP = `10.0.0.${1 + (index % 199)}`
  const conditions = ["PodScheduled", "Initialized", "PodReadyToStartContainers", "ContainersReady", "Ready"]
  return {
    phase: "Running" as const,
    startTime: at(0),
    hostIP,
    hostIPs: [{ ip: hostIP }],
    podIP,
    podIPs: [{ ip: podIP }],
    conditions: conditions.map((type, step) => ({ type, status: "True", lastTransitionTime: at(step) })),
    containerStatuses: spec.containers.map(({ name, image, volumeMounts }) => ({
      name,
      image,
      imageID: `${image}@sha256:${digest(image)}`,
      containerID: `containerd://${digest(`${index} ${name}`)}`,
      ready: true,
      started: true,
      restartCount: index % 3,
      state: { running: { startedAt: at(3) } },
      volumeMounts,
    })),
  }
}

/** Fills a new namespace with the running Pods of 50 workloads. */
export const seedWorkloads = Effect.fnUntraced(function* (namespace: string, count: number) {
  yield* create(Namespace, { metadata: { name: namespace } })
  const one = Effect.fnUntraced(function* (index: number) {
    const pod = podOf(index % 50, index)
    const { metadata } = yield* create(Pod, pod, { namespace, fieldManager: "kube-controller-manager" })
    const running = { metadata: { name: metadata.name }, status: statusOf(pod, index) }
    yield* patchStatus(Pod, running, { namespace, fieldManager: "kubelet" })
  })
  yield* Effect.forEach(Array(count).keys(), one, inParallel)
})
