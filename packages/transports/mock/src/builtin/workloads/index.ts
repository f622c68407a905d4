import { pod, podTemplate } from "../pod/pod.ts"
import type { Rules } from "../Rules.ts"
import { persistentVolumeClaim } from "../storage/claim.ts"
import { csiDriver, storageClass } from "../storage/classes.ts"
import { persistentVolume } from "../storage/volume.ts"
import { autoscalerV1, autoscalerV2 } from "./autoscaler.ts"
import { podDisruptionBudget } from "./budget.ts"
import { cronJob } from "./cronJob.ts"
import { daemonSet } from "./daemonSet.ts"
import { deployment } from "./deployment.ts"
import { job } from "./job.ts"
import { limitRange, resourceQuota } from "./limits.ts"
import { node } from "./node.ts"
import { priorityClass } from "./priority.ts"
import { replicaSet, replicationController } from "./replicas.ts"
import { controllerRevision, statefulSet } from "./statefulSet.ts"

/** The rules of pods, of what makes, scales and limits them, and of the nodes and storage that they use. */
export const workloads: Readonly<Record<string, Rules>> = {
  "v1/LimitRange": limitRange,
  "v1/Node": node,
  "v1/PersistentVolume": persistentVolume,
  "v1/PersistentVolumeClaim": persistentVolumeClaim,
  "v1/Pod": pod,
  "v1/PodTemplate": podTemplate,
  "v1/ReplicationController": replicationController,
  "v1/ResourceQuota": resourceQuota,
  "apps/v1/ControllerRevision": controllerRevision,
  "apps/v1/DaemonSet": daemonSet,
  "apps/v1/Deployment": deployment,
  "apps/v1/ReplicaSet": replicaSet,
  "apps/v1/StatefulSet": statefulSet,
  "autoscaling/v1/HorizontalPodAutoscaler": autoscalerV1,
  "autoscaling/v2/HorizontalPodAutoscaler": autoscalerV2,
  "batch/v1/CronJob": cronJob,
  "batch/v1/Job": job,
  "policy/v1/PodDisruptionBudget": podDisruptionBudget,
  "scheduling.k8s.io/v1/PriorityClass": priorityClass,
  "storage.k8s.io/v1/CSIDriver": csiDriver,
  "storage.k8s.io/v1/StorageClass": storageClass,
}
