import type { Pod, PodSpec } from "@kubeverb/kinds/core/v1"
import { containersOf, qosClass, total } from "../../builtin/pod/resources.ts"
import { podAffinityTerms } from "../../builtin/pod/scheduling.ts"
import { hasEnded } from "../../builtin/pod/status.ts"
import { addQuantities } from "../../builtin/quantity.ts"
import { entry, isEmpty } from "../../json.ts"
import { type Evaluator, matchesScope, type Usage } from "./Evaluator.ts"

const compute = ["cpu", "memory", "ephemeral-storage"]

/** The names under which a quota counts a pod's request for a resource, or its limit. */
const quotaNames = (side: "requests" | "limits", name: string): Array<string> => {
  if (side === "limits") return compute.includes(name) ? [`limits.${name}`] : []
  return name.includes("/") ? [`requests.${name}`] : [name, `requests.${name}`]
}

const computeUsage = (spec: PodSpec): Usage =>
  Object.fromEntries(
    (["requests", "limits"] as const).flatMap((side) => {
      const lists = [spec, ...containersOf(spec)].map(({ resources }) => resources?.[side])
      const names = new Set(
        [...lists, side === "requests" ? spec.overhead : {}].flatMap((list) => Object.keys(list ?? {})),
      )
      return [...names].flatMap((name) => {
        const own = entry(spec.resources?.[side], name) ?? total(spec, side, name) ?? 0
        const sum = addQuantities(own, entry(spec.overhead, name) ?? 0)
        return quotaNames(side, name).map((quotaName) => [quotaName, sum])
      })
    }),
  )

const reachesOtherNamespaces = (spec: PodSpec): boolean =>
  podAffinityTerms(spec).some(
    ({ namespaces, namespaceSelector }) => !isEmpty(namespaces) || namespaceSelector !== undefined,
  )

/** The usage of a Pod. One that has ended counts only for `count/pods`. */
export const podEvaluator: Evaluator<Pod> = {
  usage: (pod) => (hasEnded(pod) ? {} : { pods: 1, ...(pod.spec && computeUsage(pod.spec)) }),
  concerns: (name) =>
    /^(?:pods|(?:requests\.|limits\.)?(?:cpu|memory|ephemeral-storage)|(?:requests\.)?hugepages-.*|requests\..*\/.*)$/.test(
      name,
    ),
  updates: ["resize"],
  isInScope({ spec = { containers: [] } }, scope) {
    const isTerminating = spec.activeDeadlineSeconds !== undefined
    const isBestEffort = qosClass(spec) === "BestEffort"
    const scopes = {
      Terminating: isTerminating,
      NotTerminating: !isTerminating,
      BestEffort: isBestEffort,
      NotBestEffort: !isBestEffort,
      PriorityClass: matchesScope(scope, spec.priorityClassName),
      CrossNamespacePodAffinity: reachesOtherNamespaces(spec),
    }
    return entry(scopes, scope.scopeName) ?? false
  },
  // A quota on CPU or memory makes every container state how much it needs, unless the pod does as a whole.
  unspecified: ({ spec }, names) =>
    (isEmpty(spec?.resources?.requests) && isEmpty(spec?.resources?.limits) ? names.toSorted() : [])
      .flatMap((quotaName) => {
        const [, side = "requests", name] = /^(?:(requests|limits)\.)?(cpu|memory)$/.exec(quotaName) ?? []
        const lacking = containersOf(spec).filter(
          ({ resources }) => name && resources?.[side as "requests"]?.[name] === undefined,
        )
        const names = lacking.map((it) => it.name).sort()
        return names.length === 0 ? [] : [`${quotaName} for: ${names.join(",")}`]
      })
      .join("; "),
}
