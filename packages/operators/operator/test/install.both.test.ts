import { execFile } from "node:child_process"
import { join } from "node:path"
import { promisify } from "node:util"
import { expect, it } from "@effect/vitest"
import { applyManifest } from "@kubeverb/apply"
import { Kind, Transport } from "@kubeverb/core"
import { Crd } from "@kubeverb/crd"
import { create, get, getOption, Patch, patch } from "@kubeverb/crud"
import { ConfigMap, Namespace, Node, Pod, Secret } from "@kubeverb/kinds"
import { Controller, Operator, own } from "@kubeverb/operator"
import { controlPlane, onCluster, unique } from "@kubeverb/test/cluster"
import * as Mock from "@kubeverb/transport-mock"
import { Admission } from "@kubeverb/webhook"
import { Effect, Schema } from "effect"

const names = { group: "example.com", kind: "Site", plural: "sites", scope: "Namespaced", spec: Schema.Struct({}) }
const [V1, V2] = ["v1", "v2"].map((version) => Crd.make({ ...names, version }))
const Site = Crd.addVersion(V2, V1, { toStorage: (site) => site, fromStorage: (site) => site })
const reconcile = () => Effect.void
const where = { image: "image", namespace: "ops" }
const rulesOf = (manifests) =>
  manifests.flatMap(({ metadata, rules = [] }) =>
    rules.map(({ resources, resourceNames = [], verbs }) =>
      [metadata.namespace ?? "cluster", ...resources, ...resourceNames, ...verbs].join(" "),
    ),
  )

it("the roles allow what the declared kinds need, where they are watched", () => {
  const controllers = [
    Controller.make(V1, {
      reconcile,
      owns: [ConfigMap],
      reads: [Node, { kind: Secret, namespaces: ["vault"] }, { kind: ConfigMap, allNamespaces: true }],
    }),
    Controller.make(Namespace, { reconcile, finalizer: { name: "example.com/a", cleanup: reconcile } }),
  ]
  const rules = [{ apiGroups: [""], resources: ["pods/log"], verbs: ["get"] }]
  expect(
    rulesOf(Operator.manifests(Operator.make({ name: "op", controllers }), { ...where, namespaces: ["web"], rules })),
  ).toEqual([
    "cluster nodes get list watch",
    "cluster configmaps get list watch",
    "cluster namespaces get list watch patch",
    "cluster namespaces/status patch",
    "web sites get list watch",
    "web configmaps create patch delete",
    "web persistentvolumeclaims list",
    "web sites/finalizers update",
    "web events create patch",
    "web pods/log get",
    "vault secrets get list watch",
    "default events create patch",
    "ops leases create",
    "ops leases op get update",
  ])
})

it("with cert-manager, the certificate is mounted and the operator gets no rights to it", () => {
  const operator = Operator.make({ name: "op", webhooks: [Admission.validate(Pod, () => {})] })
  const manifests = Operator.manifests(operator, { ...where, certManagerIssuer: { name: "ca" } })
  const [, deployment, , , certificate, configuration] = manifests
  expect(rulesOf(manifests)).toEqual([])
  expect(deployment.spec.template.spec.volumes[0].secret.secretName).toBe(certificate.spec.secretName)
  expect(configuration.metadata.annotations).toEqual({ "cert-manager.io/inject-ca-from": "ops/op" })
})

it.each([
  [{ namespace: "ops" }, V1, "image"],
  [{ ...where, rule: [] }, V1, '"rule" is not one of the options'],
  [where, Kind.make({ apiVersion: "example.com/v1", kind: "Vague" }), "Vague needs a plural"],
])("refuses %j", (options, kind, message) => {
  const operator = Operator.make({ name: "op", controllers: [Controller.make(kind, { reconcile })] })
  expect(() => Operator.manifests(operator, options)).toThrow(message)
})

onCluster("its pods are restricted, and start although its own webhook for pods is down", function* () {
  const [name, { namespace }] = [unique("op"), yield* Transport]
  const operator = Operator.make({ name, webhooks: [Admission.validate(Pod, () => Admission.deny("no"))] })
  const manifests = Operator.manifests(operator, {
    image: "image",
    namespace,
    namespaces: [namespace, `${name}-other`],
  })
  yield* patch(
    Namespace,
    namespace,
    Patch.merge({ metadata: { labels: { "pod-security.kubernetes.io/enforce": "restricted" } } }),
  )
  yield* create(Namespace, { metadata: { name: `${name}-other` } })
  for (const object of manifests) yield* applyManifest(object)
  // On the mock this makes the webhook refuse. On a real server its Service has no pods.
  yield* Operator.start(operator)
  const { template } = manifests.find(({ kind }) => kind === "Deployment").spec
  expect(template.spec.securityContext).not.toHaveProperty("runAsUser")
  const tryPod = (options, spec = template.spec) =>
    create(Pod, { metadata: { name: "pod" }, spec }, { ...options, dryRun: true })
  const refusal = (...args) => Effect.map(Effect.eventually(Effect.flip(tryPod(...args))), ({ message }) => message)
  expect(yield* refusal({ namespace: `${name}-other` })).toContain(`validate.pod.${name}`)
  expect(yield* refusal({}, { ...template.spec, securityContext: {} })).toContain("violates PodSecurity")
  expect((yield* tryPod({})).spec.serviceAccountName).toBe(name)
})

it.effect.skipIf(controlPlane)("on the mock, an operator's webhooks are called with no port and no configuration", () =>
  Effect.gen(function* () {
    const label = Admission.mutate(Site, (request) =>
      Effect.map(getOption(ConfigMap, "absent"), () => ({
        ...request.object,
        metadata: { ...request.object.metadata, labels: { seen: "yes" } },
      })),
    )
    const sites = Controller.make(Site, {
      owns: [ConfigMap],
      reconcile: ({ metadata }) => own(ConfigMap, { metadata: { name: "a" }, data: metadata.labels }),
    })
    const { idle, webhookPort } = yield* Operator.start(
      Operator.make({ name: "op", controllers: [sites], webhooks: [label] }),
    )
    yield* create(V1, { metadata: { name: "a" }, spec: {} })
    yield* idle
    expect([(yield* get(ConfigMap, "a")).data, webhookPort]).toEqual([{ seen: "yes" }, undefined])
  }).pipe(Effect.provide(Mock.layer({ objects: [Site.definition] }))),
)

it.skipIf(controlPlane)("the Deployment sets no variable that would replace one of the image's", () => {
  const variables = (env) =>
    (Operator.manifests(Operator.make({ name: "op" }), { image: "op", namespace: "ops", env }) as Array<any>).find(
      ({ kind }) => kind === "Deployment",
    ).spec.template.spec.containers[0].env
  const own = { name: "KUBEVERB_RUN_OPTIONS", value: expect.any(String) }
  const given = { name: "NODE_OPTIONS", value: "--import ./tracing.js" }
  expect([variables(undefined), variables([given])]).toEqual([[own], [own, given]])
  expect(() => variables(["A=b"])).toThrow("env must be a list of variables")
})

it.skipIf(controlPlane)("main prints the manifests, and takes its options from the Deployment's variable", async () => {
  const main = join(import.meta.dirname, "fixtures/main.ts")
  const run = (args, env = {}) =>
    promisify(execFile)(process.execPath, ["--conditions=@kubeverb/source", main, ...args], { env })
  const { items } = JSON.parse(
    (await run(["manifests", "--image", "image", "--namespace", "ops", "--watch", "web"])).stdout,
  )
  const [{ name, value }] = items.find(({ kind }) => kind === "Deployment").spec.template.spec.containers[0].env
  const onLoopback = JSON.stringify({ ...JSON.parse(value), port: 0, host: "127.0.0.1" })
  expect((await run([], { [name]: onLoopback })).stdout).toContain("reconciled web/page under the Lease ops/shard")
  const install = ["manifests", "--image", "image", "--namespace", "ops"]
  await expect(run(install)).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("say which namespaces") })
  expect((await run([...install, "--all-namespaces"])).stdout).toContain('"ClusterRole"')
  await expect(run(["manifests"])).rejects.toMatchObject({ code: 2, stderr: expect.stringContaining("--help") })
})

it.skipIf(controlPlane)("main migrates the operator's kinds", async () => {
  const args = ["--conditions=@kubeverb/source", join(import.meta.dirname, "fixtures/migrate.ts"), "migrate"]
  expect((await promisify(execFile)(process.execPath, args, { env: {} })).stdout).toBe(
    "sites.example.com: checked 1\nsites.example.com: migrated 1 to example.com/v2, and none is stored in v1 any more\n",
  )
})
