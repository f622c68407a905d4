import { describe, expect, it } from "@effect/vitest"
import { CronJob, Deployment, Job, Pod, StatefulSet } from "@kubeverb/kinds"
import { Workload } from "@kubeverb/workload"
import { Result } from "effect"
import * as fc from "fast-check"

const settings = { kind: "ConfigMap", metadata: { name: "settings" }, data: { a: "1", b: "2" } }
const secret = { kind: "Secret", metadata: { name: "db", uid: "1f0c" }, stringData: { password: "hunter2" } }
const claim = { kind: "PersistentVolumeClaim", metadata: { name: "data" } }

const describeWith = (container = {}, more = {}) => ({
  name: "web",
  namespace: "shop",
  containers: [{ name: "app", image: "web:1", ...container }],
  ...more,
})
const build = (container?: object, more?: object, kind = Deployment) =>
  Result.getOrThrow(Workload.make(kind, describeWith(container, more)))
const template = (container?: object, more?: object) => build(container, more).workload.spec.template

it("puts one pod template where each kind has it, and gives each only its own fields", () => {
  const more = { replicas: 2, schedule: "@daily", job: { backoffLimit: 1 }, deployment: { minReadySeconds: 5 } }
  const specOf = (kind) => build({}, more, kind).workload.spec
  const pods = (kind: string, spec = {}) => ({
    metadata: { labels: { [`kubeverb/${kind}`]: "web" } },
    spec: { containers: [{ name: "app", image: "web:1" }], ...spec },
  })
  const selected = (kind: string) => ({
    replicas: 2,
    selector: { matchLabels: pods(kind).metadata.labels },
    template: pods(kind),
  })
  const job = (kind: string) => ({ backoffLimit: 1, template: pods(kind, { restartPolicy: "Never" }) })
  expect(specOf(Deployment)).toStrictEqual({ ...selected("deployment"), minReadySeconds: 5 })
  expect(specOf(StatefulSet)).toStrictEqual({ ...selected("statefulset"), serviceName: "web" })
  expect(specOf(Job)).toStrictEqual(job("job"))
  expect(specOf(CronJob)).toStrictEqual({ schedule: "@daily", jobTemplate: { spec: job("cronjob") } })
})

it("turns objects into references, with one volume each and none of their content", () => {
  const pod = template({
    env: {
      MODE: "",
      SKIPPED: undefined,
      PASSWORD: { from: secret, key: "password" },
      NODE: { fieldRef: { fieldPath: "spec.nodeName" } },
    },
    envFrom: [settings, { secretRef: { name: "other" }, prefix: "X_" }],
    mounts: {
      "/etc/web": settings,
      "/etc/a": { from: settings, subPath: "a" },
      "/run/db": secret,
      "/data": claim,
      "/tmp": { from: { name: "tmp", emptyDir: {} } },
    },
  })
  expect(pod.spec.containers[0]).toEqual({
    name: "app",
    image: "web:1",
    env: [
      { name: "MODE", value: "" },
      { name: "PASSWORD", valueFrom: { secretKeyRef: { name: "db", key: "password" } } },
      { name: "NODE", valueFrom: { fieldRef: { fieldPath: "spec.nodeName" } } },
    ],
    envFrom: [{ configMapRef: { name: "settings" } }, { secretRef: { name: "other" }, prefix: "X_" }],
    volumeMounts: [
      { name: "configmap-settings", mountPath: "/etc/web" },
      { name: "configmap-settings", mountPath: "/etc/a", subPath: "a" },
      { name: "secret-db", mountPath: "/run/db" },
      { name: "claim-data", mountPath: "/data" },
      { name: "tmp", mountPath: "/tmp" },
    ],
  })
  expect(pod.spec.volumes).toEqual([
    { name: "configmap-settings", configMap: { name: "settings" } },
    { name: "secret-db", secret: { secretName: "db" } },
    { name: "claim-data", persistentVolumeClaim: { claimName: "data" } },
    { name: "tmp", emptyDir: {} },
  ])
  expect(JSON.stringify(pod)).not.toMatch(/hunter2|aHVudGVyMg/)
})

it.each([
  (from) => ({ mounts: { "/a": from } }),
  (from) => ({ envFrom: [from] }),
  (from) => ({ env: { A: { from, key: "a" } } }),
])("the template changes with an object's content, and with nothing else of it (%#)", (use) => {
  const same = { ...settings, metadata: { name: "settings", resourceVersion: "7" }, data: { b: "2", a: "1" } }
  expect(template(use(same))).toEqual(template(use(settings)))
  expect(template(use({ ...settings, data: { a: "9", b: "2" } }))).not.toEqual(template(use(settings)))
})

describe("ports", () => {
  it("give a Service, an Ingress and endpoints", () => {
    const ports = [
      { name: "http", containerPort: 8080, servicePort: 80 },
      { containerPort: 53, protocol: "UDP" },
    ]
    const { service, ingress, endpoints } = build(
      { ports },
      { ingress: { host: "shop.example.com", tlsSecret: "tls" } },
    )
    expect(service.spec).toEqual({
      selector: { "kubeverb/deployment": "web" },
      ports: [
        { name: "http", port: 80, targetPort: 8080, protocol: "TCP" },
        { name: "udp-53", port: 53, targetPort: 53, protocol: "UDP" },
      ],
    })
    expect(ingress.spec.rules[0].http.paths[0].backend).toEqual({ service: { name: "web", port: { number: 80 } } })
    expect(endpoints).toEqual([
      { address: "web.shop.svc", port: 80, protocol: "TCP", service },
      { address: "web.shop.svc", port: 53, protocol: "UDP", service },
      { address: "shop.example.com", port: 443, protocol: "TCP" },
    ])
  })

  it("of a StatefulSet are reached on its pods, unless its Service has a type", () => {
    const container = { ports: [{ containerPort: 8080, servicePort: 80 }] }
    expect(build(container, {}, StatefulSet)).toMatchObject({
      service: { spec: { clusterIP: "None" } },
      endpoints: [{ port: 8080 }],
    })
    expect(build(container, { service: { type: "ClusterIP" } }, StatefulSet).endpoints[0].port).toBe(80)
  })

  it("give no Service if there are none, or if told so", () => {
    expect(Object.keys(build())).toEqual(["workload", "endpoints"])
    expect(Object.keys(build({ ports: [80] }, { service: false }))).toEqual(["workload", "endpoints"])
  })
})

it.each([
  ["containers[0].env.A", { env: { A: { from: secret, key: "toString" } } }, {}, /has no key "toString"/],
  ["containers[0].env.A", { env: { A: secret } }, {}, /name one of its keys/],
  ["containers[0].env.A", { env: { A: 80 } }, {}, /expected a string/],
  ["containers[0].env", { env: [{ name: "A", value: "a" }] }, {}, /expected an object/],
  ["containers[0].envFrom[0]", { envFrom: [claim] }, {}, /ConfigMap or Secret/],
  [
    'containers[0].mounts["/a"]',
    { mounts: { "/a": { ...secret, metadata: { name: "db", namespace: "bank" } } } },
    {},
    /"bank"/,
  ],
  [
    'containers[0].mounts["/a"]',
    { mounts: { "/a": claim } },
    { pod: { volumes: [{ name: "claim-data", emptyDir: {} }] } },
    /another volume/,
  ],
  ["containers[0].ports[0]", { ports: [65_536] }, {}, /65535/],
  ["containers", {}, { containers: [] }, /needs a container/],
  ["name", {}, { name: "a".repeat(64) }, /63/],
  ["ingress", {}, { ingress: { host: "a.example.com" } }, /port/],
  ["description", {}, { replica: 3 }, /no field "replica"/],
  ["ingress", { ports: [80] }, { ingress: { host: "a.example.com", tls: "cert" } }, /no field "tls"/],
  ["deployment.replicas", {}, { deployment: { replicas: 3 } }, /set it there/],
  ["service.ports", { ports: [80] }, { service: { ports: [{ port: 81 }] } }, /set it there/],
  ["namespace", {}, { namespace: "" }, /string/],
  ["description", {}, { replicas: Number.NaN }, /"replicas" is NaN/],
  ["containers[0].env.A", { env: { A: "pa$$word" } }, {}, /literal/],
  ["containers[0].envFrom[0]", { envFrom: [{ ...secret, metadata: { name: "db" } }] }, {}, /checksumKey/],
  ["checksumKey", {}, { checksumKey: "short" }, /16 characters/],
  ["containers[0].env", { env: new Map([["A", "1"]]) }, {}, /a Map/],
  ["containers[0].mounts", { mounts: Promise.resolve({}) }, {}, /a Promise/],
  ["labels", {}, { labels: new Map([["a", "1"]]) }, /a Map/],
  ["pod", {}, { pod: Promise.resolve({}) }, /a Promise/],
  ["ingress.tlsSecret", { ports: [80] }, { ingress: { host: "a.example.com", tlsSecret: "" } }, /string/],
  ["ingress.host", { ports: [80] }, { ingress: {} }, /string/],
  ["ingress.port", { ports: [80, 81] }, { ingress: { host: "a.example.com" } }, /80, 81/],
])("refuses a fault in %s", (path, container, more, message) => {
  const error = Workload.make(Deployment, describeWith(container, more)).failure
  expect(error).toMatchObject({ reason: { _tag: "InvalidInput", path }, message: expect.stringMatching(message) })
})

it("refuses another kind, and a CronJob with no schedule", () => {
  expect(Workload.make(Pod, describeWith()).failure.reason.path).toBe("kind")
  expect(Workload.make(CronJob, describeWith()).failure.reason.path).toBe("schedule")
})

it("any description is built or refused", async () => {
  const key = fc.constantFrom(
    "from",
    "key",
    "metadata",
    "name",
    "kind",
    "data",
    "containerPort",
    "host",
    "volumes",
    "protocol",
  )
  const junk = fc.anything({
    key,
    values: [fc.constantFrom(null, undefined, "", "a", 80, true, settings, secret, claim)],
    maxDepth: 2,
  })
  const some = (...fields: Array<string>) => fc.dictionary(fc.constantFrom(...fields), junk, { maxKeys: 2 })
  const container = some("name", "env", "envFrom", "mounts", "ports", "volumeMounts")
  const more = some("name", "labels", "containers", "initContainers", "service", "ingress", "pod", "job")
  const property = fc.property(container, more, (container, more) => {
    const result = Workload.make(Deployment, describeWith({ ports: [80], ...container }, more))
    expect(Result.isSuccess(result) ? result.success.workload.kind : result.failure._tag).toMatch(
      /^(Deployment|WorkloadError)$/,
    )
  })
  await fc.assert(property, { seed: 1, numRuns: 3000 })
})

it("keys the checksum of a Secret, so that its values alone do not lead to it", () => {
  const checksum = (metadata, password, more?) =>
    template({ envFrom: [{ ...secret, metadata: { name: "db", ...metadata }, stringData: { password } }] }, more)
      .metadata.annotations["kubeverb/checksum"]
  const [one, other] = ["a", "b"].map((letter) => ({ checksumKey: letter.repeat(16) }))
  const all = [
    checksum({ uid: "1" }, "4821"),
    checksum({ uid: "2" }, "4821"),
    checksum({ uid: "1" }, "4822"),
    checksum({}, "4821", one),
    checksum({}, "4821", other),
    checksum({}, "4822", one),
  ]
  expect(new Set(all).size).toBe(all.length)
  expect(checksum({ uid: "1" }, "4821", one)).toBe(checksum({}, "4821", one))
  expect(JSON.stringify(build({ envFrom: [secret] }, one))).not.toContain(one.checksumKey)
})

it("escapes literal text, and leaves references to Kubernetes", () => {
  const env = { A: { literal: "pa$$(B)" }, B: "$(A) $$(A)" }
  expect(template({ env }).spec.containers[0].env.map(({ value }) => value)).toEqual(["pa$$$$(B)", "$(A) $$(A)"])
})
