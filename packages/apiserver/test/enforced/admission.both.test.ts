import { expect } from "@effect/vitest"
import { Transport } from "@kubeverb/core"
import { onCluster } from "@kubeverb/test/cluster"
import { Effect } from "effect"
import { get, patch, send } from "../engine/http.ts"
import { app, ok, podOf, transcript, until } from "./transcript.ts"

const labelled = (labels: object) => ({
  labels: Object.fromEntries(
    Object.entries(labels).map(([key, value]) => [`pod-security.kubernetes.io/${key}`, value]),
  ),
})

/** A new namespace, since a real server reads the labels of one that it knows from a cache. */
const namespaceWith = Effect.fnUntraced(function* (labels: object) {
  const name = `${(yield* Transport).namespace}-more`
  yield* ok(send("POST", "/api/v1/namespaces", { metadata: { name, ...labelled(labels) } }))
  return `/api/v1/namespaces/${name}`
})

const secured = (securityContext: object, name = "app") => ({ ...app, name, securityContext })
const tight = {
  runAsNonRoot: true,
  allowPrivilegeEscalation: false,
  capabilities: { drop: ["ALL"] },
  seccompProfile: { type: "RuntimeDefault" },
}
const unconfined = { type: "Unconfined" }
const probe = (host: string) => ({ tcpSocket: { host, port: 1 } })

const pods = {
  plain: podOf(),
  tight: podOf({ containers: [secured(tight)] }),
  "tight as a whole": podOf({
    securityContext: { runAsNonRoot: true, seccompProfile: tight.seccompProfile },
    containers: [
      secured({ allowPrivilegeEscalation: false, capabilities: { drop: ["ALL"], add: ["NET_BIND_SERVICE"] } }),
    ],
  }),
  host: podOf({
    hostNetwork: true,
    hostPID: true,
    hostIPC: true,
    containers: [{ ...secured(tight), ports: [{ containerPort: 80 }, { containerPort: 443 }] }],
  }),
  volumes: podOf({
    containers: [secured(tight)],
    volumes: [
      { name: "a", hostPath: { path: "/" } },
      { name: "b", nfs: { server: "s", path: "/" } },
      { name: "c", hostPath: { path: "/" } },
      { name: "d" },
    ],
  }),
  several: podOf({
    initContainers: [secured({ privileged: true, capabilities: { add: ["SYS_TIME", "CHOWN"] } }, "init")],
    containers: [secured({ privileged: true, capabilities: { add: ["NET_ADMIN"] } })],
  }),
  root: podOf({
    securityContext: { runAsNonRoot: false, runAsUser: 0 },
    containers: [secured({ ...tight, runAsNonRoot: false, runAsUser: 0 })],
  }),
  profiles: podOf({
    securityContext: { seccompProfile: unconfined, appArmorProfile: unconfined },
    containers: [secured({ ...tight, seccompProfile: unconfined })],
  }),
  annotation: podOf(
    { containers: [secured({ ...tight, appArmorProfile: unconfined })] },
    { annotations: { "container.apparmor.security.beta.kubernetes.io/app": "unconfined" } },
  ),
  seLinux: podOf({
    securityContext: { seLinuxOptions: { type: "container_engine_t", user: "u" } },
    containers: [secured({ ...tight, seLinuxOptions: { type: "spc_t", role: "r" } })],
  }),
  sysctls: podOf({
    containers: [secured(tight)],
    securityContext: {
      sysctls: ["kernel.msgmax", "net.ipv4.tcp_rmem", "net.ipv4.tcp_fin_timeout", "net.ipv4.tcp_syncookies"].map(
        (name) => ({ name, value: "1" }),
      ),
    },
  }),
  procMount: podOf({ hostUsers: false, containers: [secured({ ...tight, procMount: "Unmasked" })] }),
  probes: podOf({
    containers: [
      { ...secured(tight), livenessProbe: probe("b"), lifecycle: { preStop: { httpGet: { host: "a", port: 1 } } } },
    ],
  }),
  windows: podOf({
    os: { name: "windows" },
    hostNetwork: true,
    securityContext: { windowsOptions: { hostProcess: true } },
  }),
}

for (const [enforce, version] of [
  ["baseline", "latest"],
  ["restricted", "latest"],
  ["restricted", "v1.21"],
]) {
  onCluster(`Pod Security at ${enforce}:${version}`, function* () {
    const path = yield* namespaceWith({ enforce, "enforce-version": version })
    const requests = Object.entries(pods).map(([name, pod]) => [name, send("POST", `${path}/pods?dryRun=All`, pod)])
    expect(yield* transcript(Object.fromEntries(requests))).toMatchSnapshot()
  })
}

onCluster("Pod Security warns, and checks what changes", function* () {
  const path = yield* namespaceWith({ enforce: "baseline", warn: "restricted", "warn-version": "v1.7" })
  const level = (labels: object) => patch("merge", `${path}?dryRun=All`, { metadata: labelled(labels) })
  const debug = { spec: { ephemeralContainers: [secured({ privileged: true }, "debug")] } }
  const jobTemplate = { spec: { template: podOf({ restartPolicy: "Never", hostPID: true }) } }
  expect(
    yield* transcript({
      a: send("POST", `${path}/pods`, podOf()),
      b: send("POST", `${path}/pods`, podOf({}, { name: "b" })),
      c: send("POST", `${path}/pods`, podOf({ securityContext: { runAsNonRoot: true } }, { name: "c" })),
      labels: patch("merge", `${path}/pods/a`, { metadata: { labels: { a: "b" } } }),
      image: patch("strategic", `${path}/pods/a`, { spec: { containers: [{ ...app, image: "app:2" }] } }),
      debug: patch("strategic", `${path}/pods/a/ephemeralcontainers`, debug),
      cronJob: send("POST", `${path.replace("api/v1", "apis/batch/v1")}/cronjobs`, {
        metadata: { name: "a" },
        spec: { schedule: "@daily", jobTemplate },
      }),
      stricter: until(level({ enforce: "restricted" }), ({ warning = "" }) => warning.includes("c: ")),
      misspelt: level({ enforce: "Baseline", "audit-version": "1.30" }),
    }),
  ).toMatchSnapshot()
})

/** Makes a quota with the status that its controller would write, and waits until `probe` is refused for it. */
const quotaOf = Effect.fnUntraced(function* (hard: object, spec: object = {}, used = {}) {
  const path = `/api/v1/namespaces/${(yield* Transport).namespace}`
  const zeros = Object.fromEntries(Object.keys(hard).map((name) => [name, "0"]))
  yield* ok(send("POST", `${path}/resourcequotas`, { metadata: { name: "q" }, spec: { hard, ...spec } }))
  yield* ok(patch("merge", `${path}/resourcequotas/q/status`, { status: { hard, used: { ...zeros, ...used } } }))
  const none = { secrets: "0" }
  yield* ok(send("POST", `${path}/resourcequotas`, { metadata: { name: "last" }, spec: { hard: none } }))
  yield* ok(patch("merge", `${path}/resourcequotas/last/status`, { status: { hard: none, used: none } }))
  yield* until(send("POST", `${path}/secrets?dryRun=All`, { metadata: { name: "a" } }), ({ code }) => code === 403)
  return { path, used: Effect.map(get(`${path}/resourcequotas/q`), ({ status }) => status.used) }
})

const asking = (requests: object, limits?: object, name = "app") => ({ ...app, name, resources: { requests, limits } })

onCluster("a quota on what pods ask for", function* () {
  const { path, used } = yield* quotaOf({
    pods: "2",
    cpu: "1",
    "limits.memory": "1Gi",
    "requests.example.com/gpu": "1",
    "count/pods": "5",
  })
  const create = (name: string, spec: object, query = "") => send("POST", `${path}/pods${query}`, podOf(spec, { name }))
  const small = asking({ cpu: "300m" }, { memory: "256Mi" })
  const resize = (cpu: string) =>
    patch("strategic", `${path}/pods/a/resize`, { spec: { containers: [asking({ cpu })] } })
  expect(
    yield* transcript({
      unspecified: create("a", { containers: [app, asking({ cpu: "1" }, undefined, "b")] }),
      "too much": create("a", { containers: [asking({ cpu: "1500m" }, { memory: "2Gi", "example.com/gpu": 2 })] }),
      "a large init container": create("a", {
        containers: [small],
        initContainers: [asking({ cpu: "2" }, { memory: "1Mi" }, "init")],
      }),
      "dry run": create("a", { containers: [small] }, "?dryRun=All"),
      first: create("a", { containers: [small] }),
      second: create("b", { containers: [small] }),
      third: create("c", { containers: [small] }),
      "resize too far": resize("800m"),
      resize: resize("500m"),
    }),
  ).toMatchSnapshot()
  expect(yield* used).toMatchSnapshot()
})

onCluster("a quota with scopes", function* () {
  const scopeSelector = {
    matchExpressions: [{ scopeName: "PriorityClass", operator: "NotIn", values: ["system-node-critical"] }],
  }
  const { path } = yield* quotaOf({ pods: "0" }, { scopes: ["BestEffort", "NotTerminating"], scopeSelector })
  const create = (spec: object) => send("POST", `${path}/pods?dryRun=All`, podOf(spec))
  expect(
    yield* transcript({
      inside: create({}),
      terminating: create({ activeDeadlineSeconds: 1 }),
      burstable: create({ containers: [asking({ cpu: "1" })] }),
      critical: create({ priorityClassName: "system-node-critical" }),
    }),
  ).toMatchSnapshot()
})

onCluster("a quota on services, claims and counts", function* () {
  const fast = "fast.storageclass.storage.k8s.io/requests.storage"
  const hard = {
    "services.nodeports": "1",
    [fast]: "1Gi",
    "count/leases.coordination.k8s.io": "0",
    "count/events": "0",
    configmaps: "1",
  }
  const { path, used } = yield* quotaOf(hard, {}, { configmaps: null })
  const metadata = { name: "a" }
  const claim = (storageClassName: string) =>
    send("POST", `${path}/persistentvolumeclaims?dryRun=All`, {
      metadata,
      spec: { storageClassName, accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "2048Mi" } } },
    })
  expect(
    yield* transcript({
      service: send("POST", `${path}/services`, {
        metadata,
        spec: {
          ports: [
            { name: "a", port: 1 },
            { name: "b", port: 2 },
          ],
        },
      }),
      "node ports": patch("merge", `${path}/services/a`, { spec: { type: "NodePort" } }),
      fast: claim("fast"),
      slow: claim("slow"),
      lease: send("POST", `${path.replace("api/v1", "apis/coordination.k8s.io/v1")}/leases`, { metadata }),
      event: send("POST", `${path}/events`, { metadata, involvedObject: { namespace: path.split("/").at(-1) } }),
      "unknown usage": send("POST", `${path}/configmaps`, { metadata }),
    }),
  ).toMatchSnapshot()
  expect(yield* used).toMatchSnapshot()
})

onCluster("a quota counts whole bytes of storage, and takes a pod's empty resources for none", function* () {
  const { path, used } = yield* quotaOf({ "requests.storage": "2Gi", cpu: "1" })
  const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1.1Gi" } } }
  yield* ok(send("POST", `${path}/persistentvolumeclaims`, { metadata: { name: "a" }, spec }))
  expect(JSON.stringify(yield* used)).toContain('"requests.storage":"1181116007"')
  const { body } = yield* send("POST", `${path}/pods`, podOf({ resources: {} }))
  expect(body.message).toContain("must specify cpu for: app")
})
