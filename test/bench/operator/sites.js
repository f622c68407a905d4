// The benchmark's operator on kubeverb: each Site owns two ConfigMaps, which hold the text of a third, and has a condition.
import { Kind } from "@kubeverb/core"
import { get } from "@kubeverb/crud"
import { ConfigMap } from "@kubeverb/kinds"
import { Controller, Operator, own } from "@kubeverb/operator"
import { setCondition } from "@kubeverb/patch-status"
import * as Effect from "effect/Effect"

export const Site = Kind.make({
  apiVersion: "bench.example.com/v1",
  kind: "Site",
  plural: "sites",
  scope: "Namespaced",
})

export const siteOperator = (onReconciled) => {
  const reconcile = Effect.fn(function* ({ metadata: { name, generation }, spec }) {
    const { data } = yield* get(ConfigMap, spec.page)
    for (const suffix of ["a", "b"]) yield* own(ConfigMap, { metadata: { name: `${name}-${suffix}` }, data })
    yield* setCondition(Site, name, { type: "Ready", status: "True", reason: "Up", observedGeneration: generation })
    onReconciled(name)
  })
  return Operator.make({
    name: "bench",
    controllers: [Controller.make(Site, { owns: [ConfigMap], concurrency: 16, reconcile })],
  })
}
