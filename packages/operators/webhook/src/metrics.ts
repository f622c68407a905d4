import type * as Context from "effect/Context"
import * as Metric from "effect/Metric"

const requests = Metric.counter("controller_runtime_webhook_requests_total", {
  description: "Requests to each webhook, by HTTP status code",
  incremental: true,
})

const inFlight = Metric.gauge("controller_runtime_webhook_requests_in_flight", {
  description: "The requests that each webhook is serving",
})

const latency = Metric.histogram("controller_runtime_webhook_latency_seconds", {
  description: "The time that each webhook took to respond",
  // From 10 ns to 1,000 s.
  boundaries: Array.from({ length: 12 }, (_, index) => Number(`1e${index - 8}`)),
})

/** The metrics of one path, under controller-runtime's names. */
export interface WebhookMetrics {
  readonly addInFlight: (change: number) => void
  readonly record: (code: number, seconds: number) => void
}

export const metricsFor = (webhook: string, context: Context.Context<never>): WebhookMetrics => {
  const times = Metric.withAttributes(latency, { webhook })
  const serving = Metric.withAttributes(inFlight, { webhook })
  const counts = new Map<number, Metric.Counter<number>>()
  const count = (code: number, change: number): void => {
    if (!counts.has(code)) counts.set(code, Metric.withAttributes(requests, { webhook, code: String(code) }))
    counts.get(code)?.updateUnsafe(change, context)
  }
  // A series that starts at its first event hides that event from a dashboard's rate().
  count(200, 0)
  count(500, 0)
  serving.modifyUnsafe(0, context)
  return {
    addInFlight: (change) => serving.modifyUnsafe(change, context),
    record: (code, seconds) => {
      count(code, 1)
      times.updateUnsafe(seconds, context)
    },
  }
}
