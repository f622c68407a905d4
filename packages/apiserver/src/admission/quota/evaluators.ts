import type * as V1 from "@kubeverb/kinds/core/v1"
import { amount, showAmount } from "../../builtin/quantity.ts"
import type { Item, Resource } from "../../resources/Resource.ts"
import { type Evaluator, matchesScope, type Usage } from "./Evaluator.ts"
import { podEvaluator } from "./podEvaluator.ts"

const service: Evaluator<V1.Service> = {
  usage: ({ spec: { type, ports = [], allocateLoadBalancerNodePorts } = {} }) => {
    const withNodePort = ports.filter(({ nodePort }) => allocateLoadBalancerNodePorts !== false || nodePort)
    return {
      services: 1,
      "services.loadbalancers": type === "LoadBalancer" ? 1 : 0,
      "services.nodeports": type === "LoadBalancer" || type === "NodePort" ? withNodePort.length : 0,
    }
  },
  updates: [""],
}

const wholeBytes = (size: string | number = 0): string =>
  showAmount(((amount(size) + amount(1) - 1n) / amount(1)) * amount(1), size)

const claim: Evaluator<V1.PersistentVolumeClaim> = {
  usage: ({ spec }) => {
    const own = { persistentvolumeclaims: 1, "requests.storage": wholeBytes(spec?.resources?.requests?.["storage"]) }
    const ofClass = Object.entries(spec?.storageClassName ? own : {}).map(
      ([name, value]) => [`${spec?.storageClassName}.storageclass.storage.k8s.io/${name}`, value] as const,
    )
    return { ...own, ...(Object.fromEntries(ofClass) as Usage) }
  },
  updates: [""],
  isInScope: ({ spec }, scope) =>
    scope.scopeName === "VolumeAttributesClass" && matchesScope(scope, spec?.volumeAttributesClassName),
}

const counted = (name: string): [string, Evaluator] => [name, { usage: () => ({ [name]: 1 }) }]

/** The evaluator of each resource that has more than a `count/…`. */
export const evaluators: ReadonlyMap<string, Evaluator> = new Map<string, Evaluator>([
  ["pods", podEvaluator],
  ["services", service],
  ["persistentvolumeclaims", claim],
  ...["configmaps", "replicationcontrollers", "resourcequotas", "secrets"].map(counted),
])

const countOnly: Evaluator = { usage: () => ({}) }

/** The evaluator of any resource. */
export const evaluatorOf = ({ storage }: Resource): Evaluator<Item> =>
  (evaluators.get(storage) ?? countOnly) as Evaluator<Item>

/** All that an object uses. */
export const usageOf = (resource: Resource, object: Item): Usage => ({
  [`count/${resource.storage}`]: 1,
  ...evaluatorOf(resource).usage(object),
})

/** Whether an object is in every scope of a quota. */
export const isInScopes = (resource: Resource, object: Item, { spec }: V1.ResourceQuota): boolean =>
  [
    ...(spec?.scopes ?? []).map((scopeName) => ({ scopeName, operator: "Exists" as const })),
    ...(spec?.scopeSelector?.matchExpressions ?? []),
  ].every((scope) => evaluatorOf(resource).isInScope?.(object, scope))
