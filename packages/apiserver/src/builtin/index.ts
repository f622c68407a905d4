import { clusterRole, clusterRoleBinding, role, roleBinding } from "./access/rbac.ts"
import { serviceAccount, tokenRequest } from "./access/serviceAccount.ts"
import { signingRequest } from "./access/signingRequest.ts"
import { daemonSet } from "./apps/daemonSet.ts"
import { deployment } from "./apps/deployment.ts"
import { replicaSet, replicationController } from "./apps/replicaSet.ts"
import { controllerRevision, statefulSet } from "./apps/statefulSet.ts"
import { autoscalerV1, autoscalerV2 } from "./autoscaling/autoscaler.ts"
import { cronJob } from "./batch/cronJob.ts"
import { job } from "./batch/job.ts"
import { event, newEvent } from "./cluster/event.ts"
import { lease } from "./cluster/lease.ts"
import { namespace } from "./cluster/namespace.ts"
import { node } from "./cluster/node.ts"
import { runtimeClass } from "./cluster/runtimeClass.ts"
import { configMap, secret } from "./config/configMapAndSecret.ts"
import { customResourceDefinition } from "./crd/definition.ts"
import { deviceClass } from "./devices/deviceClass.ts"
import { resourceClaim, resourceClaimTemplate } from "./devices/resourceClaim.ts"
import { resourceSlice } from "./devices/resourceSlice.ts"
import { apiService } from "./extension/apiService.ts"
import { admissionPolicy, admissionPolicyBinding } from "./extension/policies.ts"
import { webhookConfiguration } from "./extension/webhooks.ts"
import { flowSchema } from "./flow-control/flowSchema.ts"
import { priorityLevel } from "./flow-control/priorityLevel.ts"
import { withGatedFields } from "./gatedFields.ts"
import { ipAddressRules, serviceCidr } from "./network/allocations.ts"
import { endpoints, endpointSlice } from "./network/endpoints.ts"
import { ingress, ingressClass } from "./network/ingress.ts"
import { networkPolicy } from "./network/policy.ts"
import { service } from "./network/service.ts"
import { pod, podTemplate } from "./pod/pod.ts"
import { limitRange } from "./policy/limitRange.ts"
import { podDisruptionBudget } from "./policy/podDisruptionBudget.ts"
import { priorityClass } from "./policy/priorityClass.ts"
import { resourceQuota } from "./policy/resourceQuota.ts"
import type { Rules } from "./Rules.ts"
import { persistentVolumeClaim } from "./storage/claim.ts"
import { csiDriver, storageClass } from "./storage/classes.ts"
import { csiNode, csiStorageCapacity, volumeAttachment, volumeAttributesClass } from "./storage/csi.ts"
import { persistentVolume } from "./storage/volume.ts"

export type { Errors, FieldError } from "./FieldError.ts"
export { validateMetadata } from "./metadata.ts"
export type { Cluster, Refusal, Rules } from "./Rules.ts"

const table: Readonly<Record<string, Rules>> = {
  "v1/ConfigMap": configMap,
  "v1/Endpoints": endpoints,
  "v1/Event": event,
  "v1/LimitRange": limitRange,
  "v1/Namespace": namespace,
  "v1/Node": node,
  "v1/PersistentVolume": persistentVolume,
  "v1/PersistentVolumeClaim": persistentVolumeClaim,
  "v1/Pod": pod,
  "v1/PodTemplate": podTemplate,
  "v1/ReplicationController": replicationController,
  "v1/ResourceQuota": resourceQuota,
  "v1/Secret": secret,
  "v1/Service": service,
  "v1/ServiceAccount": serviceAccount,
  "admissionregistration.k8s.io/v1/MutatingWebhookConfiguration": webhookConfiguration,
  "admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy": admissionPolicy,
  "admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding": admissionPolicyBinding,
  "admissionregistration.k8s.io/v1/ValidatingWebhookConfiguration": webhookConfiguration,
  "apiextensions.k8s.io/v1/CustomResourceDefinition": customResourceDefinition,
  "apiregistration.k8s.io/v1/APIService": apiService,
  "apps/v1/ControllerRevision": controllerRevision,
  "apps/v1/DaemonSet": daemonSet,
  "apps/v1/Deployment": deployment,
  "apps/v1/ReplicaSet": replicaSet,
  "apps/v1/StatefulSet": statefulSet,
  "authentication.k8s.io/v1/TokenRequest": tokenRequest,
  "autoscaling/v1/HorizontalPodAutoscaler": autoscalerV1,
  "autoscaling/v2/HorizontalPodAutoscaler": autoscalerV2,
  "batch/v1/CronJob": cronJob,
  "batch/v1/Job": job,
  "certificates.k8s.io/v1/CertificateSigningRequest": signingRequest,
  "coordination.k8s.io/v1/Lease": lease,
  "discovery.k8s.io/v1/EndpointSlice": endpointSlice,
  "events.k8s.io/v1/Event": newEvent,
  "flowcontrol.apiserver.k8s.io/v1/FlowSchema": flowSchema,
  "flowcontrol.apiserver.k8s.io/v1/PriorityLevelConfiguration": priorityLevel,
  "networking.k8s.io/v1/IPAddress": ipAddressRules,
  "networking.k8s.io/v1/Ingress": ingress,
  "networking.k8s.io/v1/IngressClass": ingressClass,
  "networking.k8s.io/v1/NetworkPolicy": networkPolicy,
  "networking.k8s.io/v1/ServiceCIDR": serviceCidr,
  "node.k8s.io/v1/RuntimeClass": runtimeClass,
  "policy/v1/PodDisruptionBudget": podDisruptionBudget,
  "rbac.authorization.k8s.io/v1/ClusterRole": clusterRole,
  "rbac.authorization.k8s.io/v1/ClusterRoleBinding": clusterRoleBinding,
  "rbac.authorization.k8s.io/v1/Role": role,
  "rbac.authorization.k8s.io/v1/RoleBinding": roleBinding,
  "resource.k8s.io/v1/DeviceClass": deviceClass,
  "resource.k8s.io/v1/ResourceClaim": resourceClaim,
  "resource.k8s.io/v1/ResourceClaimTemplate": resourceClaimTemplate,
  "resource.k8s.io/v1/ResourceSlice": resourceSlice,
  "scheduling.k8s.io/v1/PriorityClass": priorityClass,
  "storage.k8s.io/v1/CSIDriver": csiDriver,
  "storage.k8s.io/v1/CSINode": csiNode,
  "storage.k8s.io/v1/CSIStorageCapacity": csiStorageCapacity,
  "storage.k8s.io/v1/StorageClass": storageClass,
  "storage.k8s.io/v1/VolumeAttachment": volumeAttachment,
  "storage.k8s.io/v1/VolumeAttributesClass": volumeAttributesClass,
}

/** The rules of a built-in kind. One that the table lacks has only what all kinds have in common. */
export const rulesOf = (apiVersion: string, kind: string): Rules =>
  withGatedFields(kind, table[`${apiVersion}/${kind}`] ?? {})
