import type * as Metric from "effect/Metric"

type Snapshot = Metric.Metric.Snapshot
type Labels = Readonly<Record<string, string>> | undefined

const types = { Counter: "counter", Frequency: "counter", Gauge: "gauge", Histogram: "histogram", Summary: "summary" }

const toName = (text: string): string => text.replace(/\W/g, "_").replace(/^\d/, "_$&")
const escape = (text: string): string => text.replaceAll("\\", "\\\\").replaceAll("\n", "\\n")
const toNumber = (value: number | bigint): string =>
  String(value)
    .replace(/^Infinity/, "+Inf")
    .replace("-Infinity", "-Inf")

const sample = (name: string, labels: Labels, value: number | bigint): string => {
  const pairs = Object.entries(labels ?? {}).map(
    ([key, text]) => `${toName(key)}="${escape(text).replaceAll('"', '\\"')}"`,
  )
  return `${name}${pairs.length > 0 ? `{${pairs.toSorted().join(",")}}` : ""} ${toNumber(value)}`
}

const samplesOf = (name: string, metric: Snapshot): Array<string> => {
  const { attributes } = metric
  if (metric.type === "Counter") return [sample(name, attributes, metric.state.count)]
  if (metric.type === "Gauge") return [sample(name, attributes, metric.state.value)]
  if (metric.type === "Frequency")
    return Array.from(metric.state.occurrences, ([key, count]) => sample(name, { ...attributes, key }, count))
  const { count, sum } = metric.state
  const parts =
    metric.type === "Histogram"
      ? [...metric.state.buckets.filter(([bound]) => Number.isFinite(bound)), [Infinity, count] as const].map(
          ([bound, upTo]) => sample(`${name}_bucket`, { ...attributes, le: toNumber(bound) }, upTo),
        )
      : metric.state.quantiles.map(([quantile, value]) =>
          sample(name, { ...attributes, quantile: String(quantile) }, value ?? Number.NaN),
        )
  return [...parts, sample(`${name}_sum`, attributes, sum), sample(`${name}_count`, attributes, count)]
}

/** Metrics in Prometheus's text format. Effect's own exporter is an unstable module. */
export const formatPrometheus = (metrics: ReadonlyArray<Snapshot>): string =>
  Array.from(
    Map.groupBy(metrics, ({ id }) => toName(id)),
    ([name, series]) => {
      const [{ description, type }] = series as [Snapshot]
      const help = description ? [`# HELP ${name} ${escape(description)}`] : []
      return [
        ...help,
        `# TYPE ${name} ${types[type]}`,
        ...series.flatMap((metric) => samplesOf(name, metric)),
        "",
      ].join("\n")
    },
  ).join("")
