import { entry } from "../json.ts"
import { autoscaler } from "./autoscaler.ts"
import { age, type Columns } from "./cells.ts"
import { clusterColumns } from "./cluster.ts"
import { networkColumns } from "./network.ts"
import { pod } from "./pod.ts"
import { storageColumns } from "./storage.ts"
import { workloadColumns } from "./workloads.ts"

const table: Readonly<Record<string, Columns>> = {
  ...clusterColumns,
  ...networkColumns,
  ...storageColumns,
  ...workloadColumns,
  HorizontalPodAutoscaler: autoscaler,
  Pod: pod,
}

/** The columns of a built-in kind, which read an object in the version that it is stored in. */
export const builtinColumns = (kind: string): Columns => entry(table, kind) ?? [age]
