import { Crd } from "@kubeverb/crd"
import { Service } from "@kubeverb/kinds"
import { Controller, Operator, own } from "@kubeverb/operator"
import { explore } from "@kubeverb/simulation"
import { Effect, Schema } from "effect"

const names = { group: "example.com", version: "v1", kind: "Site", plural: "sites", scope: "Namespaced" } as const
const Site = Crd.make({ ...names, spec: Schema.Struct({ public: Schema.Boolean }) })
const sites = Controller.make(Site, {
  owns: [Service],
  reconcile: ({ metadata: { name }, spec }) =>
    spec.public ? own(Service, { metadata: { name }, spec: { ports: [{ port: 80 }] } }) : Effect.void,
})

export const exploration = explore({
  program: Operator.run(Operator.make({ name: "sites", controllers: [sites] })),
  cluster: { objects: [Site.definition] },
  examples: [{ apiVersion: "example.com/v1", kind: "Site", metadata: { name: "shop" }, spec: { public: true } }],
})
