import { Kind } from "@kubeverb/core"
import { create, Patch, patch, remove } from "@kubeverb/crud"
import { Controller, Operator } from "@kubeverb/operator"
import { simulate } from "@kubeverb/simulation"
import { Context, Effect, Layer } from "effect"

export const App = Kind.make<{ spec: any; status?: any }>({
  apiVersion: "example.com/v1",
  kind: "App",
  plural: "apps",
  scope: "Namespaced",
})

const schema = { openAPIV3Schema: { type: "object", "x-kubernetes-preserve-unknown-fields": true } }
export const cluster = {
  objects: [
    {
      apiVersion: "apiextensions.k8s.io/v1",
      kind: "CustomResourceDefinition",
      metadata: { name: "apps.example.com" },
      spec: {
        group: "example.com",
        scope: "Namespaced",
        names: { kind: "App", plural: "apps" },
        versions: [{ name: "v1", served: true, storage: true, subresources: { status: {} }, schema }],
      },
    },
  ],
}

export const metadata = { name: "shop" }
export const add = (spec = {}) => create(App, { metadata, spec })
export const edit = (spec) => patch(App, "shop", Patch.merge({ spec }))
export const drop = remove(App, "shop")

export const operate = (options, run = {}) =>
  Operator.run(Operator.make({ name: "test", controllers: [Controller.make(App, options)] }), run)

export class Dns extends Context.Service<Dns, Array<string>>()("Dns") {}
export const dns = { layer: Layer.sync(Dns, () => []), state: Dns.useSync((records) => records) }

export const passes = (options) => Effect.runPromise(simulate({ cluster, ...options }))
export const fails = (options) => Effect.runPromise(Effect.flip(simulate({ cluster, ...options })))
