import type { DaemonSet } from "@kubeverb/kinds/apps/v1"
import type { Node, Pod, PodSpec, Toleration } from "@kubeverb/kinds/core/v1"
import { hasEnded } from "../builtin/pod/status.ts"
import type { Task } from "../Task.ts"
import { fitsNode } from "./fitsNode.ts"
import { claim, controlledBy, isDeleted } from "./ownership.ts"
import { createPod, isAvailable, isReady, podCount } from "./pods.ts"
import type { Reconciler, Run } from "./Reconciler.ts"
import { byName, list } from "./resources.ts"
import { pruneRevisions, recordRevision, revisionLabel, revisionOf } from "./revisions.ts"
import { remove, setStatus } from "./writes.ts"

const tolerate = (effect: "NoExecute" | "NoSchedule", ...conditions: Array<string>): Array<Toleration> =>
  conditions.map((condition) => ({ key: `node.kubernetes.io/${condition}`, operator: "Exists", effect }))

const tolerationsOf = ({ spec }: DaemonSet): Array<Toleration> => [
  ...(spec?.template.spec?.tolerations ?? []),
  ...tolerate("NoExecute", "not-ready", "unreachable"),
  ...tolerate("NoSchedule", "disk-pressure", "memory-pressure", "pid-pressure", "unschedulable"),
]

/** The node that a daemon pod is on, or is meant for. */
const nodeOf = ({ spec }: Pod): string | undefined =>
  spec?.nodeName ??
  spec?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms[0]?.matchFields?.[0]
    ?.values?.[0]

const createDaemon = (run: Run, set: DaemonSet, node: string, hash: string): Task<unknown> => {
  const template = set.spec?.template
  const generation = set.metadata.annotations?.["deprecated.daemonset.template.generation"] ?? "1"
  const nodeSelectorTerms = [{ matchFields: [{ key: "metadata.name", operator: "In" as const, values: [node] }] }]
  const nodeAffinity = { requiredDuringSchedulingIgnoredDuringExecution: { nodeSelectorTerms } }
  const spec = { tolerations: tolerationsOf(set), affinity: { ...template?.spec?.affinity, nodeAffinity } }
  return createPod(
    run,
    set,
    template,
    { labels: { [revisionLabel]: hash, "pod-template-generation": generation } },
    spec,
  )
}

/** Gives each node one pod, and replaces outdated pods as fast as `maxSurge` or `maxUnavailable` allows. */
function* step(run: Run, set: DaemonSet, nodes: ReadonlyMap<string, ReadonlyArray<Pod>>, hash: string): Task<void> {
  const { updateStrategy, minReadySeconds } = set.spec ?? {}
  const isUp = (pod: Pod): boolean => !isDeleted(pod) && isAvailable(run, pod, minReadySeconds)
  const maxSurge = podCount(updateStrategy?.rollingUpdate?.maxSurge, nodes.size, Math.ceil)
  const maxUnavailable = podCount(updateStrategy?.rollingUpdate?.maxUnavailable, nodes.size, Math.ceil)
  const isUpdating = (pods: ReadonlyArray<Pod>): boolean =>
    maxSurge > 0
      ? pods.length > 1 && pods.some((pod) => revisionOf(pod) === hash && !isUp(pod))
      : pods.length === 0 || pods.some((pod) => isDeleted(pod) || (revisionOf(pod) === hash && !isUp(pod)))
  let budget = (maxSurge || maxUnavailable) - [...nodes.values()].filter(isUpdating).length

  for (const [node, pods] of nodes) {
    if (pods.length === 0) yield* createDaemon(run, set, node, hash)
    const [updated, ...duplicates] = pods.filter((pod) => !isDeleted(pod) && revisionOf(pod) === hash)
    for (const pod of [...duplicates, ...pods.filter(hasEnded)]) yield* remove(run, pod)
    if (updateStrategy?.type === "OnDelete") continue
    for (const old of pods.filter((pod) => !isDeleted(pod) && revisionOf(pod) !== hash)) {
      if (!isUp(old) || (updated && isUp(updated))) {
        budget -= maxSurge > 0 ? 0 : 1
        yield* remove(run, old)
      } else if (!updated && budget-- > 0) yield* maxSurge > 0 ? createDaemon(run, set, node, hash) : remove(run, old)
    }
  }
}

/** Keeps a DaemonSet's pod on each node that it fits, and reports on them. */
export const reconcileDaemonSet: Reconciler<DaemonSet> = function* (run, set) {
  const hash = yield* recordRevision(run, set, revisionLabel)
  const spec = { ...set.spec?.template.spec, tolerations: tolerationsOf(set) } as PodSpec
  const placement = (pods: ReadonlyArray<Pod>): Map<string, ReadonlyArray<Pod>> => {
    const byNode = Map.groupBy(pods, nodeOf)
    const wants = (node: Node): boolean => fitsNode(spec, node, byNode.has(node.metadata.name))
    const names = list(run, "nodes")
      .filter(wants)
      .sort(byName)
      .map(({ metadata }) => metadata.name)
    return new Map(names.map((name) => [name, byNode.get(name) ?? []]))
  }
  const found = yield* claim(run, set, "pods")
  if (!isDeleted(set)) {
    const nodes = placement(found)
    for (const pod of found) if (!nodes.has(nodeOf(pod) ?? "")) yield* remove(run, pod)
    yield* step(run, set, nodes, hash)
  }

  const pods = controlledBy(run, set, "pods")
  const nodes = placement(pods)
  const oldest = [...nodes.values()].flatMap((each) => each.slice(0, 1))
  const numberAvailable = oldest.filter(
    (pod) => !isDeleted(pod) && isAvailable(run, pod, set.spec?.minReadySeconds),
  ).length
  yield* setStatus(run, set, {
    observedGeneration: set.metadata.generation,
    desiredNumberScheduled: nodes.size,
    currentNumberScheduled: oldest.length,
    numberMisscheduled: new Set(pods.map(nodeOf).filter((node) => !nodes.has(node ?? ""))).size,
    updatedNumberScheduled: oldest.filter((pod) => revisionOf(pod) === hash).length,
    numberReady: oldest.filter(isReady).length,
    numberAvailable,
    numberUnavailable: nodes.size - numberAvailable,
  })
  yield* pruneRevisions(
    run,
    set,
    [hash, ...pods.map(revisionOf)].map((each) => `${set.metadata.name}-${each}`),
  )
}
