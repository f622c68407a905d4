import { RequestInfo } from "@kubeverb/core"
import { pathSegments } from "@kubeverb/core/internal"
import { pathSegment } from "./builtin/formats.ts"
import { discover } from "./discovery/index.ts"
import { badRequest, noMethod, noRoute, notFound, notMocked, noWebSocket, qualified } from "./Failure.ts"
import { resourceLists } from "./generated/discovery.ts"
import { entry } from "./json.ts"
import { serveMetrics, servesMetrics } from "./metrics/index.ts"
import { connectors } from "./pods/index.ts"
import type { Call, Handler, Handlers, Message, Reply, RequestContext } from "./request/Call.ts"
import { findResource } from "./resources/served.ts"
import { reviews } from "./reviews/index.ts"
import { bind } from "./subresources/binding.ts"
import { subresources } from "./subresources/index.ts"
import type { Task } from "./Task.ts"
import { deleteMany, deleteOne } from "./verbs/delete.ts"
import { list } from "./verbs/list.ts"
import { create, handlersOf } from "./verbs/object.ts"
import { direct } from "./verbs/View.ts"
import { watch } from "./verbs/watch.ts"
import { main } from "./write/parts.ts"

const handlers: Handlers = {
  ...handlersOf(direct(main)),
  create,
  list,
  watch,
  delete: deleteOne,
  deletecollection: deleteMany,
}

/** The resources that take only a POST, which is acted on and not stored. */
const unstored: Handlers = { ...reviews, bindings: bind }

const segmentsOf = ({ request }: Message): Array<string> => {
  const segments = pathSegments(request.path)
  if (segments === undefined) throw badRequest("the path has a malformed escape")
  return segments
}

/** Under a built-in group, the 404 of an unknown path is a Status. Anywhere else it is plain text. */
const unknownPath = (message: Message): Reply => {
  const [root, group] = segmentsOf(message)
  if (root === "api" || (root === "apis" && Object.keys(resourceLists).some((it) => it.startsWith(`${group}/`))))
    throw noRoute()
  return { code: 404, text: "404 page not found\n" }
}

const handlerOf = ({ resource, namespace, name, subresource, request, isUpgrade }: Call, verb: string): Handler => {
  const connector = subresource && entry(connectors, `${resource.storage}/${subresource}`)
  if (connector) return connector
  if (isUpgrade) throw noWebSocket()
  const verbs = subresource ? resource.subresources.get(subresource) : resource.verbs
  if (verbs === undefined) throw resource.isCustom ? notFound(resource, name) : noRoute()
  const fitsPath = name
    ? verb !== "create" || subresource !== ""
    : verb !== "update" &&
      verb !== "patch" &&
      (!resource.namespaced || namespace || verb === "list" || verb === "watch")
  if (!verbs.includes(verb) || !fitsPath || request.method === "HEAD") throw noMethod()
  const isStored = resource.verbs.includes("watch")
  const handler = isStored
    ? entry(subresource ? entry(subresources, subresource) : handlers, verb)
    : entry(unstored, resource.storage)
  if (handler !== undefined) return handler
  throw notMocked(qualified(resource.plural, resource.group) + (subresource && `/${subresource}`))
}

/** Finds what responds to a request, and runs it. It throws a `Failure` for any response that is a Status of failure. */
export function* route(incoming: RequestContext & Message, info: RequestInfo | undefined): Task<Reply> {
  if (info === undefined) return discover(incoming, segmentsOf(incoming)) ?? unknownPath(incoming)
  const { verb, apiVersion, plural, namespace = "", name = "", subresource = "" } = info
  if (servesMetrics(incoming.server, apiVersion)) return serveMetrics(incoming, info)
  const resource = findResource(incoming.store, apiVersion, plural)
  if (resource === undefined || (resource.namespaced ? name && !namespace : namespace)) return unknownPath(incoming)
  const [problem] = name ? pathSegment(name) : []
  if (problem !== undefined) throw badRequest(`Name parameter invalid: ${JSON.stringify(name)}: ${problem}`)
  if (resource.warning) incoming.warnings.push(resource.warning)
  const call = { ...incoming, resource, namespace, name, subresource }
  const reply = handlerOf(call, verb)(call)
  return Symbol.iterator in reply ? yield* reply : reply
}
