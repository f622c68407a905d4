import type * as V1 from "@kubeverb/kinds/autoscaling/v1"
import type * as V2 from "@kubeverb/kinds/autoscaling/v2"
import { isEmpty } from "../../json.ts"
import { each, formatted, oneOf, present } from "../checks.ts"
import { type Errors, forbidden, invalid, required } from "../FieldError.ts"
import { dnsLabel, pathSegment } from "../formats.ts"
import { validateResourceName } from "../pod/resources.ts"
import { validateCounts } from "../pod/template.ts"
import { amount } from "../quantity.ts"
import type { Rules } from "../Rules.ts"
import { cpuMetric, fromV2, toV2 } from "./versions.ts"

/** The field that holds each type of metric. */
export const sources = {
  Object: "object",
  External: "external",
  Pods: "pods",
  Resource: "resource",
  ContainerResource: "containerResource",
} as const

function* validateReference(field: string, reference: V2.CrossVersionObjectReference): Errors {
  for (const key of ["kind", "name"] as const) yield* present(`${field}.${key}`, reference[key], pathSegment)
  yield* formatted(`${field}.apiVersion`, reference.apiVersion, (it) =>
    it.split("/").length > 2 ? [`unexpected GroupVersion string: ${it}`] : [],
  )
}

function* validateTarget(field: string, target: V2.MetricTarget): Errors {
  const { type, averageUtilization } = target
  if (!type) yield required(`${field}.type`, "must specify a metric target type")
  if (!["Utilization", "Value", "AverageValue"].includes(type)) {
    yield invalid(`${field}.type`, type, "must be either Utilization, Value, or AverageValue")
  }
  for (const key of ["value", "averageValue"] as const) {
    if (target[key] !== undefined && amount(target[key]) <= 0n)
      yield invalid(`${field}.${key}`, target[key], "must be positive")
  }
  if (averageUtilization !== undefined && averageUtilization < 1) {
    yield invalid(`${field}.averageUtilization`, averageUtilization, "must be greater than 0")
  }
}

function* validateSource(path: string, metric: V2.MetricSpec, key: (typeof sources)[keyof typeof sources]): Errors {
  const field = `${path}.${key}`
  const source = metric[key]
  if (source === undefined) return
  const { value, averageValue, averageUtilization } = source.target
  const average = `${field}.target.averageValue`
  yield* validateTarget(`${field}.target`, source.target)
  if ("describedObject" in source) yield* validateReference(`${field}.describedObject`, source.describedObject)
  if ("metric" in source) {
    if (!source.metric.name) yield required(`${field}.metric.name`, "must specify a metric name")
    yield* formatted(`${field}.metric.name`, source.metric.name, pathSegment)
    if (averageValue !== undefined) return
    if (key === "pods") yield required(average, "must specify a positive target averageValue")
    else if (value !== undefined) return
    else if (key === "object") yield required(average, "must set either a target value or averageValue")
    else yield required(average, "must set either a target value for metric or a per-pod target")
    return
  }
  if (!source.name) yield required(`${field}.name`, "must specify a resource name")
  if ("container" in source && !source.container) yield required(`${field}.container`, "must specify a container")
  if ("container" in source) {
    yield* formatted(`${field}.container`, source.container || undefined, dnsLabel)
    if (source.name) yield* validateResourceName(`${field}.name`, source.name)
  }
  if (averageUtilization === undefined && averageValue === undefined) {
    yield required(`${field}.target.averageUtilization`, "must set either a target raw value or a target utilization")
  } else if (averageUtilization !== undefined && averageValue !== undefined) {
    yield forbidden(average, "may not set both a target raw value and a target utilization")
  }
}

function* validateMetric(field: string, metric: V2.MetricSpec): Errors {
  if (!metric.type) yield required(`${field}.type`, "must specify a metric source type")
  yield* oneOf(`${field}.type`, metric.type, Object.keys(sources).sort())
  const given = Object.values(sources).filter((key) => metric[key])
  if (given[0]) yield* validateSource(field, metric, given[0])
  const wanted = Object.entries(sources).find(([type]) => type === metric.type)?.[1]
  if (wanted && !metric[wanted])
    yield required(`${field}.${wanted}`, "must populate information for the given metric source")
  for (const key of given.length > 1 ? given : []) {
    if (key !== wanted) yield forbidden(`${field}.${key}`, "must populate the given metric source only")
  }
}

function* validateScaling(path: string, rules: V2.HPAScalingRules | undefined): Errors {
  if (rules === undefined) return
  const window = `${path}.stabilizationWindowSeconds`
  const seconds = rules.stabilizationWindowSeconds ?? 0
  if (seconds < 0) yield invalid(window, seconds, "must be greater than or equal to zero")
  if (seconds > 3600) yield invalid(window, seconds, "must be less than or equal to 3600")
  yield* oneOf(`${path}.selectPolicy`, rules.selectPolicy, ["Disabled", "Max", "Min"])
  if (isEmpty(rules.policies)) yield required(`${path}.policies`, "must specify at least one Policy")
  for (const [field, { type, value, periodSeconds }] of each(`${path}.policies`, rules.policies)) {
    yield* oneOf(`${field}.type`, type, ["Percent", "Pods"])
    if (value <= 0) yield invalid(`${field}.value`, value, "must be greater than zero")
    if (periodSeconds <= 0) yield invalid(`${field}.periodSeconds`, periodSeconds, "must be greater than zero")
    if (periodSeconds > 1800)
      yield invalid(`${field}.periodSeconds`, periodSeconds, "must be less than or equal to 1800")
  }
}

function* validate({ spec }: V2.HorizontalPodAutoscaler): Errors {
  if (spec === undefined) return
  const { minReplicas = 1, maxReplicas, scaleTargetRef, metrics, behavior } = spec
  if (minReplicas < 1) yield invalid("spec.minReplicas", minReplicas, "must be greater than or equal to 1")
  if (maxReplicas < 1) yield invalid("spec.maxReplicas", maxReplicas, "must be greater than 0")
  if (maxReplicas < minReplicas) {
    yield invalid("spec.maxReplicas", maxReplicas, "must be greater than or equal to `minReplicas`")
  }
  yield* validateReference("spec.scaleTargetRef", scaleTargetRef)
  const { apiVersion = "", kind } = scaleTargetRef
  if (!apiVersion.includes("/") && kind !== "ReplicationController") {
    yield invalid("spec.scaleTargetRef.apiVersion", apiVersion, "apiVersion must specify API group")
  }
  for (const metric of each("spec.metrics", metrics)) yield* validateMetric(...metric)
  if (minReplicas === 0 && !metrics?.some(({ type }) => type === "Object" || type === "External")) {
    yield forbidden(
      "spec.metrics",
      "must specify at least one Object or External metric to support scaling to zero replicas",
    )
  }
  for (const key of ["scaleUp", "scaleDown"] as const) yield* validateScaling(`spec.behavior.${key}`, behavior?.[key])
}

const validateStatus = ({ status }: V1.HorizontalPodAutoscaler | V2.HorizontalPodAutoscaler): Errors =>
  validateCounts("status", status, ["currentReplicas", "desiredReplicas"])

const defaults = ({ spec }: V2.HorizontalPodAutoscaler): void => {
  if (spec === undefined) return
  spec.minReplicas ??= 1
  if (isEmpty(spec.metrics)) spec.metrics = [cpuMetric(80)]
  if (spec.behavior === undefined) return
  const doubling = { type: "Percent", value: 100, periodSeconds: 15 }
  const policies = [{ type: "Pods", value: 4, periodSeconds: 15 }, doubling]
  spec.behavior.scaleUp = { stabilizationWindowSeconds: 0, selectPolicy: "Max", policies, ...spec.behavior.scaleUp }
  spec.behavior.scaleDown = { selectPolicy: "Max", policies: [{ ...doubling }], ...spec.behavior.scaleDown }
}

/** The rules of a HorizontalPodAutoscaler in `autoscaling/v2`, the version that is stored. */
export const autoscalerV2: Rules<V2.HorizontalPodAutoscaler> = {
  defaults,
  keepsAllEmpty: true,
  validate,
  validateStatus,
}

/** The same objects in `autoscaling/v1`. */
export const autoscalerV1: Rules<V1.HorizontalPodAutoscaler> = {
  defaults({ spec }) {
    if (spec) spec.minReplicas ??= 1
  },
  validate: (object) => validate(toV2(object)),
  validateStatus,
  stored: {
    apiVersion: "autoscaling/v2",
    to(object) {
      const converted = toV2(object)
      defaults(converted)
      return converted
    },
    from: (stored) => fromV2(stored as V2.HorizontalPodAutoscaler),
  },
}
