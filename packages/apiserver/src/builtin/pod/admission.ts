import type { LimitRange, Pod, PodSpec } from "@kubeverb/kinds/core/v1"
import type { RuntimeClass } from "@kubeverb/kinds/node/v1"
import type { PriorityClass } from "@kubeverb/kinds/scheduling/v1"
import { entry, isEmpty } from "../../json.ts"
import type { Cluster, Refusal } from "../Rules.ts"
import { podOutOfRange } from "./ranges.ts"
import { validateResources } from "./resources.ts"

/** Changes a new pod, and says why it is refused, if it is. */
type Plugin = (spec: PodSpec, cluster: Cluster, pod: Pod) => string | void

const limitRanger: Plugin = (spec, { list }, { metadata }) => {
  const ranges = list<LimitRange>("limitranges", metadata.namespace)
  for (const range of ranges) {
    const items = range.spec?.limits?.filter(({ type }) => type === "Container") ?? []
    const notes: Array<string> = []
    for (const [what, containers] of [
      ["container", spec.containers],
      ["init container", spec.initContainers],
    ] as const) {
      for (const container of containers ?? []) {
        for (const [side, source] of [
          ["request", "defaultRequest"],
          ["limit", "default"],
        ] as const) {
          const own = container.resources?.[`${side}s`]
          const offered = items.flatMap((item) => Object.entries(item[source] ?? {}))
          const added = Object.fromEntries(offered.filter(([name]) => entry(own, name) === undefined))
          if (isEmpty(added)) continue
          ;(container.resources ??= {})[`${side}s`] = { ...own, ...added }
          notes.push(`${Object.keys(added).sort().join(", ")} ${side} for ${what} ${container.name}`)
        }
      }
    }
    if (notes.length === 0) continue
    ;(metadata.annotations ??= {})["kubernetes.io/limit-ranger"] = `LimitRanger plugin set: ${notes.join("; ")}`
  }
}

const priority: Plugin = (spec, { list }) => {
  const classes = list<PriorityClass>("priorityclasses.scheduling.k8s.io")
  const name = spec.priorityClassName
  const found = classes.find(({ metadata, globalDefault }) => (name ? metadata.name === name : globalDefault))
  if (name && !found) return `no PriorityClass with name ${name} was found`
  const { value = 0, preemptionPolicy = "PreemptLowerPriority" } = found ?? {}
  const computed = "priority admission controller computed"
  if ((spec.priority ?? value) !== value) {
    return `the integer value of priority (${spec.priority}) must not be provided in pod spec; ${computed} ${value} from the given PriorityClass name`
  }
  if ((spec.preemptionPolicy ?? preemptionPolicy) !== preemptionPolicy) {
    return `the string value of PreemptionPolicy (${spec.preemptionPolicy}) must not be provided in pod spec; ${computed} ${preemptionPolicy} from the given PriorityClass name`
  }
  Object.assign(spec, { priority: value, preemptionPolicy }, found && { priorityClassName: found.metadata.name })
}

/** Makes a pod stay five minutes on a node that is not ready or cannot be reached, unless it says otherwise. */
export const tolerateBriefly = (spec: PodSpec): void => {
  for (const key of ["node.kubernetes.io/not-ready", "node.kubernetes.io/unreachable"]) {
    const isCovered = spec.tolerations?.some(
      (own) => (own.key ?? key) === key && (own.effect ?? "NoExecute") === "NoExecute",
    )
    if (!isCovered)
      (spec.tolerations ??= []).push({ key, operator: "Exists", effect: "NoExecute", tolerationSeconds: 300 })
  }
}

const runtimeClass: Plugin = (spec, { list }) => {
  const name = spec.runtimeClassName
  if (name === undefined) {
    // The real plugin objects only after validation, so an invalid overhead gets its 422 first.
    const isValid = spec.overhead && [...validateResources("", { limits: spec.overhead })].length === 0
    return isValid ? "pod rejected: Pod Overhead set without corresponding RuntimeClass defined Overhead" : undefined
  }
  const found = list<RuntimeClass>("runtimeclasses.node.k8s.io").find((it) => it.metadata.name === name)
  if (found === undefined) return `pod rejected: RuntimeClass ${JSON.stringify(name)} not found`
  const { overhead, scheduling } = structuredClone(found)
  if (overhead?.podFixed) spec.overhead = overhead.podFixed
  if (scheduling?.nodeSelector) spec.nodeSelector = { ...scheduling.nodeSelector, ...spec.nodeSelector }
  if (scheduling?.tolerations) spec.tolerations = [...(spec.tolerations ?? []), ...scheduling.tolerations]
}

/** What the default admission plugins, but for ServiceAccount, do to a new pod. */
export const admitPod = (pod: Pod, spec: PodSpec, cluster: Cluster): Refusal | undefined => {
  for (const plugin of [limitRanger, priority, tolerateBriefly, runtimeClass, podOutOfRange]) {
    const message = plugin(spec, cluster, pod)
    if (message) return { reason: "Forbidden", message }
  }
  return undefined
}
