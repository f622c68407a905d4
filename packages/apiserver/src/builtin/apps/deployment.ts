import type { Deployment, DeploymentStrategy } from "@kubeverb/kinds/apps/v1"
import { same } from "../../json.ts"
import { countOrPercent, immutable, nonNegative, share } from "../checks.ts"
import { type Errors, forbidden, invalid, notSupported } from "../FieldError.ts"
import { defaultPodSpec, dropGatedFields } from "../pod/defaults.ts"
import * as Template from "../pod/template.ts"
import { workloadWarnings } from "../pod/warnings.ts"
import { type Rules, specChanged } from "../Rules.ts"

function* validateStrategy(strategy: DeploymentStrategy = {}): Errors {
  const { type, rollingUpdate } = strategy
  const path = "spec.strategy.rollingUpdate"
  if (type === "Recreate") {
    if (rollingUpdate) yield forbidden(path, "may not be specified when strategy `type` is 'Recreate'")
  } else if (type === "RollingUpdate") {
    const { maxUnavailable, maxSurge } = rollingUpdate ?? {}
    yield* share(`${path}.maxUnavailable`, maxUnavailable)
    yield* countOrPercent(`${path}.maxSurge`, maxSurge)
    if (Template.isZero(maxUnavailable) && Template.isZero(maxSurge)) {
      yield invalid(`${path}.maxUnavailable`, maxUnavailable, "may not be 0 when `maxSurge` is 0")
    }
  } else yield notSupported("spec.strategy", strategy, ["Recreate", "RollingUpdate"])
}

const parts = ["updatedReplicas", "readyReplicas", "availableReplicas"] as const

/** The rules of a Deployment. */
export const deployment: Rules<Deployment> = {
  defaults({ spec }) {
    if (spec === undefined) return
    spec.replicas ??= 1
    spec.revisionHistoryLimit ??= 10
    spec.progressDeadlineSeconds ??= 600
    const strategy = (spec.strategy ??= {})
    if ((strategy.type ||= "RollingUpdate") === "RollingUpdate") {
      strategy.rollingUpdate = { maxUnavailable: "25%", maxSurge: "25%", ...strategy.rollingUpdate }
    }
    defaultPodSpec(spec.template.spec)
  },
  prepare: ({ spec }) => dropGatedFields(spec?.template.spec),
  // Its controller copies annotations to the ReplicaSets, so they count as a change.
  raisesGeneration: (object, old) =>
    specChanged(object, old) || !same(object.metadata.annotations, old.metadata.annotations),
  *validate({ spec }, old) {
    if (spec === undefined) return
    const { selector, progressDeadlineSeconds = 600, minReadySeconds = 0 } = spec
    yield* nonNegative("spec.replicas", spec.replicas)
    yield* Template.validateOwnSelector(selector, "deployment")
    if (Template.isUsable(selector)) yield* Template.validateRunningTemplate(spec, "ReplicaSet")
    else yield invalid("spec.selector", selector, "invalid label selector")
    yield* validateStrategy(spec.strategy)
    yield* Template.validateCounts("spec", spec, ["minReadySeconds", "revisionHistoryLimit", "progressDeadlineSeconds"])
    if (progressDeadlineSeconds <= minReadySeconds) {
      yield invalid("spec.progressDeadlineSeconds", progressDeadlineSeconds, "must be greater than minReadySeconds")
    }
    if (old) yield* immutable("spec.selector", selector, old.spec?.selector)
  },
  *validateStatus({ status }, old) {
    yield* Template.validateCounts("status", status, ["observedGeneration", "replicas", ...parts])
    yield* Template.validateCounts("status", status, ["unavailableReplicas", "collisionCount"])
    yield* Template.validateParts(status, parts, "replicas")
    yield* Template.validateParts(status, ["availableReplicas"], "readyReplicas", "readyReplicas")
    yield* Template.validateCollisions(status, old.status)
  },
  warnings: workloadWarnings,
  statusIgnores: [["spec"], ["metadata", "labels"]],
}
