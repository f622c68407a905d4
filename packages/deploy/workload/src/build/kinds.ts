import type { Input, Kind } from "@kubeverb/core"
import { show } from "@kubeverb/core/internal"
import type * as Core from "@kubeverb/kinds/core/v1"
import { refuse, textAt } from "../internal/refuse.ts"
import type { Description } from "./description.ts"

type Template = Input<Core.PodTemplateSpec>

/** What is particular to one kind of workload. */
export interface Layout {
  /** Its spec, with the pod template in its place. */
  readonly spec: (description: Description, template: Template) => object
  /** What only the workload's maker sets, unless the description does. */
  readonly required: (description: Description, matchLabels: Record<string, string>) => object
  readonly restartPolicy?: "Never"
}

const layouts: Readonly<Record<string, Layout>> = {
  "apps/v1 Deployment": {
    spec: ({ deployment, replicas }, template) => ({ ...deployment, replicas, template }),
    required: (_, matchLabels) => ({ selector: { matchLabels } }),
  },
  "apps/v1 StatefulSet": {
    spec: ({ statefulSet, replicas }, template) => ({ ...statefulSet, replicas, template }),
    required: ({ name, statefulSet }, matchLabels) => ({
      selector: { matchLabels },
      serviceName: statefulSet?.serviceName ?? name,
    }),
  },
  "batch/v1 Job": {
    spec: ({ job }, template) => ({ ...job, template }),
    required: () => ({}),
    restartPolicy: "Never",
  },
  "batch/v1 CronJob": {
    spec: ({ cronJob, job, schedule }, template) => ({
      ...cronJob,
      schedule,
      jobTemplate: { spec: { ...job, template } },
    }),
    required: ({ schedule }) => ({ schedule: textAt("schedule", schedule) }),
    restartPolicy: "Never",
  },
}

/** The layout of a kind, or of an object's kind. */
export const layoutOf = (path: string, kind: Kind.Descriptor): Layout =>
  layouts[`${kind?.apiVersion} ${kind?.kind}`] ??
  refuse(
    path,
    `expected a Deployment, StatefulSet, Job or CronJob, but got ${show(kind?.kind)} of ${show(kind?.apiVersion)}`,
  )
