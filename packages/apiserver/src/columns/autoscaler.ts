import type { HorizontalPodAutoscaler, MetricSpec, MetricStatus } from "@kubeverb/kinds/autoscaling/v2"
import { sources } from "../builtin/autoscaling/autoscaler.ts"
import { age, type Columns, text, untypedCount } from "./cells.ts"

const showMetric = (metric: MetricSpec, status: MetricStatus | undefined): string => {
  const key = sources[metric.type as keyof typeof sources]
  const source = metric[key]
  const current = status?.[key]?.current
  if (source === undefined) return "<unknown type>"
  const { averageValue, averageUtilization, value } = source.target
  const percent = (number: number | undefined): string | undefined => (number === undefined ? undefined : `${number}%`)
  const [actual, wanted] =
    averageValue === undefined
      ? "name" in source
        ? [percent(current?.averageUtilization), percent(averageUtilization)]
        : [current?.value, value]
      : [current?.averageValue, averageValue]
  const suffix = averageValue !== undefined && (key === "object" || key === "external") ? " (avg)" : ""
  return `${"name" in source ? `${source.name}: ` : ""}${actual ?? "<unknown>"}/${wanted ?? "<auto>"}${suffix}`
}

/** The columns of a HorizontalPodAutoscaler of version 2. */
export const autoscaler: Columns<HorizontalPodAutoscaler> = [
  text("Reference", ({ spec }) => `${spec?.scaleTargetRef.kind}/${spec?.scaleTargetRef.name}`),
  text("Targets", ({ spec, status }) => {
    const all = spec?.metrics?.map((metric, index) => showMetric(metric, status?.currentMetrics?.[index]))
    return all && all.slice(0, 2).join(", ") + (all.length > 2 ? ` + ${all.length - 2} more...` : "")
  }),
  text("MinPods", ({ spec }) => String(spec?.minReplicas ?? "<unset>")),
  untypedCount("MaxPods", ({ spec }) => spec?.maxReplicas),
  untypedCount("Replicas", ({ status }) => status?.currentReplicas),
  age,
]
