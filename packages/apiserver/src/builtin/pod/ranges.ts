import type * as V1 from "@kubeverb/kinds/core/v1"
import { entry, showAggregate } from "../../json.ts"
import { amount } from "../quantity.ts"
import type { Cluster } from "../Rules.ts"
import { containersOf, total } from "./resources.ts"

/** How much of a resource something requests, or is limited to. */
type Usage = (list: "requests" | "limits", name: string) => string | number | undefined

function* breaches(
  { type, min = {}, max = {}, maxLimitRequestRatio = {} }: V1.LimitRangeItem,
  usage: Usage,
): Iterable<string> {
  for (const [name, bound] of Object.entries(min)) {
    const request = usage("requests", name)
    const limit = usage("limits", name)
    const rule = `minimum ${name} usage per ${type} is ${bound}`
    if (request === undefined) yield `${rule}.  No request is specified`
    else if (amount(request) < amount(bound)) yield `${rule}, but request is ${request}`
    else if (limit !== undefined && amount(limit) < amount(bound)) yield `${rule}, but limit is ${limit}`
  }
  for (const [name, bound] of Object.entries(max)) {
    const request = usage("requests", name)
    const limit = usage("limits", name)
    const rule = `maximum ${name} usage per ${type} is ${bound}`
    if (limit === undefined && type !== "PersistentVolumeClaim") yield `${rule}.  No limit is specified`
    else if (amount(limit) > amount(bound)) yield `${rule}, but limit is ${limit}`
    else if (amount(request) > amount(bound)) yield `${rule}, but request is ${request}`
  }
  for (const [name, bound] of Object.entries(maxLimitRequestRatio)) {
    const request = amount(usage("requests", name))
    const limit = amount(usage("limits", name))
    const rule = `${name} max limit to request ratio per ${type} is ${bound}`
    if (request === 0n) yield `${rule}, but no request is specified or request is 0`
    else if (limit === 0n) yield `${rule}, but no limit is specified or limit is 0`
    else if (limit * amount(1) > request * amount(bound)) {
      yield `${rule}, but provided ratio is ${(Number(limit) / Number(request)).toFixed(6)}`
    }
  }
}

/** What the first LimitRange that objects has against these users of resources, which are given by its types. */
const objection = (
  cluster: Cluster,
  namespace: string | undefined,
  users: (type: string) => Array<Usage>,
): string | undefined => {
  for (const { spec } of cluster.list<V1.LimitRange>("limitranges", namespace)) {
    const found = spec?.limits?.flatMap((item) => users(item.type).flatMap((usage) => [...breaches(item, usage)]))
    if (found?.length) return showAggregate([...new Set(found)])
  }
  return undefined
}

const usageOf =
  (resources: V1.ResourceRequirements | undefined): Usage =>
  (list, name) =>
    entry(resources?.[list], name)

/** Why the LimitRanges of its namespace refuse a pod, if they do. */
export const podOutOfRange = (spec: V1.PodSpec, cluster: Cluster, { metadata }: V1.Pod): string | undefined =>
  objection(cluster, metadata.namespace, (type) => {
    if (type === "Container") return containersOf(spec).map(({ resources }) => usageOf(resources))
    return type === "Pod" ? [(list, name) => usageOf(spec.resources)(list, name) ?? total(spec, list, name)] : []
  })

/** Why they refuse a claim of storage, if they do. */
export const claimOutOfRange = ({ metadata, spec }: V1.PersistentVolumeClaim, cluster: Cluster): string | undefined =>
  objection(cluster, metadata.namespace, (type) =>
    type === "PersistentVolumeClaim" ? [usageOf({ requests: spec?.resources?.requests ?? {} })] : [],
  )
