import { apply } from "@kubeverb/apply"
import { Crd } from "@kubeverb/crd"
import * as Builtin from "@kubeverb/crd/builtin"
import { create, get } from "@kubeverb/crud"
import { Deployment } from "@kubeverb/kinds"
import { onCluster, unique } from "@kubeverb/test/cluster"
import { Effect, Record, Schema } from "effect"
import { expect } from "vitest"

const install = Effect.fn(function* (fields) {
  const group = `${unique("builtin")}.example.com`
  const spec = Schema.Struct(fields)
  const crd = Crd.make({ group, version: "v1", kind: "App", plural: "apps", scope: "Namespaced", spec })
  yield* Crd.install(crd)
  return crd
})

const metadata = { name: "shop" }
const labels = { app: "shop" }

const template = {
  metadata: { labels, annotations: { "example.com/note": "kept" } },
  spec: {
    containers: [
      {
        name: "web",
        image: "web:1",
        env: [{ name: "POD", valueFrom: { fieldRef: { fieldPath: "metadata.name" } } }],
        ports: [{ name: "http", containerPort: 80 }],
        readinessProbe: { httpGet: { port: "http" } },
        livenessProbe: { tcpSocket: { port: 80 } },
        resources: { requests: { cpu: "0.5", memory: "128Mi" }, limits: { cpu: 2 } },
      },
    ],
    tolerations: [{ key: "spot", operator: "Exists" }],
    affinity: {
      podAntiAffinity: {
        requiredDuringSchedulingIgnoredDuringExecution: [
          { topologyKey: "zone", labelSelector: { matchLabels: labels } },
        ],
      },
    },
    volumes: [{ name: "cache", emptyDir: { sizeLimit: "1Gi" } }],
  },
}

onCluster("a CRD can embed every built-in type", function* () {
  const App = yield* install(Record.map({ ...Builtin }, (schema) => Schema.optionalKey(schema)))
  const spec = { Toleration: { key: "spot" }, Quantity: "1e3", IntOrString: "50%" }
  expect((yield* create(App, { metadata, spec })).spec).toEqual(spec)
})

onCluster("an embedded pod template is stored whole, and a Deployment takes it as it is", function* () {
  const App = yield* install({ template: Builtin.PodTemplateSpec })
  const exported = { ...template, metadata: { ...template.metadata, creationTimestamp: null } }
  const { spec } = yield* create(App, { metadata, spec: { template: exported } })
  const expected = structuredClone(template)
  Object.assign(expected.spec.containers[0]!.ports[0]!, { protocol: "TCP" })
  expect(spec.template).toEqual(expected)
  const made = yield* create(Deployment, { metadata, spec: { selector: { matchLabels: labels }, ...spec } })
  expect(made.spec?.template.metadata).toMatchObject(template.metadata)
})

onCluster("two managers can each apply their own items of an embedded list", function* () {
  const App = yield* install({ template: Builtin.PodTemplateSpec })
  const withVariable = (name) => ({
    template: { spec: { containers: [{ name: "web", env: [{ name, value: "1" }] }] } },
  })
  for (const name of ["A", "B"]) yield* apply(App, { metadata, spec: withVariable(name) }, { fieldManager: name })
  const { spec } = yield* get(App, "shop")
  expect(spec.template.spec.containers.map(({ env }) => env.map(({ name }) => name))).toEqual([["A", "B"]])
})

onCluster("the server refuses what a pod could not hold", function* () {
  const App = yield* install({ resources: Builtin.ResourceRequirements, toleration: Builtin.Toleration })
  const refusal = (spec) =>
    Effect.map(
      Effect.flip(create({ ...App, check: undefined }, { metadata, spec: { resources: {}, toleration: {}, ...spec } })),
      ({ message }) => message,
    )
  expect(yield* refusal({ resources: { limits: { memory: "1 GB" } } })).toContain("spec.resources.limits.memory")
  expect(yield* refusal({ toleration: { effect: "Never" } })).toContain("spec.toleration.effect")
})
