import { expect } from "@effect/vitest"
import { apply } from "@kubeverb/apply"
import { get, list, remove } from "@kubeverb/crud"
import {
  ConfigMap,
  CronJob,
  Deployment,
  Ingress,
  Job,
  NetworkPolicy,
  PersistentVolumeClaim,
  Secret,
  Service,
  StatefulSet,
} from "@kubeverb/kinds"
import { onCluster } from "@kubeverb/test/cluster"
import { ensure, Policy } from "@kubeverb/workload"
import { Effect, Result } from "effect"

const web = (container = {}, more = {}) => ({
  name: "web",
  schedule: "@daily",
  containers: [{ name: "app", image: "web:1", ...container }],
  ...more,
})
const templateOf = ({ spec }) => (spec.jobTemplate?.spec ?? spec).template
const names = (kind) => Effect.map(list(kind), (objects) => objects.map(({ metadata }) => metadata.name))

for (const kind of [Deployment, StatefulSet, Job, CronJob]) {
  onCluster(`makes a ${kind.kind} with all that it uses, and changes nothing the second time`, function* () {
    const settings = yield* apply(ConfigMap, { metadata: { name: `web.${"long".repeat(20)}` }, data: { a: "1" } })
    const dotted = yield* Effect.forEach(["a.b", "a-b"], (name) =>
      apply(Secret, { metadata: { name }, stringData: { k: "v" } }),
    )
    const spec = { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } }
    const claim = yield* apply(PersistentVolumeClaim, { metadata: { name: "data" }, spec })
    const description = web(
      {
        env: { MODE: "fast", KEY: { from: dotted[0], key: "k" } },
        envFrom: [settings],
        mounts: { "/etc/web": settings, "/a": dotted[0], "/b": { from: dotted[1], readOnly: true }, "/data": claim },
        ports: [8080, { name: "dns", containerPort: 53, protocol: "UDP" }],
      },
      {
        labels: { team: "shop" },
        initContainers: [{ name: "init", image: "init:1" }],
        ingress: { host: "shop.example.com", tlsSecret: "tls", className: "nginx" },
      },
    )
    const first = yield* ensure(kind, description)
    expect(templateOf(first.workload).spec.volumes).toHaveLength(4)
    expect(first.service.metadata.ownerReferences).toMatchObject([
      { kind: kind.kind, uid: first.workload.metadata.uid },
    ])
    const inside = `web.${first.workload.metadata.namespace}.svc`
    expect(first.endpoints.map(({ address, port }) => `${address}:${port}`)).toEqual([
      `${inside}:8080`,
      `${inside}:53`,
      "shop.example.com:443",
    ])
    expect(yield* ensure(kind, description)).toEqual(first)
    expect(yield* ensure(kind, description, { existing: first.workload, fieldManager: "kubeverb" })).toEqual(first)
  })
}

/** A workload that another tool made. */
const theirs = (kind) => {
  const labels = { app: "legacy" }
  const batch = kind.apiVersion === "batch/v1"
  const containers = [{ name: "app", image: "legacy:1", env: [{ name: "THEIRS", value: "1" }] }]
  const template = { metadata: { labels }, spec: { containers, restartPolicy: batch ? "OnFailure" : "Always" } }
  const pods = batch ? { template } : { template, replicas: 3, selector: { matchLabels: labels } }
  const spec = kind === CronJob ? { schedule: "@hourly", jobTemplate: { spec: pods } } : pods
  return apply(kind, { metadata: { name: "legacy" }, spec }, { fieldManager: "helm" })
}

for (const kind of [Deployment, StatefulSet, CronJob]) {
  onCluster(`adds to an existing ${kind.kind}, and takes back only what it added`, function* () {
    const existing = yield* theirs(kind)
    const add = (name: string, containers) => ensure(Job, { name, containers }, { existing, fieldManager: name })
    const config = (name: string) => ({ kind: "ConfigMap", metadata: { name }, data: { name } })
    yield* add("logs", [{ name: "app", env: { OURS: "2" }, envFrom: [config("logs")] }])
    const { workload, service } = yield* add("metrics", [
      { name: "exporter", image: "exporter:1", ports: [9090], mounts: { "/etc/m": config("metrics") } },
    ])
    expect(templateOf(workload).spec.containers).toMatchObject([
      { name: "app", image: "legacy:1", env: [{ name: "THEIRS" }, { name: "OURS" }] },
      { name: "exporter" },
    ])
    expect(service).toMatchObject({ metadata: { name: "metrics" }, spec: { selector: { app: "legacy" } } })

    yield* add("logs", [])
    expect((yield* add("metrics", [])).workload.spec).toEqual(existing.spec)
    expect(yield* names(Service)).toEqual([])
  })
}

onCluster(
  "an existing workload needs a manager's name, keeps others' values, and is not made again once gone",
  function* () {
    const existing = yield* theirs(Deployment)
    const description = { name: "mine", containers: [{ name: "app", image: "mine:1" }] }
    const failure = (options) =>
      Effect.map(Effect.flip(ensure(Deployment, description, options)), ({ reason }) => reason)
    expect(yield* failure({ existing })).toEqual({ _tag: "InvalidInput", path: "fieldManager" })
    expect((yield* failure({ existing, fieldManager: "mine" }))._tag).toBe("ApplyConflict")
    yield* remove(Deployment, "legacy")
    expect((yield* failure({ existing, fieldManager: "mine" }))._tag).toBe("NotFound")
  },
)

onCluster("a change of content rolls the pods, and a change of metadata does not", function* () {
  const secret = (password: string) => ({ kind: "Secret", metadata: { name: "db" }, stringData: { password } })
  const generation = (from) =>
    Effect.map(ensure(Deployment, web({ envFrom: [from] })), ({ workload }) => workload.metadata.generation)
  expect(yield* generation(yield* apply(Secret, secret("é")))).toBe(1)
  expect(
    yield* generation(yield* apply(Secret, { ...secret("é"), metadata: { name: "db", labels: { a: "b" } } })),
  ).toBe(1)
  expect(yield* generation(yield* apply(Secret, secret("b")))).toBe(2)
})

onCluster("a changed Job is refused, or recreated if the new one is valid", function* () {
  const { uid } = (yield* ensure(Job, web())).workload.metadata
  const changed = web({ image: "web:2" })
  expect((yield* Effect.flip(ensure(Job, changed))).reason).toEqual({ _tag: "JobChanged", fields: ["spec.template"] })
  expect((yield* Effect.flip(ensure(Job, web({ name: "Not Valid" }), { recreate: true }))).reason._tag).toBe("Invalid")
  yield* ensure(Job, changed, { recreate: true, dryRun: true })
  yield* ensure(Job, web({}, { job: { parallelism: 2 } }), { recreate: true })
  expect((yield* get(Job, "web")).metadata.uid).toBe(uid)

  const { workload } = yield* ensure(Job, changed, { recreate: true })
  expect(workload.metadata.uid).not.toBe(uid)
  expect(templateOf(workload).spec.containers[0].image).toBe("web:2")
})

onCluster("another's Job takes what can change, and is never recreated", function* () {
  const existing = yield* theirs(Job)
  const options = { existing, fieldManager: "mine", recreate: true }
  const { workload } = yield* ensure(Job, { name: "mine", containers: [], job: { activeDeadlineSeconds: 9 } }, options)
  expect(workload.spec).toEqual({ ...existing.spec, activeDeadlineSeconds: 9 })
  const error = yield* Effect.flip(
    ensure(Job, { name: "mine", containers: [{ name: "more", image: "more:1" }] }, options),
  )
  expect(error.reason._tag).toBe("JobChanged")
  expect((yield* get(Job, "legacy")).metadata.uid).toBe(existing.metadata.uid)
})

onCluster("removes its Ingress and Service when they leave the description, but not in a dry run", function* () {
  const exposed = web({ ports: [80] }, { ingress: { host: "shop.example.com" } })
  const stored = Effect.all([names(Deployment), names(Service), names(Ingress)])
  yield* ensure(Deployment, exposed, { dryRun: true })
  expect(yield* stored).toEqual([[], [], []])
  yield* ensure(Deployment, exposed)
  yield* ensure(Deployment, web(), { dryRun: true })
  yield* ensure(Job, web())
  expect(yield* stored).toEqual([["web"], ["web"], ["web"]])
  yield* ensure(Deployment, web({ ports: [80] }))
  expect(yield* stored).toEqual([["web"], ["web"], []])
  yield* ensure(Deployment, web())
  expect(yield* stored).toEqual([["web"], [], []])
})

onCluster("leaves another's Service alone, even one with its label", function* () {
  const metadata = { name: "web", labels: { "kubeverb/deployment": "web" } }
  const service = yield* apply(
    Service,
    { metadata, spec: { ports: [{ name: "theirs", port: 81 }] } },
    { fieldManager: "helm" },
  )
  expect((yield* Effect.flip(ensure(Deployment, web({ ports: [80] })))).reason._tag).toBe("NameTaken")
  expect(yield* names(Deployment)).toEqual([])
  yield* ensure(Deployment, web())
  expect(yield* get(Service, "web")).toEqual(service)
})

onCluster("the server stores each policy as it was built", function* () {
  const { service, endpoints } = yield* ensure(StatefulSet, web({ ports: [{ containerPort: 8080, servicePort: 80 }] }))
  const named = { ...service, spec: { ...service.spec, ports: [{ port: 80, targetPort: "http" }] } }
  const peers = [
    ...endpoints,
    named,
    "10.0.0.0/8",
    { address: "2001:DB8::1", port: 443 },
    { address: "::1", protocol: "SCTP" },
  ]
  const policies = [
    Policy.isolate(),
    Policy.allowDns(),
    Policy.allowEgress({ name: "out", pods: service.spec.selector, to: peers }),
    Policy.allowIngress({ name: "in", pods: "all", from: peers }),
    Policy.allowIngress({ name: "none", pods: "all", from: [] }),
  ]
  for (const policy of policies.map(Result.getOrThrow))
    expect((yield* apply(NetworkPolicy, policy)).spec).toEqual(policy.spec)
})
