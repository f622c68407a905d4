// What `autoscaling/v1` has no field for travels in annotations, as JSON in an older shape, so that a client of
// that version can read an autoscaler and write it back with nothing lost.
import type * as V1 from "@kubeverb/kinds/autoscaling/v1"
import type * as V2 from "@kubeverb/kinds/autoscaling/v2"
import { at, type Fields, isEmpty, isRecord, putAt } from "../../json.ts"
import { readJson } from "../../request/body.ts"
import { named } from "../../schema/compile.ts"
import { decode } from "../../schema/decode.ts"

const prefix = "autoscaling.alpha.kubernetes.io/"
const carried = ["metrics", "current-metrics", "behavior", "conditions"].map((name) => prefix + name)

/** For each source of metrics: its old fields, in the order in which they are written, and where each is in v2. */
const shapes = (side: "target" | "current"): Record<string, Record<string, string>> => {
  const value = `${side}.value`
  const average = `${side}.averageValue`
  const resource = {
    name: "name",
    [`${side}AverageUtilization`]: `${side}.averageUtilization`,
    [`${side}AverageValue`]: average,
  }
  const metricName = "metric.name"
  const selector = "metric.selector"
  return {
    object: { target: "describedObject", metricName, [`${side}Value`]: value, selector, averageValue: average },
    pods: { metricName, [`${side}AverageValue`]: average, selector },
    resource,
    containerResource: { ...resource, container: "container" },
    external: { metricName, metricSelector: selector, [`${side}Value`]: value, [`${side}AverageValue`]: average },
  }
}

/** The quantities that the old shape has even if they are 0. */
const alwaysWritten = new Set([
  "object.targetValue",
  "object.currentValue",
  "external.currentValue",
  "resource.currentAverageValue",
  "containerResource.currentAverageValue",
])

const reshape = (side: "target" | "current", metric: unknown, to: "v1" | "v2"): Fields => {
  const result: Fields = { type: at(metric, ["type"]) }
  for (const [source, shape] of Object.entries(shapes(side))) {
    for (const [old, path] of Object.entries(shape)) {
      const v1 = [source, old]
      const v2 = [source, ...path.split(".")]
      const isRequired = to === "v1" && at(metric, [source]) && alwaysWritten.has(`${source}.${old}`)
      const value = at(metric, to === "v1" ? v2 : v1) ?? (isRequired ? "0" : undefined)
      if (value !== undefined) putAt(result, to === "v1" ? v1 : v2, value)
    }
    const target = at(result, [source, "target"])
    if (to === "v1" || !isRecord(target)) continue
    target["type"] =
      "averageUtilization" in target ? "Utilization" : "averageValue" in target ? "AverageValue" : "Value"
  }
  return result
}

/** The behaviour's annotation has the names of Go's fields. */
const recase = (value: unknown, change: (initial: string) => string): unknown => {
  if (Array.isArray(value)) return value.map((item) => recase(item, change))
  if (!isRecord(value)) return value
  return Object.fromEntries(Object.entries(value).map(([key, it]) => [key.replace(/^./, change), recase(it, change)]))
}

const showScaling = ({ stabilizationWindowSeconds, selectPolicy, policies }: V2.HPAScalingRules = {}): object => ({
  stabilizationWindowSeconds: stabilizationWindowSeconds ?? null,
  selectPolicy,
  policies: policies?.map(({ type, value, periodSeconds }) => ({ type, value, periodSeconds })),
  tolerance: null,
})

/** A target for the use of CPU, in percent. */
export const cpuMetric = (averageUtilization: number): V2.MetricSpec => ({
  type: "Resource",
  resource: { name: "cpu", target: { type: "Utilization", averageUtilization } },
})

const cpuTarget = ({ resource }: V2.MetricSpec): number | undefined =>
  resource?.name === "cpu" ? resource.target.averageUtilization : undefined

/** An autoscaler as `autoscaling/v1` shows it. */
export const fromV2 = ({ metadata, spec, status }: V2.HorizontalPodAutoscaler): V1.HorizontalPodAutoscaler => {
  const { metrics = [], behavior } = spec ?? {}
  const current = status?.currentMetrics ?? []
  const scaling = behavior && { scaleUp: showScaling(behavior.scaleUp), scaleDown: showScaling(behavior.scaleDown) }
  const extras = Object.entries({
    metrics: metrics.filter((it) => cpuTarget(it) === undefined).map((it) => reshape("target", it, "v1")),
    "current-metrics": current.map((it) => reshape("current", it, "v1")),
    behavior: recase(scaling, (initial) => initial.toUpperCase()) as object | undefined,
    conditions: status?.conditions?.map(({ type, status, lastTransitionTime = null, reason, message }) => ({
      type,
      status,
      lastTransitionTime,
      reason,
      message,
    })),
  }).flatMap(([name, value]) => (isEmpty(value) ? [] : [[prefix + name, JSON.stringify(value)]]))
  const cpu = current.findLast(({ resource }) => resource?.name === "cpu")?.resource?.current.averageUtilization
  return decode(named("io.k8s.api.autoscaling.v1.HorizontalPodAutoscaler"), {
    kind: "HorizontalPodAutoscaler",
    apiVersion: "autoscaling/v1",
    metadata: { ...metadata, annotations: { ...metadata.annotations, ...Object.fromEntries(extras) } },
    spec: { ...spec, targetCPUUtilizationPercentage: metrics.map(cpuTarget).find((it) => it !== undefined) },
    status: { ...status, currentCPUUtilizationPercentage: cpu },
  }) as unknown as V1.HorizontalPodAutoscaler
}

/** An autoscaler of `autoscaling/v1` as v2 has it. An annotation that cannot be read is dropped, as by the server. */
export const toV2 = ({ metadata, spec, status }: V1.HorizontalPodAutoscaler): V2.HorizontalPodAutoscaler => {
  const read = (name: string): unknown => readJson(metadata.annotations?.[prefix + name] ?? "null").value
  const list = (name: string): Array<unknown> => [read(name)].filter(Array.isArray).flat()
  const target = spec?.targetCPUUtilizationPercentage
  const cpu = status?.currentCPUUtilizationPercentage
  const current = list("current-metrics").map((it) => reshape("current", it, "v2"))
  if (current.length === 0 && cpu !== undefined) {
    current.push({ type: "Resource", resource: { name: "cpu", current: { averageUtilization: cpu } } })
  }
  const annotations = Object.entries(metadata.annotations ?? {}).filter(([key]) => !carried.includes(key))
  const convert = (moreSpec: object, moreStatus: object): V2.HorizontalPodAutoscaler =>
    decode(named("io.k8s.api.autoscaling.v2.HorizontalPodAutoscaler"), {
      kind: "HorizontalPodAutoscaler",
      apiVersion: "autoscaling/v2",
      metadata: { ...metadata, annotations: Object.fromEntries(annotations) },
      spec: { ...spec, ...moreSpec },
      status: { ...status, ...moreStatus },
    }) as unknown as V2.HorizontalPodAutoscaler
  const own = target === undefined ? [] : [cpuMetric(target)]
  try {
    const metrics = [...list("metrics").map((it) => reshape("target", it, "v2")), ...own]
    const behavior = recase(read("behavior"), (initial) => initial.toLowerCase())
    return convert({ metrics, behavior }, { currentMetrics: current, conditions: list("conditions") })
  } catch {
    return convert({ metrics: own }, {})
  }
}
