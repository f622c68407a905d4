import { customResourceDefinition } from "./crd/definition.ts"
import { configMap, secret } from "./kinds/config.ts"
import { namespace } from "./kinds/namespace.ts"
import { clusterRole, clusterRoleBinding, role, roleBinding } from "./kinds/rbac.ts"
import type { Rules } from "./Rules.ts"
import { workloads } from "./workloads/index.ts"

export type { Errors, FieldError } from "./FieldError.ts"
export { validateMetadata } from "./metadata.ts"
export { canonicalQuantity, quantityProblem } from "./quantity.ts"
export type { Cluster, Refusal, Rules } from "./Rules.ts"

const table: Readonly<Record<string, Rules>> = {
  ...workloads,
  "v1/ConfigMap": configMap,
  "v1/Namespace": namespace,
  "v1/Secret": secret,
  "apiextensions.k8s.io/v1/CustomResourceDefinition": customResourceDefinition,
  "rbac.authorization.k8s.io/v1/ClusterRole": clusterRole,
  "rbac.authorization.k8s.io/v1/ClusterRoleBinding": clusterRoleBinding,
  "rbac.authorization.k8s.io/v1/Role": role,
  "rbac.authorization.k8s.io/v1/RoleBinding": roleBinding,
}

/** The rules of a built-in kind. One that the table lacks has only what all kinds have in common. */
export const rulesOf = (apiVersion: string, kind: string): Rules => table[`${apiVersion}/${kind}`] ?? {}
