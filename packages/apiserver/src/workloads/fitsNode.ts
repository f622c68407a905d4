import type { Node, NodeSelectorRequirement, PodSpec, Taint, Toleration } from "@kubeverb/kinds/core/v1"
import { selects } from "../builtin/selectors.ts"
import { entry } from "../json.ts"

const cordoned: Taint = { key: "node.kubernetes.io/unschedulable", effect: "NoSchedule" }

const tolerates = ({ key, operator, value = "", effect }: Toleration, taint: Taint): boolean =>
  (!key || key === taint.key) &&
  (!effect || effect === taint.effect) &&
  (operator === "Exists" || value === (taint.value ?? ""))

const meets = (requirement: NodeSelectorRequirement, labels: Record<string, string> | undefined): boolean => {
  const { key, operator, values } = requirement
  if (operator !== "Gt" && operator !== "Lt") return selects({ matchExpressions: [requirement] }, labels)
  return Math.sign(Number(entry(labels, key)) - Number(values?.[0])) === (operator === "Gt" ? 1 : -1)
}

/** Whether a pod's node selector, required node affinity and tolerations let it go to a node, or stay if `isOnIt`. */
export const fitsNode = (pod: PodSpec | undefined, { metadata, spec }: Node, isOnIt = false): boolean => {
  const terms = pod?.affinity?.nodeAffinity?.requiredDuringSchedulingIgnoredDuringExecution?.nodeSelectorTerms
  const hasAffinity = terms?.some(
    ({ matchExpressions = [], matchFields = [] }) =>
      matchExpressions.length + matchFields.length > 0 &&
      matchExpressions.every((each) => meets(each, metadata.labels)) &&
      matchFields.every((each) => meets(each, { "metadata.name": metadata.name })),
  )
  const taints = [...(spec?.taints ?? []), ...(spec?.unschedulable ? [cordoned] : [])].filter(
    ({ effect }) => effect === "NoExecute" || (effect === "NoSchedule" && !isOnIt),
  )
  return (
    hasAffinity !== false &&
    (pod?.nodeName ?? metadata.name) === metadata.name &&
    selects({ matchLabels: pod?.nodeSelector ?? {} }, metadata.labels) &&
    taints.every((taint) => pod?.tolerations?.some((toleration) => tolerates(toleration, taint)))
  )
}
