import type { ObjectRef } from "@kubeverb/core"
import { crdKind, groupKind, namespaceKind } from "../internal/refs.ts"

const at = (rank: number, kinds: ReadonlyArray<string>): Array<[string, number]> => kinds.map((kind) => [kind, rank])

const builtInRanks = new Map([
  ...at(100, [namespaceKind, crdKind]),
  ...at(200, [
    "ServiceAccount",
    "Role.rbac.authorization.k8s.io",
    "ClusterRole.rbac.authorization.k8s.io",
    "ConfigMap",
    "Service",
    "PersistentVolume",
    "StorageClass.storage.k8s.io",
    "CSIDriver.storage.k8s.io",
    "ResourceQuota",
    "LimitRange",
    "PriorityClass.scheduling.k8s.io",
    "RuntimeClass.node.k8s.io",
    "IngressClass.networking.k8s.io",
    "NetworkPolicy.networking.k8s.io",
  ]),
  // Only an administrator can bind a role that is missing; a token's Secret is deleted if its account is missing; and a
  // claim gets the default class of the moment.
  ...at(250, [
    "RoleBinding.rbac.authorization.k8s.io",
    "ClusterRoleBinding.rbac.authorization.k8s.io",
    "Secret",
    "PersistentVolumeClaim",
  ]),
  // These send requests to workloads, or judge the requests for everything else.
  ...at(400, [
    "APIService.apiregistration.k8s.io",
    ...[
      "MutatingWebhookConfiguration",
      "ValidatingWebhookConfiguration",
      "MutatingAdmissionPolicyBinding",
      "ValidatingAdmissionPolicyBinding",
    ].map((kind) => `${kind}.admissionregistration.k8s.io`),
  ]),
])

type Ranks = Readonly<Record<string, number>> | undefined

/** The items in groups of one rank, lowest first. */
export const inStages = <Item extends { readonly ref: ObjectRef }>(
  items: ReadonlyArray<Item>,
  ranks: Ranks,
): Array<Array<Item>> => {
  const own = new Map(Object.entries(ranks ?? {}))
  const rankOf = ({ ref }: Item): number =>
    own.get(groupKind(ref)) ?? own.get(ref.kind) ?? builtInRanks.get(groupKind(ref)) ?? 300
  return [...Map.groupBy(items, rankOf)].sort(([a], [b]) => a - b).map(([, stage]) => stage)
}

export const isExtension = ({ ref }: { readonly ref: ObjectRef }): boolean => /\..*\//.test(ref.apiVersion)

/**
 * The stages in reverse. In each, the kinds of groups such as `example.com` go first, while the workload that handles
 * their finalizers still runs. Namespaces go last whatever their rank, since they take along what is in them.
 */
export const inDeletionOrder = <Item extends { readonly ref: ObjectRef }>(
  items: ReadonlyArray<Item>,
  ranks: Ranks,
): Array<Array<Item>> => {
  return inStages(items, { ...ranks, [namespaceKind]: -Infinity })
    .reverse()
    .flatMap((stage) => [stage.filter(isExtension), stage.filter((item) => !isExtension(item))])
    .filter((stage) => stage.length > 0)
}
