import type { RuntimeClass } from "@kubeverb/kinds/node/v1"
import { formatted, immutable, unique } from "../checks.ts"
import { dnsLabel } from "../formats.ts"
import { validateLabels } from "../metadata.ts"
import { validateResources } from "../pod/resources.ts"
import { validateTolerations } from "../pod/scheduling.ts"
import type { Rules } from "../Rules.ts"

/** The rules of a RuntimeClass. */
export const runtimeClass: Rules<RuntimeClass> = {
  *validate({ handler, overhead, scheduling: { nodeSelector, tolerations = [] } = {} }, old) {
    yield* old ? immutable("handler", handler, old.handler) : formatted("handler", handler, dnsLabel)
    yield* validateResources("overhead", { limits: overhead?.podFixed ?? {} })
    yield* validateLabels("scheduling.nodeSelector", nodeSelector)
    yield* validateTolerations("scheduling.tolerations.tolerations", tolerations)
    yield* unique(
      "scheduling.tolerations",
      tolerations.map(({ key, operator, value, effect }) => [key, operator, value, effect].join()),
    )
  },
  takesBareFinalizers: true,
}
