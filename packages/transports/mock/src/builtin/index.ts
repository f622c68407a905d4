import { customResourceDefinition } from "./crd/definition.ts"
import { apiService } from "./extension/api-service.ts"
import { admissionPolicy, admissionPolicyBinding } from "./extension/policies.ts"
import { webhookConfiguration } from "./extension/webhooks.ts"
import { serviceAccount } from "./kinds/account.ts"
import { configMap, secret } from "./kinds/config.ts"
import { event, newEvent } from "./kinds/event.ts"
import { lease } from "./kinds/lease.ts"
import { namespace } from "./kinds/namespace.ts"
import { clusterRole, clusterRoleBinding, role, roleBinding } from "./kinds/rbac.ts"
import { signingRequest } from "./kinds/signing-request.ts"
import { endpoints, endpointSlice } from "./network/endpoints.ts"
import { ingress, ingressClass } from "./network/ingress.ts"
import { networkPolicy } from "./network/policy.ts"
import { service } from "./network/service.ts"
import type { Rules } from "./Rules.ts"
import { workloads } from "./workloads/index.ts"

export type { Errors, FieldError } from "./FieldError.ts"
export { validateMetadata } from "./metadata.ts"
export { canonicalQuantity, quantityProblem } from "./quantity.ts"
export type { Cluster, Refusal, Rules } from "./Rules.ts"

const table: Readonly<Record<string, Rules>> = {
  ...workloads,
  "v1/ConfigMap": configMap,
  "v1/Endpoints": endpoints,
  "v1/Event": event,
  "v1/Namespace": namespace,
  "v1/Secret": secret,
  "v1/Service": service,
  "v1/ServiceAccount": serviceAccount,
  "admissionregistration.k8s.io/v1/MutatingWebhookConfiguration": webhookConfiguration,
  "admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy": admissionPolicy,
  "admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding": admissionPolicyBinding,
  "admissionregistration.k8s.io/v1/ValidatingWebhookConfiguration": webhookConfiguration,
  "apiextensions.k8s.io/v1/CustomResourceDefinition": customResourceDefinition,
  "apiregistration.k8s.io/v1/APIService": apiService,
  "certificates.k8s.io/v1/CertificateSigningRequest": signingRequest,
  "coordination.k8s.io/v1/Lease": lease,
  "discovery.k8s.io/v1/EndpointSlice": endpointSlice,
  "events.k8s.io/v1/Event": newEvent,
  "networking.k8s.io/v1/Ingress": ingress,
  "networking.k8s.io/v1/IngressClass": ingressClass,
  "networking.k8s.io/v1/NetworkPolicy": networkPolicy,
  "rbac.authorization.k8s.io/v1/ClusterRole": clusterRole,
  "rbac.authorization.k8s.io/v1/ClusterRoleBinding": clusterRoleBinding,
  "rbac.authorization.k8s.io/v1/Role": role,
  "rbac.authorization.k8s.io/v1/RoleBinding": roleBinding,
}

/** The kinds whose finalizers need no domain. */
const takeBareFinalizers = new Set([
  "v1/Event",
  "admissionregistration.k8s.io/v1/MutatingWebhookConfiguration",
  "admissionregistration.k8s.io/v1/ValidatingAdmissionPolicy",
  "admissionregistration.k8s.io/v1/ValidatingAdmissionPolicyBinding",
  "admissionregistration.k8s.io/v1/ValidatingWebhookConfiguration",
  "apiextensions.k8s.io/v1/CustomResourceDefinition",
  "apiregistration.k8s.io/v1/APIService",
  "coordination.k8s.io/v1/Lease",
  "node.k8s.io/v1/RuntimeClass",
  "policy/v1/PodDisruptionBudget",
])

/** The rules of a built-in kind. One that the table lacks has only what all kinds have in common. */
export const rulesOf = (apiVersion: string, kind: string): Rules => ({
  ...table[`${apiVersion}/${kind}`],
  takesBareFinalizers: takeBareFinalizers.has(`${apiVersion}/${kind}`),
})
