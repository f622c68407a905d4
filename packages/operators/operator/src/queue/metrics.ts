import * as Metric from "effect/Metric"

/** client-go's: from 10 ns to 1,000 s. */
const boundaries = Array.from({ length: 12 }, (_, index) => Number(`1e${index - 8}`))

/** Further priorities share one series. */
const maxPriorities = 25

export interface QueueMetrics {
  readonly depth: (priority: number) => Metric.Gauge<number>
  /** The gauges that `depth` has returned. */
  readonly depths: ReadonlyMap<string, Metric.Gauge<number>>
  readonly adds: Metric.Counter<number>
  readonly retries: Metric.Counter<number>
  readonly waitTime: Metric.Histogram<number>
  readonly workTime: Metric.Histogram<number>
  readonly longestRunning: Metric.Gauge<number>
  readonly unfinished: Metric.Gauge<number>
}

/** A work queue's metrics, under controller-runtime's names and labels. */
export const queueMetrics = (name: string): QueueMetrics => {
  const described = (description: string) => ({ description, attributes: { name, controller: name } })
  const depths = new Map<string, Metric.Gauge<number>>()
  const depth = (value: number): Metric.Gauge<number> => {
    const priority =
      depths.has(String(value)) || depths.size < maxPriorities ? String(value) : "exceeded_cardinality_limit"
    const gauge =
      depths.get(priority) ??
      Metric.gauge("workqueue_depth", {
        description: "Keys that wait for a worker.",
        attributes: { name, controller: name, priority },
      })
    depths.set(priority, gauge)
    return gauge
  }
  return {
    depth,
    depths,
    adds: Metric.counter("workqueue_adds_total", described("Keys added.")),
    retries: Metric.counter("workqueue_retries_total", described("Keys added again after a failure.")),
    waitTime: Metric.histogram("workqueue_queue_duration_seconds", {
      ...described("How long keys waited."),
      boundaries,
    }),
    workTime: Metric.histogram("workqueue_work_duration_seconds", { ...described("How long keys ran."), boundaries }),
    longestRunning: Metric.gauge(
      "workqueue_longest_running_processor_seconds",
      described("Age of the oldest running key."),
    ),
    unfinished: Metric.gauge("workqueue_unfinished_work_seconds", described("Total age of the running keys.")),
  }
}
