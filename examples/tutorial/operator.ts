import { getOption } from "@kubeverb/crud"
import { ConfigMap, Deployment } from "@kubeverb/kinds"
import { Controller, Operator, own, pruneOwned } from "@kubeverb/operator"
import { setCondition } from "@kubeverb/patch-status"
import { Effect, Option } from "effect"
import { Site } from "./Site.ts"

const server = (name: string, text: string) => {
  const labels = { site: name }
  const containers = [{ name: "web", image: "hashicorp/http-echo:1.0", args: [`-text=${text}`] }]
  return { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: { containers } } }
}

export const sites = Controller.make(Site, {
  owns: [Deployment],
  reads: [ConfigMap],
  reconcile: Effect.fn(function* ({ metadata: { name }, spec }) {
    const page = yield* getOption(ConfigMap, spec.page)
    const text = Option.getOrUndefined(page)?.data?.["text"]
    if (text !== undefined) yield* own(Deployment, { metadata: { name }, spec: server(name, text) })
    yield* pruneOwned
    const [status, reason] = text === undefined ? (["False", "NoPage"] as const) : (["True", "Deployed"] as const)
    yield* setCondition(Site, name, { type: "Ready", status, reason })
  }),
})

export const operator = Operator.make({ name: "site-operator", controllers: [sites] })
