import type { Node, Pod } from "@kubeverb/kinds/core/v1"
import { withCondition } from "../conditions.ts"
import { fitsNode } from "./fitsNode.ts"
import { isDeleted } from "./ownership.ts"
import { claimNames, isActive } from "./pods.ts"
import type { Reconciler, Run } from "./Reconciler.ts"
import { byName, get, list } from "./resources.ts"
import { overwrite, setStatus } from "./writes.ts"

/** Why one of a pod's claims keeps it from being scheduled, if one does. */
const claimProblem = (run: Run, pod: Pod): string | undefined => {
  for (const name of claimNames(pod)) {
    const claim = get(run, "persistentvolumeclaims", pod.metadata.namespace, name)
    if (!claim || isDeleted(claim)) return `persistentvolumeclaim "${name}" ${claim ? "is being deleted" : "not found"}`
    if (claim.status?.phase !== "Bound") return "pod has unbound immediate PersistentVolumeClaims"
  }
  return undefined
}

const emptiest = (run: Run, nodes: Array<Node>): Node | undefined => {
  if (nodes.length < 2) return nodes[0]
  const pods = Map.groupBy(list(run, "pods").filter(isActive), ({ spec }) => spec?.nodeName)
  const load = ({ metadata }: Node): number => pods.get(metadata.name)?.length ?? 0
  return nodes.sort((left, right) => load(left) - load(right) || byName(left, right))[0]
}

/** Stands in for the default scheduler: binds a pod to the node with the fewest pods among those that it fits. */
export const schedulePod: Reconciler<Pod> = function* (run, pod) {
  const { spec, status } = pod
  if (spec?.nodeName || spec?.schedulingGates?.length || spec?.schedulerName !== "default-scheduler" || !isActive(pod))
    return
  const nodes = list(run, "nodes")
  const problem = claimProblem(run, pod)
  const node = problem
    ? undefined
    : emptiest(
        run,
        nodes.filter((each) => fitsNode(spec, each)),
      )
  if (node) {
    const conditions = withCondition(status?.conditions, { type: "PodScheduled", status: "True" }, run.now)
    const bound = { ...pod, spec: { ...spec, nodeName: node.metadata.name }, status: { ...status, conditions } }
    return yield* overwrite(run, bound)
  }
  const message = `0/${nodes.length} nodes are available: ${problem ?? "none fits the pod's node selector, affinity and tolerations"}.`
  const unschedulable = { type: "PodScheduled", status: "False", reason: "Unschedulable", message }
  yield* setStatus(
    run,
    pod,
    { ...status, conditions: withCondition(status?.conditions, unschedulable, run.now) },
    "kube-scheduler",
  )
}
