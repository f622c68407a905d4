import type { DaemonSet, DaemonSetUpdateStrategy } from "@kubeverb/kinds/apps/v1"
import { same } from "../../json.ts"
import { DecodeError } from "../../schema/decode.ts"
import { immutable, share } from "../checks.ts"
import { type Errors, invalid, notSupported, required } from "../FieldError.ts"
import { defaultPodSpec, dropGatedFields } from "../pod/defaults.ts"
import { validateTemplate } from "../pod/spec.ts"
import * as Template from "../pod/template.ts"
import { templateWarnings } from "../pod/warnings.ts"
import { type Rules, specChanged } from "../Rules.ts"

const templateGeneration = "deprecated.daemonset.template.generation"

function* validateStrategy(strategy: DaemonSetUpdateStrategy = {}): Errors {
  if (strategy.type === "OnDelete") return
  if (strategy.type !== "RollingUpdate") {
    return yield notSupported("spec.updateStrategy", strategy, ["RollingUpdate", "OnDelete"])
  }
  const path = "spec.updateStrategy.rollingUpdate"
  const { maxUnavailable, maxSurge } = strategy.rollingUpdate ?? {}
  yield* share(`${path}.maxUnavailable`, maxUnavailable)
  yield* share(`${path}.maxSurge`, maxSurge)
  if (Template.isZero(maxUnavailable) !== Template.isZero(maxSurge)) return
  yield Template.isZero(maxSurge)
    ? required(`${path}.maxUnavailable`, "cannot be 0 when maxSurge is 0")
    : invalid(`${path}.maxSurge`, maxSurge, "may not be set when maxUnavailable is non-zero")
}

const counts = [
  "currentNumberScheduled",
  "numberMisscheduled",
  "desiredNumberScheduled",
  "numberReady",
  "observedGeneration",
  "updatedNumberScheduled",
  "numberAvailable",
  "numberUnavailable",
] as const

/** The rules of a DaemonSet. */
export const daemonSet: Rules<DaemonSet> = {
  defaults({ metadata, spec }) {
    // The server keeps this in a field of its own, so it is there, as 0, before anybody has counted.
    const count = ((metadata.annotations ??= {})[templateGeneration] ??= "0")
    if (!/^[+-]?\d+$/.test(count))
      throw new DecodeError(`strconv.ParseInt: parsing ${JSON.stringify(count)}: invalid syntax`)
    if (spec === undefined) return
    spec.revisionHistoryLimit ??= 10
    const strategy = (spec.updateStrategy ??= {})
    if ((strategy.type ||= "RollingUpdate") === "RollingUpdate") {
      strategy.rollingUpdate = { maxUnavailable: 1, maxSurge: 0, ...strategy.rollingUpdate }
    }
    // The server holds these as numbers, whatever the strategy.
    strategy.rollingUpdate &&= { maxUnavailable: 0, maxSurge: 0, ...strategy.rollingUpdate }
    defaultPodSpec(spec.template.spec)
  },
  prepare({ metadata, spec }, old) {
    dropGatedFields(spec?.template.spec)
    const count = Number((old?.metadata ?? metadata).annotations?.[templateGeneration]) || 0
    const next = old ? count + Number(!same(spec?.template, old.spec?.template)) : Math.max(count, 1)
    ;(metadata.annotations ??= {})[templateGeneration] = String(next)
  },
  prepareStatus({ metadata }, old) {
    ;(metadata.annotations ??= {})[templateGeneration] = old.metadata.annotations?.[templateGeneration] ?? "0"
  },
  raisesGeneration: specChanged,
  *validate({ spec }, old) {
    if (spec === undefined) return
    if (old) yield* immutable("spec.selector", spec.selector, old.spec?.selector)
    if (Template.isUsable(spec.selector)) yield* Template.validateMatch("spec", spec)
    if (spec.selector) yield* Template.validateOwnSelector(spec.selector, "daemonset")
    yield* validateTemplate("spec.template", spec.template)
    yield* Template.validateEndless(spec, "DaemonSet")
    yield* Template.validateCounts("spec", spec, ["minReadySeconds", "revisionHistoryLimit"])
    yield* validateStrategy(spec.updateStrategy)
  },
  *validateStatus({ status }, old) {
    yield* Template.validateCounts("status", status, [...counts, "collisionCount"])
    yield* Template.validateCollisions(status, old.status)
  },
  warnings: ({ metadata, spec }, old) =>
    metadata.generation === old?.metadata.generation ? [] : templateWarnings("spec.template", spec?.template),
}
