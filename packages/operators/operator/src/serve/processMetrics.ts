import { monitorEventLoopDelay } from "node:perf_hooks"
import * as Effect from "effect/Effect"
import * as Metric from "effect/Metric"
import type * as Scope from "effect/Scope"

const cpu = Metric.counter("process_cpu_seconds_total", { description: "User and system CPU time." })
const resident = Metric.gauge("process_resident_memory_bytes", { description: "Resident memory." })
const heap = Metric.gauge("nodejs_heap_size_used_bytes", { description: "The heap in use." })
const meanDelay = Metric.gauge("nodejs_eventloop_lag_mean_seconds", {
  description: "The mean delay of the event loop since the last scrape.",
})
const maxDelay = Metric.gauge("nodejs_eventloop_lag_max_seconds", {
  description: "The longest delay of the event loop since the last scrape.",
})

/** In milliseconds. A finer one would keep an idle process awake. */
const resolution = 100

/** The histogram holds the time between two samples, in nanoseconds, and NaN before the first. */
const delayOf = (interval: number): number => Math.max(0, interval / 1e9 - resolution / 1000) || 0

/** Samples the event loop until the scope closes. It returns the Effect that brings the process's metrics up to date. */
export const processMetrics: Effect.Effect<Effect.Effect<void>, never, Scope.Scope> = Effect.gen(function* () {
  const intervals = monitorEventLoopDelay({ resolution })
  yield* Effect.acquireRelease(
    Effect.sync(() => intervals.enable()),
    () => Effect.sync(() => intervals.disable()),
  )
  return Effect.map(Effect.context(), (context) => {
    const { user, system } = process.cpuUsage()
    const { rss, heapUsed } = process.memoryUsage()
    cpu.updateUnsafe((user + system) / 1e6 - cpu.valueUnsafe(context).count, context)
    resident.updateUnsafe(rss, context)
    heap.updateUnsafe(heapUsed, context)
    meanDelay.updateUnsafe(delayOf(intervals.mean), context)
    maxDelay.updateUnsafe(delayOf(intervals.max), context)
    intervals.reset()
  })
})
