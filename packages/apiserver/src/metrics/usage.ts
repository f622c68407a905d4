// What Pods and Nodes use. Nothing runs, so it is what a test's annotations say, and otherwise what the Pods request.
import { type KubeObject, Quantity } from "@kubeverb/core"
import type { Node, Pod } from "@kubeverb/kinds/core/v1"
import { canonicalQuantity, parseQuantity } from "../builtin/quantity.ts"
import { badRequest } from "../Failure.ts"
import { entry } from "../json.ts"

type Usage = Readonly<Record<"cpu" | "memory", string>>

const usageBy = (read: (name: keyof Usage) => string): Usage => ({ cpu: read("cpu"), memory: read("memory") })

const annotated = ({ kind, metadata }: KubeObject, suffix: string): string | undefined => {
  const key = `kubeverb.dev/usage-${suffix}`
  const value = entry(metadata.annotations, key)
  if (value === undefined) return undefined
  const quantity = canonicalQuantity(value)
  if (quantity !== undefined) return quantity
  throw badRequest(`the annotation ${key} of ${kind} ${metadata.name} must be a quantity, but is "${value}"`)
}

/** The usage of each container of a Pod, its sidecars included. */
export const containerUsage = (pod: Pod): Array<{ readonly name: string; readonly usage: Usage }> => {
  const { containers = [], initContainers = [] } = pod.spec ?? {}
  const sidecars = initContainers.filter(({ restartPolicy }) => restartPolicy === "Always")
  return [...sidecars, ...containers].map(({ name, resources }) => ({
    name,
    usage: usageBy(
      (what) => annotated(pod, `${what}.${name}`) ?? annotated(pod, what) ?? String(resources?.requests?.[what] ?? 0),
    ),
  }))
}

/** The usage of a Node, given the Pods that are running anywhere. */
export const nodeUsage = (node: Node, pods: ReadonlyArray<Pod>): Usage => {
  const containers = pods.filter(({ spec }) => spec?.nodeName === node.metadata.name).flatMap(containerUsage)
  return usageBy(
    (what) =>
      annotated(node, what) ?? Quantity.print(Quantity.sum(containers.map(({ usage }) => parseQuantity(usage[what])))),
  )
}
