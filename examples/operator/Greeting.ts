import { Crd } from "@kubeverb/crd"
import { Schema } from "effect"

export const Greeting = Crd.make({
  group: "examples.kubeverb.dev",
  version: "v1",
  kind: "Greeting",
  plural: "greetings",
  scope: "Namespaced",
  spec: Schema.Struct({ to: Schema.String }),
  status: Schema.Struct({ conditions: Crd.Conditions }),
})

export type Greeting = typeof Greeting.Type
