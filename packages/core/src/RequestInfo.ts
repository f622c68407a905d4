import { pathSegments } from "./internal/names.ts"
import type { Parameters } from "./KubeRequest.ts"

/** What a request for a resource addresses, as the API server works it out for routing and RBAC. */
export interface RequestInfo {
  /** As in RBAC: `get`, `list`, `watch`, `create`, `update`, `patch`, `delete` or `deletecollection`. Else `""`. */
  readonly verb: string
  readonly apiVersion: string
  readonly plural: string
  /** Absent for a kind with no namespaces, for all namespaces, and for a Namespace itself. */
  readonly namespace: string | undefined
  readonly name: string | undefined
  readonly subresource: string | undefined
}

const objectVerbs = new Map([
  ["GET", "get"],
  ["HEAD", "get"],
  ["POST", "create"],
  ["PUT", "update"],
  ["PATCH", "patch"],
  ["DELETE", "delete"],
])

const asksToWatch = ({ watch = [] }: Parameters): boolean => {
  const value = typeof watch === "string" ? watch : watch[0]
  return value !== undefined && value !== "0" && value.toLowerCase() !== "false"
}

const verbOf = (method: string, name: string | undefined, query: Parameters): string => {
  const verb = objectVerbs.get(method) ?? ""
  if (name !== undefined) return verb
  if (verb === "get") return asksToWatch(query) ? "watch" : "list"
  return verb === "delete" ? "deletecollection" : verb
}

/** Reads a request's path. It returns nothing for one that names no resource, such as `/version` or `/apis/apps/v1`. */
export const fromRequest = (request: {
  readonly method?: string | undefined
  readonly path?: string | undefined
  readonly query?: Parameters | undefined
}): RequestInfo | undefined => {
  const { method = "GET", path = "", query = {} } = request
  const [root, ...rest] = pathSegments(path) ?? []
  if (root !== "api" && root !== "apis") return undefined
  const apiVersion = rest.splice(0, root === "api" ? 1 : 2).join("/")
  // The deprecated form of a watch: /api/v1/watch/pods.
  const hasWatchPrefix = rest[0] === "watch" && rest.length > 1
  if (hasWatchPrefix) rest.shift()
  const isNamespaced = rest[0] === "namespaces" && rest.length > 2 && rest[2] !== "status" && rest[2] !== "finalize"
  const [, namespace] = isNamespaced ? rest.splice(0, 2) : []
  const [plural, name, subresource] = rest
  if (plural === undefined) return undefined
  const verb = hasWatchPrefix && method === "GET" ? "watch" : verbOf(method, name, query)
  return { verb, apiVersion, plural, namespace, name, subresource }
}
