// Sound operators whose state does depend on history, or on their neighbours, and which `explore` must pass.
import { randomUUID } from "node:crypto"
import { apply } from "@kubeverb/apply"
import { create, getOption, ownerReference, Patch, patch, remove } from "@kubeverb/crud"
import { ConfigMap, Deployment, PersistentVolumeClaim as Claim, Secret, Service, StatefulSet } from "@kubeverb/kinds"
import { own, pruneOwned, requeueAfter, TerminalError } from "@kubeverb/operator"
import { setCondition } from "@kubeverb/patch-status"
import { raw } from "@kubeverb/raw"
import { Mock } from "@kubeverb/transport-mock"
import { Effect, Option, Random } from "effect"
import { expect, it } from "vitest"
import { claim, deployment, example, explored, operating, Site } from "./sites.ts"

const ready = (name, status, reason) => setCondition(Site, name, { type: "Ready", status, reason })
const refusingInvalid = (refuse) => ({
  owns: [Deployment],
  reconcile: ({ metadata: { name }, spec: { tier = "free" } }) =>
    own(Deployment, deployment(name, { selector: { tier } })).pipe(
      Effect.andThen(ready(name, "False", "RollingOut")),
      Effect.catchReason("KubeError", "Invalid", () => refuse(name)),
    ),
})

const sound: Record<string, object> = {
  "an edit that is refused by a TerminalError": operating(
    refusingInvalid(() => Effect.fail(new TerminalError({ message: "the tier cannot change" }))),
  ),
  "an edit that is refused in a condition": operating(refusingInvalid((name) => ready(name, "False", "Immutable"))),
  "a claim and a generated Secret that are kept": operating({
    owns: [Claim, Secret],
    reconcile: Effect.fn(function* ({ metadata: { name }, spec }) {
      const stringData = { user: spec.text, password: randomUUID(), salt: String(yield* Random.next) }
      if (!spec.public) yield* own(Secret, { metadata: { name }, stringData }, { once: true })
      if (spec.tier) yield* own(Claim, claim(name, `${spec.tier.length}Gi`), { once: true })
    }),
  }),
  "a cleanup that waits for a claim, which only the mock's workloads would release": operating({
    reconcile: ({ metadata: { name } }) => apply(Claim, claim(name)),
    finalizer: {
      name: "example.com/data",
      cleanup: ({ metadata: { name } }) =>
        Effect.andThen(remove(Claim, name), requeueAfter("10 minutes")).pipe(
          Effect.catchReason("KubeError", "NotFound", () => Effect.void),
        ),
    },
  }),
  "replicas that are left to an autoscaler": operating({
    owns: [Deployment],
    reconcile: ({ metadata: { name }, spec }) =>
      own(Deployment, {
        ...deployment(name, { args: [spec.text] }),
        metadata: { name, annotations: { "sync.kubeverb.dev/leave-fields": ".spec.replicas" } },
      }),
  }),
  "a child that the spec names": operating({
    owns: [ConfigMap],
    reconcile: ({ spec }) => Effect.andThen(own(ConfigMap, { metadata: { name: spec.text } }), pruneOwned),
  }),
  "a child that is created, and then patched in one field": operating({
    owns: [Deployment],
    reconcile: Effect.fn(function* (site) {
      const { name } = site.metadata
      const { spec } = deployment(name, { replicas: site.spec.replicas })
      const metadata = { name, ownerReferences: [ownerReference(Site, site, { controller: true })] }
      if (Option.isNone(yield* getOption(Deployment, name))) yield* create(Deployment, { metadata, spec })
      else yield* patch(Deployment, name, Patch.merge({ spec: { replicas: spec.replicas } }))
    }),
  }),
  "workloads that run, with the defaults and addresses that the server gives": {
    ...operating({
      owns: [StatefulSet, Service],
      reconcile: Effect.fn(function* ({ metadata: { name }, spec }) {
        const set = deployment(name, { replicas: spec.replicas, args: [spec.text] })
        set.spec.template.spec.containers[0]!.image = spec.tier ? "web:latest" : "web:1"
        const { status } = yield* own(StatefulSet, {
          ...set,
          spec: { ...set.spec, volumeClaimTemplates: [claim("data")] },
        })
        const type = spec.public ? "LoadBalancer" : "ClusterIP"
        yield* own(Service, { metadata: { name }, spec: { type, ports: [{ port: 80 }] } })
        yield* ready(name, (status?.readyReplicas ?? 0) === set.spec.replicas ? "True" : "False", "Counted")
      }),
    }),
    cluster: { objects: [Site.definition], workloads: true },
  },
}

it.each(Object.entries(sound))("%s", async (_, options) => {
  expect((await explored({ ...options, runs: 300 })).edits).toBeGreaterThan(10)
})

it("a pod template of hundreds of fields that is passed on as it is", async () => {
  const document: any = await Effect.runPromise(Effect.provide(raw("/openapi/v3/api/v1"), Mock.layer()))
  const { schemas } = document.components
  const inline = ({ allOf, type = "string", properties, items, additionalProperties, required }: any) =>
    allOf
      ? inline(schemas[allOf[0].$ref.split("/").at(-1)])
      : {
          type,
          required,
          properties:
            properties && Object.fromEntries(Object.entries(properties).map(([key, it]) => [key, inline(it)])),
          items: items && inline(items),
          additionalProperties: additionalProperties && inline(additionalProperties),
        }
  const definition: any = structuredClone(Site.definition)
  const pod = inline(Object.entries(schemas).find(([name]) => name.endsWith(".PodSpec"))![1])
  definition.spec.versions[0].schema.openAPIV3Schema.properties.spec = {
    type: "object",
    required: ["pod"],
    properties: { pod },
  }
  const reconcile = ({ metadata: { name }, spec }) => {
    const child = deployment(name)
    return own(Deployment, { ...child, spec: { ...child.spec, template: { ...child.spec.template, spec: spec.pod } } })
  }
  const report = await explored({
    program: operating({ owns: [Deployment], reconcile }, { ...Site, check: undefined }).program,
    cluster: { objects: [definition] },
    examples: [example({ pod: { containers: [{ name: "web", image: "web:1" }] } })],
  })
  expect(report.runs).toBeLessThanOrEqual(1000)
  expect(report.fields.possible).toBeGreaterThan(500)
  expect(report.fields.tried).toBeGreaterThan(100)
  expect(report.summary).toContain(`to ${report.fields.tried} of ${report.fields.possible} fields`)
})
