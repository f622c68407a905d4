import type * as Context from "effect/Context"
import * as Metric from "effect/Metric"

const requests = Metric.counter("controller_runtime_webhook_requests_total", {
  description: "Requests to each webhook, by HTTP status code",
  incremental: true,
})

const latency = Metric.histogram("controller_runtime_webhook_latency_seconds", {
  description: "The time that each webhook took to respond",
  boundaries: Metric.boundariesFromIterable([0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10]),
})

/** Counts and times the responses at one path, under controller-runtime's names. */
export const recorderFor = (
  webhook: string,
  context: Context.Context<never>,
): ((code: number, seconds: number) => void) => {
  const times = Metric.withAttributes(latency, { webhook })
  const counts = new Map<number, Metric.Counter<number>>()
  return (code, seconds) => {
    if (!counts.has(code)) counts.set(code, Metric.withAttributes(requests, { webhook, code: String(code) }))
    counts.get(code)?.updateUnsafe(1, context)
    times.updateUnsafe(seconds, context)
  }
}
