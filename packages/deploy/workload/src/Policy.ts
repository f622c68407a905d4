import type { NetworkPolicy } from "@kubeverb/kinds"
import type { NetworkPolicySpec } from "@kubeverb/kinds/networking/v1"
import type * as Result from "effect/Result"
import { attempt, fieldsAt, listAt, refuse, textAt } from "./internal/refuse.ts"
import { type Peer, ruleOf, selectorOf } from "./network/rule.ts"
import type { WorkloadError } from "./WorkloadError.ts"

export type { Peer }

/** Where a policy goes. */
export interface Options {
  readonly name?: string | undefined
  /** By default the one that it is applied in. */
  readonly namespace?: string | undefined
}

/** Whom a policy allows something. */
export interface AllowOptions extends Options {
  readonly name: string
  /** The labels of the pods, or `"all"` for every pod of the namespace. */
  readonly pods: Readonly<Record<string, string>> | "all"
}

const policy = (name: string, namespace: string | undefined, spec: NetworkPolicySpec): NetworkPolicy => ({
  apiVersion: "networking.k8s.io/v1",
  kind: "NetworkPolicy",
  metadata: {
    name: textAt("name", name),
    ...(namespace !== undefined && { namespace: textAt("namespace", namespace) }),
  },
  spec,
})

const forNamespace = (
  defaultName: string,
  options: Options,
  spec: Omit<NetworkPolicySpec, "podSelector">,
): Result.Result<NetworkPolicy, WorkloadError> =>
  attempt(() => {
    const { name = defaultName, namespace } = fieldsAt("options", options, ["name", "namespace"])
    return policy(name, namespace, { podSelector: {}, ...spec })
  })

/** Denies all traffic to and from the pods of a namespace, also between them, but for what other policies allow. */
export const isolate = (options: Options = {}): Result.Result<NetworkPolicy, WorkloadError> =>
  forNamespace("isolate", options, { policyTypes: ["Ingress", "Egress"] })

/** Lets every pod of a namespace ask the cluster's DNS. Like any egress policy, it denies what no policy allows. */
export const allowDns = (options: Options = {}): Result.Result<NetworkPolicy, WorkloadError> => {
  const namespaceSelector = { matchLabels: { "kubernetes.io/metadata.name": "kube-system" } }
  const to = [{ namespaceSelector, podSelector: { matchLabels: { "k8s-app": "kube-dns" } } }]
  const ports = (["UDP", "TCP"] as const).map((protocol) => ({ port: 53, protocol }))
  return forNamespace("allow-dns", options, { policyTypes: ["Egress"], egress: [{ to, ports }] })
}

const allow = (
  direction: "Ingress" | "Egress",
  field: "from" | "to",
  options: AllowOptions & { readonly [Field in typeof field]?: ReadonlyArray<Peer> },
): Result.Result<NetworkPolicy, WorkloadError> =>
  attempt(() => {
    const { name, namespace, pods } = fieldsAt("options", options, ["name", "namespace", "pods", field])
    // A rule each: in one rule, every peer would get the ports of all the others.
    const rules = listAt(field, options[field] ?? refuse(field, "expected a list")).map((peer, index) => {
      const { peers, ports } = ruleOf(`${field}[${index}]`, peer, direction)
      return { [field]: peers, ports }
    })
    return policy(name, namespace, {
      podSelector: pods === "all" ? {} : selectorOf("pods", pods),
      policyTypes: [direction],
      ...(rules.length > 0 && { [direction.toLowerCase()]: rules }),
    })
  })

/** Lets pods connect to each of `to`. A Service stands for its pods, on its target ports. An empty list allows nothing. */
export const allowEgress = (
  options: AllowOptions & { readonly to: ReadonlyArray<Peer> },
): Result.Result<NetworkPolicy, WorkloadError> => allow("Egress", "to", options)

/** Lets each of `from` connect to pods. A peer's port is the one that it may connect to. An empty list allows nothing. */
export const allowIngress = (
  options: AllowOptions & { readonly from: ReadonlyArray<Peer> },
): Result.Result<NetworkPolicy, WorkloadError> => allow("Ingress", "from", options)
