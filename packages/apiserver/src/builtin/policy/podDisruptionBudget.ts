import type { PodDisruptionBudget } from "@kubeverb/kinds/policy/v1"
import { oneOf, share, validateConditions } from "../checks.ts"
import { invalid } from "../FieldError.ts"
import { pathSegment } from "../formats.ts"
import { validateCounts } from "../pod/template.ts"
import { type Rules, specChanged } from "../Rules.ts"
import { validateSelector } from "../selectors.ts"

/** The rules of a PodDisruptionBudget. */
export const podDisruptionBudget: Rules<PodDisruptionBudget> = {
  name: pathSegment,
  checksMetadataLast: true,
  raisesGeneration: specChanged,
  *validate({ spec = {} }) {
    if (spec.minAvailable !== undefined && spec.maxUnavailable !== undefined) {
      yield invalid("spec", spec, "minAvailable and maxUnavailable cannot be both set")
    }
    yield* share("spec.minAvailable", spec.minAvailable)
    yield* share("spec.maxUnavailable", spec.maxUnavailable)
    yield* validateSelector("spec.selector", spec.selector)
    yield* oneOf("spec.unhealthyPodEvictionPolicy", spec.unhealthyPodEvictionPolicy, ["AlwaysAllow", "IfHealthyBudget"])
  },
  *validateStatus({ status }) {
    yield* validateConditions("status.conditions", status?.conditions)
    yield* validateCounts("status", status, ["disruptionsAllowed", "currentHealthy", "desiredHealthy", "expectedPods"])
  },
  needsResourceVersion: true,
  takesBareFinalizers: true,
}
