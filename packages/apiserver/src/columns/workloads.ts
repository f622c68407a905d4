import type { KubeObject } from "@kubeverb/core"
import type { DaemonSet, Deployment, ReplicaSet, StatefulSet } from "@kubeverb/kinds/apps/v1"
import type { CronJob, Job } from "@kubeverb/kinds/batch/v1"
import type { PodTemplateSpec } from "@kubeverb/kinds/core/v1"
import type { PodDisruptionBudget } from "@kubeverb/kinds/policy/v1"
import { age, type Columns, count, elapsed, selectorText, templateColumns, text, untypedCount } from "./cells.ts"

const template = templateColumns<KubeObject & { spec?: { template?: PodTemplateSpec; selector?: unknown } }>(
  ({ spec }) => spec?.template,
  ({ spec }) => spec?.selector,
)

const ready = text(
  "Ready",
  ({ spec, status }: Deployment | StatefulSet) => `${status?.readyReplicas ?? 0}/${spec?.replicas}`,
)

/** The columns of a ReplicaSet or a ReplicationController. */
const replicaSet: Columns<ReplicaSet> = [
  count("Desired", ({ spec }) => spec?.replicas),
  count("Current", ({ status }) => status?.replicas),
  count("Ready", ({ status }) => status?.readyReplicas),
  age,
  ...template,
]

const jobStatus = ({ metadata, status }: Job): string => {
  const firstOf = (...types: Array<string>): string | undefined =>
    types.find((type) => status?.conditions?.some((it) => it.type === type && it.status === "True"))
  const unfinished = metadata.deletionTimestamp
    ? "Terminating"
    : firstOf("Suspended", "FailureTarget", "SuccessCriteriaMet")
  return firstOf("Complete", "Failed") ?? unfinished ?? "Running"
}

/** The columns of these kinds. */
export const workloadColumns: Readonly<Record<string, Columns>> = {
  CronJob: [
    text("Schedule", ({ spec }) => spec?.schedule),
    text("Timezone", ({ spec }) => spec?.timeZone),
    { name: "Suspend", type: "boolean", cell: ({ spec }) => (spec?.suspend ? "True" : "False") },
    count("Active", ({ status }) => status?.active?.length),
    text("Last Schedule", ({ status }, now) => status?.lastScheduleTime && elapsed(status.lastScheduleTime, now)),
    age,
    ...templateColumns<CronJob>(
      ({ spec }) => spec?.jobTemplate.spec?.template,
      ({ spec }) => spec?.jobTemplate.spec?.selector,
    ),
  ] satisfies Columns<CronJob>,
  DaemonSet: [
    count("Desired", ({ status }) => status?.desiredNumberScheduled),
    count("Current", ({ status }) => status?.currentNumberScheduled),
    count("Ready", ({ status }) => status?.numberReady),
    count("Up-to-date", ({ status }) => status?.updatedNumberScheduled),
    count("Available", ({ status }) => status?.numberAvailable),
    text("Node Selector", ({ spec }) => selectorText(spec?.template.spec?.nodeSelector)),
    age,
    ...template,
  ] satisfies Columns<DaemonSet>,
  Deployment: [
    ready,
    untypedCount("Up-to-date", ({ status }) => status?.updatedReplicas),
    untypedCount("Available", ({ status }) => status?.availableReplicas),
    age,
    ...template,
  ] satisfies Columns<Deployment>,
  Job: [
    text("Status", jobStatus),
    text("Completions", ({ spec, status }) => {
      const { completions, parallelism = 0 } = spec ?? {}
      return `${status?.succeeded ?? 0}/${completions ?? (parallelism > 1 ? `1 of ${parallelism}` : 1)}`
    }),
    text("Duration", ({ status }, now) =>
      status?.startTime ? elapsed(status.startTime, status.completionTime ?? now) : "",
    ),
    age,
    ...template,
  ] satisfies Columns<Job>,
  PodDisruptionBudget: [
    text("Min Available", ({ spec }) => String(spec?.minAvailable ?? "N/A")),
    text("Max Unavailable", ({ spec }) => String(spec?.maxUnavailable ?? "N/A")),
    count("Allowed Disruptions", ({ status }) => status?.disruptionsAllowed),
    age,
  ] satisfies Columns<PodDisruptionBudget>,
  ReplicaSet: replicaSet,
  ReplicationController: replicaSet,
  StatefulSet: [ready, age, ...template.slice(0, 2)] satisfies Columns<StatefulSet>,
}
