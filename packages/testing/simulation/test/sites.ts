// A custom resource with fields of every sort, and what the tests of `explore` build their operators from.
import { Crd } from "@kubeverb/crd"
import { Controller, Operator } from "@kubeverb/operator"
import { explore } from "@kubeverb/simulation"
import { Effect, Schema } from "effect"

const fields = {
  text: Schema.String,
  note: Schema.optionalKey(Schema.String),
  tier: Schema.optionalKey(Schema.Literals(["free", "paid", "custom"])),
  replicas: Schema.optionalKey(Schema.Int.check(Schema.isBetween({ minimum: 0, maximum: 5 }))),
  public: Schema.optionalKey(Schema.Boolean),
  aliases: Schema.optionalKey(Schema.Array(Schema.String)),
  tls: Schema.optionalKey(Schema.Struct({ issuer: Schema.optionalKey(Schema.Struct({ shared: Schema.Boolean })) })),
}

export const siteWith = (spec) =>
  Crd.make({
    group: "example.com",
    version: "v1",
    kind: "Site",
    plural: "sites",
    scope: "Namespaced",
    spec: Schema.Struct(spec),
    status: Schema.Struct({ conditions: Crd.Conditions, url: Schema.optionalKey(Schema.String) }),
  })

export const Site = siteWith(fields)

export const example = (spec: object = { text: "open" }) => ({
  apiVersion: "example.com/v1",
  kind: "Site",
  metadata: { name: "shop" },
  spec,
})

export const operating = (controller, kind = Site, run = {}) => ({
  program: Operator.run(Operator.make({ name: "sites", controllers: [Controller.make(kind, controller)] }), run),
  cluster: { objects: [kind.definition] },
  examples: [example()],
})

export const deployment = (name: string, { selector = {}, replicas = 1, args = [] as Array<string> } = {}) => {
  const labels = { site: name, ...selector }
  const template = { metadata: { labels }, spec: { containers: [{ name: "web", image: "web:1", args }] } }
  return { metadata: { name }, spec: { replicas, selector: { matchLabels: labels }, template } }
}

export const explored = (options) => Effect.runPromise(explore(options))
export const found = (options) => Effect.runPromise(Effect.flip(explore(options)))

export const claim = (name: string, storage = "1Gi") => ({
  metadata: { name },
  spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage } } },
})
