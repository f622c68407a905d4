import type { Node } from "@kubeverb/kinds/core/v1"
import { conditionOf, isTrue, withCondition } from "../conditions.ts"
import type { Task } from "../Task.ts"
import type { Reconciler, Run } from "./Reconciler.ts"
import { list } from "./resources.ts"
import { create, remove, setStatus, update } from "./writes.ts"

const notReady = "node.kubernetes.io/not-ready"

/** Gives a mock that starts with no Node one. */
export function* ensureNode(run: Run): Task<void> {
  if (list(run, "nodes").length > 0) return
  const name = "mock-node"
  const labels = { "kubernetes.io/hostname": name, "kubernetes.io/os": "linux", "kubernetes.io/arch": "amd64" }
  yield* create(run, { apiVersion: "v1", kind: "Node", metadata: { name, labels } })
}

const capacity = { cpu: "16", memory: "64Gi", "ephemeral-storage": "100Gi", pods: "110" }

const ready = { type: "Ready", status: "True", reason: "KubeletReady", message: "kubelet is posting ready status" }

/** Gives a Node a capacity and makes it ready, unless it says otherwise. Then it lifts the taint that new Nodes get. */
export const reconcileNode: Reconciler<Node> = function* (run, node) {
  const { conditions = [] } = node.status ?? {}
  const hasReported = conditionOf(conditions, "Ready") !== undefined
  if (!hasReported || node.status?.capacity === undefined) {
    const addresses = [{ type: "Hostname" as const, address: node.metadata.name }]
    const reported = hasReported ? conditions : withCondition(conditions, ready, run.now)
    yield* setStatus(
      run,
      node,
      { capacity, allocatable: capacity, addresses, ...node.status, conditions: reported },
      "kubelet",
    )
  } else if (isTrue(conditions, "Ready")) {
    yield* update(run, node, ({ spec }) => {
      if (spec?.taints) spec.taints = spec.taints.filter(({ key }) => key !== notReady)
    })
  }
}

/** Deletes the pods of a Node that is gone. */
export function* removePodsOf(run: Run, node: string): Task<void> {
  for (const pod of list(run, "pods"))
    if (pod.spec?.nodeName === node) yield* remove(run, pod, { gracePeriodSeconds: 0 })
}
