import { Check, Kind, KubeError, Quantity, type Transport, type Verb } from "@kubeverb/core"
import { OptionRules, refuse } from "@kubeverb/core/internal"
import { list } from "@kubeverb/crud"
import { Node, Pod } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"

/** An amount of CPU and of memory. */
export interface Usage {
  /** In cores. */
  readonly cpu: number
  /** In bytes. */
  readonly memory: number
}

/** What a pod uses, which is the sum of its containers. */
export interface PodUsage extends Usage {
  readonly namespace: string
  readonly name: string
  readonly containers: ReadonlyArray<Usage & { readonly name: string }>
}

/** A node, with what it uses and what it has for pods. */
export interface NodeUsage {
  readonly name: string
  /** `undefined` for a node with no metrics, such as one that is down. */
  readonly usage: Usage | undefined
  readonly allocatable: Usage
}

/** The options of `topPods`. */
export interface TopPodsOptions extends Verb.CollectionOptions {}

/** The options of `topNodes`. */
export interface TopNodesOptions extends Pick<Verb.CollectionOptions, "labels"> {}

type Amounts = Readonly<Record<string, string | number | undefined>>

const apiVersion = "metrics.k8s.io/v1beta1"
const NodeMetrics = Kind.make<{ usage?: Amounts }>({
  apiVersion,
  kind: "NodeMetrics",
  plural: "nodes",
  scope: "Cluster",
})
const PodMetrics = Kind.make<{ containers?: Array<{ name: string; usage?: Amounts }> }>({
  apiVersion,
  kind: "PodMetrics",
  plural: "pods",
  scope: "Namespaced",
})

const total = (all: ReadonlyArray<Amounts | undefined>): Usage => {
  const sumOf = (resource: string): number =>
    Result.match(Result.all(all.map((amounts) => Quantity.parse(amounts?.[resource] ?? 0))), {
      onSuccess: (quantities) => Quantity.toNumber(Quantity.sum(quantities)),
      onFailure: () => Number.NaN,
    })
  return { cpu: sumOf("cpu"), memory: sumOf("memory") }
}

const explainAbsence = (error: KubeError): KubeError =>
  KubeError.isRouteMissing(error)
    ? KubeError.make(
        { verb: "top" },
        { _tag: "UnknownKind" },
        `the cluster does not serve ${apiVersion}: install metrics-server`,
        { cause: error },
      )
    : error

const podsProblem = Check.options<TopPodsOptions>(OptionRules.collection)
const nodesProblem = Check.options<TopNodesOptions>({ labels: true })

/** What each running pod uses, as `kubectl top pods` shows it. It needs metrics-server. */
export const topPods = Effect.fnUntraced(function* (
  options: TopPodsOptions = {},
): Effect.fn.Return<Array<PodUsage>, KubeError, Transport> {
  const problem = podsProblem(options)
  if (problem !== undefined) return yield* refuse("top", Pod, problem)
  const measured = yield* Effect.mapError(list(PodMetrics, options), explainAbsence)
  return measured.map(({ metadata: { namespace = "", name }, containers = [] }) => ({
    namespace,
    name,
    ...total(containers.map(({ usage }) => usage)),
    containers: containers.map((each) => ({ name: each.name, ...total([each.usage]) })),
  }))
})

/** What each node uses, as `kubectl top nodes` shows it. It needs metrics-server. */
export const topNodes = Effect.fnUntraced(function* (
  options: TopNodesOptions = {},
): Effect.fn.Return<Array<NodeUsage>, KubeError, Transport> {
  const problem = nodesProblem(options)
  if (problem !== undefined) return yield* refuse("top", Node, problem)
  const measured = yield* Effect.mapError(list(NodeMetrics, options), explainAbsence)
  const usages = new Map(measured.map(({ metadata, usage }) => [metadata.name, total([usage])]))
  return (yield* list(Node, options)).map(({ metadata: { name }, status }) => ({
    name,
    usage: usages.get(name),
    allocatable: total([status?.allocatable]),
  }))
})
