import { pod, podTemplate } from "../pod/pod.ts"
import type { Rules } from "../Rules.ts"
import { persistentVolumeClaim } from "../storage/claim.ts"
import { csiDriver, storageClass } from "../storage/classes.ts"
import { persistentVolume } from "../storage/volume.ts"
import { daemonSet } from "./daemonSet.ts"
import { deployment } from "./deployment.ts"
import { job } from "./job.ts"
import { replicaSet, replicationController } from "./replicas.ts"
import { controllerRevision, statefulSet } from "./statefulSet.ts"

/** The rules of pods, of what makes, scales and limits them, and of the nodes and storage that they use. */
export const workloads: Readonly<Record<string, Rules>> = {
  "v1/PersistentVolume": persistentVolume,
  "v1/PersistentVolumeClaim": persistentVolumeClaim,
  "v1/Pod": pod,
  "v1/PodTemplate": podTemplate,
  "v1/ReplicationController": replicationController,
  "apps/v1/ControllerRevision": controllerRevision,
  "apps/v1/DaemonSet": daemonSet,
  "apps/v1/Deployment": deployment,
  "apps/v1/ReplicaSet": replicaSet,
  "apps/v1/StatefulSet": statefulSet,
  "batch/v1/Job": job,
  "storage.k8s.io/v1/CSIDriver": csiDriver,
  "storage.k8s.io/v1/StorageClass": storageClass,
}
