import type { Namespace } from "@kubeverb/kinds/core/v1"
import { releaseJobPod } from "./jobPods.ts"
import { reconcileNode } from "./nodes.ts"
import { isDeleted } from "./ownership.ts"
import { reconcileDaemonSet } from "./reconcileDaemonSet.ts"
import { reconcileDeployment } from "./reconcileDeployment.ts"
import { reconcileJob } from "./reconcileJob.ts"
import type { Reconciler } from "./Reconciler.ts"
import { reconcileReplicaSet } from "./reconcileReplicaSet.ts"
import { reconcileStatefulSet } from "./reconcileStatefulSet.ts"
import { get, type Stored } from "./resources.ts"
import { runPod } from "./runPod.ts"
import { schedulePod } from "./schedulePod.ts"
import { reconcileClaim, reconcileVolume } from "./volumes.ts"
import { create } from "./writes.ts"

/** Keeps the ServiceAccount `default` in a namespace. */
const reconcileNamespace: Reconciler<Namespace> = function* (run, object) {
  const namespace = object.metadata.name
  if (isDeleted(object) || get(run, "serviceaccounts", namespace, "default")) return
  yield* create(run, { apiVersion: "v1", kind: "ServiceAccount", metadata: { name: "default", namespace } })
}

const table: { readonly [S in keyof Stored]?: ReadonlyArray<Reconciler<Stored[S]>> } = {
  namespaces: [reconcileNamespace],
  nodes: [reconcileNode],
  persistentvolumes: [reconcileVolume],
  persistentvolumeclaims: [reconcileClaim],
  pods: [releaseJobPod, schedulePod, runPod],
  "replicasets.apps": [reconcileReplicaSet],
  "deployments.apps": [reconcileDeployment],
  "statefulsets.apps": [reconcileStatefulSet],
  "daemonsets.apps": [reconcileDaemonSet],
  "jobs.batch": [reconcileJob],
}

/** The reconcilers of each collection, in the order that they run. */
export const reconcilers: ReadonlyMap<string, ReadonlyArray<Reconciler<never>>> = new Map(Object.entries(table))
