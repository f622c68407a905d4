import * as Metric from "effect/Metric"

/** controller-runtime's, in seconds. */
const boundaries = [
  0.005, 0.01, 0.025, 0.05, 0.1, 0.15, 0.2, 0.25, 0.3, 0.35, 0.4, 0.45, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.25, 1.5, 1.75, 2,
  2.5, 3, 3.5, 4, 4.5, 5, 6, 7, 8, 9, 10, 15, 20, 25, 30, 40, 50, 60,
]

export interface ControllerMetrics {
  readonly counters: Readonly<
    Record<
      "success" | "error" | "requeueAfter" | "errors" | "terminalErrors" | "panics" | "timeouts" | "wrongSkips",
      Metric.Counter<number>
    >
  >
  readonly time: Metric.Histogram<number>
  readonly activeWorkers: Metric.Gauge<number>
  readonly maxWorkers: Metric.Gauge<number>
}

/** A controller's metrics, under controller-runtime's names and labels. */
export const controllerMetrics = (controller: string): ControllerMetrics => {
  const described = (description: string, more?: object) => ({ description, attributes: { controller, ...more } })
  const total = (result: string) =>
    Metric.counter("controller_runtime_reconcile_total", described("Reconciles, by result.", { result }))
  return {
    counters: {
      success: total("success"),
      error: total("error"),
      requeueAfter: total("requeue_after"),
      errors: Metric.counter("controller_runtime_reconcile_errors_total", described("Reconciles that failed.")),
      terminalErrors: Metric.counter(
        "controller_runtime_terminal_reconcile_errors_total",
        described("Failures that are not retried."),
      ),
      panics: Metric.counter(
        "controller_runtime_reconcile_panics_total",
        described("Reconciles that ended in a defect."),
      ),
      timeouts: Metric.counter("controller_runtime_reconcile_timeouts_total", described("Reconciles that timed out.")),
      wrongSkips: Metric.counter(
        "kubeverb_wrong_skips_total",
        described("Writes of a resync that changed something, although they are otherwise skipped."),
      ),
    },
    time: Metric.histogram("controller_runtime_reconcile_time_seconds", {
      ...described("How long reconciles took."),
      boundaries,
    }),
    activeWorkers: Metric.gauge("controller_runtime_active_workers", described("Reconciles that are running.")),
    maxWorkers: Metric.gauge(
      "controller_runtime_max_concurrent_reconciles",
      described("How many reconciles may run at once."),
    ),
  }
}
