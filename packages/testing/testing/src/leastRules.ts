import { Kind, RequestInfo } from "@kubeverb/core"
import type { RecordedRequest } from "./requests.ts"

/** One of the `rules` of a Role or a ClusterRole. */
export interface PolicyRule {
  readonly apiGroups?: Array<string>
  readonly resources?: Array<string>
  readonly nonResourceURLs?: Array<string>
  readonly verbs: Array<string>
}

/** The rules that some requests need, by where they must be granted. */
export interface LeastRules {
  /** For a ClusterRole: kinds with no namespace, requests across namespaces, and paths such as `/metrics`. */
  readonly cluster: Array<PolicyRule>
  /** For a Role in each namespace, less what `cluster` already allows. */
  readonly namespaces: Record<string, Array<PolicyRule>>
}

/** One verb on one resource or, with no `group`, on one path. `namespace` is `""` for the cluster scope. */
interface Permission {
  readonly namespace: string
  readonly group: string | undefined
  readonly subject: string
  readonly verb: string
}

/** What a cluster's default roles allow every user: discovery, and asking about oneself. */
const openPaths = /^\/(?:(?:apis?|openapi)(?:\/|$)|(?:version\/?|healthz|livez|readyz)$)/
const openResources = /^auth(?:entication|orization)\.k8s\.io selfsubject/

const permissionsOf = (request: RecordedRequest): Array<Permission> => {
  const { method, path, code } = request
  const info = RequestInfo.fromRequest(request)
  if (info === undefined) {
    return openPaths.test(path) ? [] : [{ namespace: "", group: undefined, subject: path, verb: method.toLowerCase() }]
  }
  const { verb, plural, subresource, namespace = "" } = info
  const group = Kind.group(info)
  if (openResources.test(`${group} ${plural}`)) return []
  const subject = subresource === undefined ? plural : `${plural}/${subresource}`
  // An apply or a PUT that creates the object needs both verbs.
  const verbs = code === 201 && subresource !== "proxy" ? [verb, "create"] : [verb]
  return verbs.map((each) => ({ namespace, group, subject, verb: each }))
}

const groupsBy = <A>(items: ReadonlyArray<A>, keyOf: (item: A) => unknown): Array<[A, ...Array<A>]> =>
  [...Map.groupBy(items, (item) => JSON.stringify(keyOf(item)))]
    .sort(([left], [right]) => (left < right ? -1 : 1))
    .map(([, group]) => group as [A, ...Array<A>])

/** The resources of one API group that need the same verbs share a rule. */
const rulesOf = (permissions: ReadonlyArray<Permission>): Array<PolicyRule> => {
  const needs = groupsBy(permissions, ({ group, subject }) => [group, subject]).map((same) => ({
    ...same[0],
    verbs: [...new Set(same.map(({ verb }) => verb))].sort(),
  }))
  return groupsBy(needs, ({ group, verbs }) => [group, verbs]).map((same) => {
    const { group, verbs } = same[0]
    const subjects = same.map(({ subject }) => subject)
    return group === undefined
      ? { nonResourceURLs: subjects, verbs }
      : { apiGroups: [group], resources: subjects, verbs }
  })
}

/** The least RBAC rules that allow these requests. */
export const leastRules = (requests: ReadonlyArray<RecordedRequest>): LeastRules => {
  const all = requests.flatMap(permissionsOf)
  const keyOf = ({ group, subject, verb }: Permission): string => `${group} ${subject} ${verb}`
  const cluster = all.filter(({ namespace }) => namespace === "")
  const allowed = new Set(cluster.map(keyOf))
  const rest = groupsBy(
    all.filter((it) => !allowed.has(keyOf(it))),
    ({ namespace }) => namespace,
  )
  return {
    cluster: rulesOf(cluster),
    namespaces: Object.fromEntries(rest.map((same) => [same[0].namespace, rulesOf(same)])),
  }
}
