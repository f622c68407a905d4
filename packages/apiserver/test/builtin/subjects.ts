// The least that each kind needs to be valid.
import type { Subject } from "./outcomes.ts"

const subject = (apiVersion: string, kind: string, collection: string, fields: object): Subject => ({
  path: `/${apiVersion === "v1" ? "api" : "apis"}/${apiVersion}/${collection}`,
  object: { apiVersion, kind, ...fields },
})

const containers = [{ name: "app", image: "app:1" }]
const template = { metadata: { labels: { app: "a" } }, spec: { containers } }
const workload = { spec: { selector: { matchLabels: { app: "a" } }, template } }
const batch = { spec: { template: { spec: { containers, restartPolicy: "Never" } } } }
const scaled = { spec: { maxReplicas: 3, scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "a" } } }
const accessModes = ["ReadWriteOnce"]

export const claimSpec = { accessModes, resources: { requests: { storage: "1Gi" } } }

export const pod = subject("v1", "Pod", "*/pods", { spec: { containers } })
export const podTemplate = subject("v1", "PodTemplate", "*/podtemplates", { template })
export const deployment = subject("apps/v1", "Deployment", "*/deployments", workload)
export const replicaSet = subject("apps/v1", "ReplicaSet", "*/replicasets", workload)
export const statefulSet = subject("apps/v1", "StatefulSet", "*/statefulsets", workload)
export const daemonSet = subject("apps/v1", "DaemonSet", "*/daemonsets", workload)
export const controller = subject("v1", "ReplicationController", "*/replicationcontrollers", { spec: { template } })
export const revision = subject("apps/v1", "ControllerRevision", "*/controllerrevisions", { data: { a: 1 } })
export const job = subject("batch/v1", "Job", "*/jobs", batch)
export const cronJob = subject("batch/v1", "CronJob", "*/cronjobs", {
  spec: { schedule: "@daily", jobTemplate: batch },
})
export const autoscaler = subject("autoscaling/v2", "HorizontalPodAutoscaler", "*/horizontalpodautoscalers", scaled)
export const autoscalerV1 = subject("autoscaling/v1", "HorizontalPodAutoscaler", "*/horizontalpodautoscalers", scaled)
export const budget = subject("policy/v1", "PodDisruptionBudget", "*/poddisruptionbudgets", {})
export const priorityClass = subject("scheduling.k8s.io/v1", "PriorityClass", "priorityclasses", { value: 1 })
export const limitRange = subject("v1", "LimitRange", "*/limitranges", {})
export const quota = subject("v1", "ResourceQuota", "*/resourcequotas", {})
export const node = subject("v1", "Node", "nodes", {})
export const claim = subject("v1", "PersistentVolumeClaim", "*/persistentvolumeclaims", { spec: claimSpec })
export const volume = subject("v1", "PersistentVolume", "persistentvolumes", {
  spec: { accessModes, capacity: { storage: "1Gi" }, hostPath: { path: "/data" } },
})
export const storageClass = subject("storage.k8s.io/v1", "StorageClass", "storageclasses", {
  provisioner: "example.com/a",
})
export const csiDriver = subject("storage.k8s.io/v1", "CSIDriver", "csidrivers", { spec: {} })
