import { entry } from "../json.ts"
import { autoscaler } from "./autoscaler.ts"
import { age, type Columns } from "./cells.ts"
import * as cluster from "./cluster.ts"
import * as network from "./network.ts"
import { pod } from "./pod.ts"
import * as storage from "./storage.ts"
import * as workloads from "./workloads.ts"

const table: Readonly<Record<string, Columns>> = {
  ClusterRole: cluster.createdAt,
  ClusterRoleBinding: cluster.roleBinding,
  ConfigMap: cluster.configMap,
  CronJob: workloads.cronJob,
  CustomResourceDefinition: cluster.createdAt,
  DaemonSet: workloads.daemonSet,
  Deployment: workloads.deployment,
  Endpoints: network.endpoints,
  EndpointSlice: network.endpointSlice,
  Event: cluster.event,
  HorizontalPodAutoscaler: autoscaler,
  Ingress: network.ingress,
  IngressClass: network.ingressClass,
  Job: workloads.job,
  Lease: cluster.lease,
  LimitRange: cluster.createdAt,
  MutatingWebhookConfiguration: cluster.webhookConfiguration,
  Namespace: cluster.namespace,
  NetworkPolicy: network.networkPolicy,
  Node: cluster.node,
  PersistentVolume: storage.persistentVolume,
  PersistentVolumeClaim: storage.persistentVolumeClaim,
  Pod: pod,
  PodDisruptionBudget: workloads.podDisruptionBudget,
  PriorityClass: cluster.priorityClass,
  ReplicaSet: workloads.replicaSet,
  ReplicationController: workloads.replicaSet,
  ResourceQuota: cluster.resourceQuota,
  Role: cluster.createdAt,
  RoleBinding: cluster.roleBinding,
  Secret: cluster.secret,
  Service: network.service,
  ServiceAccount: cluster.serviceAccount,
  StatefulSet: workloads.statefulSet,
  StorageClass: storage.storageClass,
  ValidatingWebhookConfiguration: cluster.webhookConfiguration,
}

/** The columns of a built-in kind, which read an object in the version that it is stored in. */
export const builtinColumns = (kind: string): Columns => entry(table, kind) ?? [age]
