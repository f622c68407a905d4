import { noMethod, notMocked } from "../Failure.ts"
import { version } from "../generated/discovery.ts"
import { entry } from "../json.ts"
import type { Message, Reply, Target } from "../request/Call.ts"
import { accepted } from "../request/present.ts"
import { aggregatedGroup, groupsOf, plainGroup, resourcesIn } from "./groups.ts"
import { openApiDocument, openApiIndex } from "./openapi.ts"

type Request = Message & Pick<Target, "server" | "store">
type Page = (request: Request, rest: ReadonlyArray<string>) => Reply | undefined

const json = (value: unknown): Reply | undefined => (value === undefined ? undefined : { code: 200, json: value })

const resourceList = ({ server }: Request, groupVersion: string): Reply | undefined => {
  const resources = resourcesIn(server, groupVersion)
  const head = { kind: "APIResourceList", apiVersion: groupVersion === "v1" ? undefined : "v1" }
  return resources.length > 0 ? json({ ...head, groupVersion, resources }) : undefined
}

/** The groups under `/api` or under `/apis`: aggregated if the request prefers that, and otherwise as `plain`. */
const root = (request: Request, isCore: boolean, plain: (groups: Array<object>) => object): Reply | undefined => {
  const groups = [...groupsOf(request.server)].filter(([name]) => (name === "") === isCore)
  const kind = "APIGroupDiscoveryList"
  if (accepted(request).find((name) => name === kind || name === "") !== kind) {
    return json(plain(groups.map((group) => plainGroup(...group))))
  }
  const items = groups.map((group) => aggregatedGroup(request.server, ...group))
  const contentType = `application/json;g=apidiscovery.k8s.io;v=v2;as=${kind}`
  return { code: 200, contentType, json: { kind, apiVersion: "apidiscovery.k8s.io/v2", metadata: {}, items } }
}

/**
 * kubectl will not send a file that holds a List until it has checked it against /openapi/v2. This is the protobuf of
 * `swagger: "2.0"`, a document with no kinds in it, which leaves the checking to the server.
 */
const emptySwagger: Reply = {
  code: 200,
  contentType: "application/com.github.proto-openapi.spec.v2.v1.0+protobuf",
  text: "\n\u00032.0",
}

const healthy: Page = () => ({ code: 200, text: "ok" })

const pages: Readonly<Record<string, Page>> = {
  api: (request, [name]) =>
    name === undefined
      ? root(request, true, () => ({ kind: "APIVersions", versions: ["v1"], serverAddressByClientCIDRs: [] }))
      : resourceList(request, name),
  apis: (request, [name, version]) => {
    if (name === undefined)
      return root(request, false, (groups) => ({ kind: "APIGroupList", apiVersion: "v1", groups }))
    if (version !== undefined) return resourceList(request, `${name}/${version}`)
    const apiVersions = groupsOf(request.server).get(name)
    return json(apiVersions && { kind: "APIGroup", apiVersion: "v1", ...plainGroup(name, apiVersions) })
  },
  openapi: ({ server, store, header }, [edition, prefix, ...apiVersion]) => {
    if (edition === "v2" && header("accept").includes("+protobuf")) return emptySwagger
    if (edition === "v2") throw notMocked("/openapi/v2")
    if (edition !== "v3") return undefined
    return json(prefix === undefined ? openApiIndex(server) : openApiDocument(store, apiVersion.join("/")))
  },
  version: (_, rest) => (rest.length === 0 ? json(version) : undefined),
  healthz: healthy,
  livez: healthy,
  readyz: healthy,
}

/** The response for a path that is not a resource's, if there is such a page. */
export const discover = (request: Request, [first = "", ...rest]: ReadonlyArray<string>): Reply | undefined => {
  const reply = entry(pages, first)?.(request, rest)
  if (reply !== undefined && !["GET", "HEAD"].includes(request.request.method)) throw noMethod()
  return reply
}
