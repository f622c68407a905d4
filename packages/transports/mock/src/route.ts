import { pathSegment } from "./builtin/formats.ts"
import { discover } from "./discovery/index.ts"
import { badRequest, noMethod, noRoute, notFound, notMocked, qualified } from "./Failure.ts"
import { resourceLists } from "./generated/discovery.ts"
import { entry } from "./json.ts"
import type { Call, Handler, Handlers, Message, Place, Reply } from "./request/Call.ts"
import { flag } from "./request/options.ts"
import { findResource } from "./resources/served.ts"
import { subresources } from "./subresources/index.ts"
import { deleteMany, deleteOne } from "./verbs/delete.ts"
import { list } from "./verbs/list.ts"
import { create, handlersOf } from "./verbs/object.ts"
import { direct } from "./verbs/View.ts"
import { watch } from "./verbs/watch.ts"
import { main } from "./write/parts.ts"

/** A request, in one mock at one time. */
export interface Incoming extends Message, Pick<Place, "store" | "now"> {
  readonly method: string
  readonly path: string
}

type Address = Pick<Place, "namespace" | "name" | "subresource"> & {
  readonly apiVersion: string
  readonly plural: string
  /** Whether it has the old `/watch/` in it. */
  readonly isWatch: boolean
}

const handlers: Handlers = {
  ...handlersOf(direct(main)),
  create,
  list,
  watch,
  delete: deleteOne,
  deletecollection: deleteMany,
}

const objectVerbs: Readonly<Record<string, string>> = { GET: "get", PUT: "update", PATCH: "patch", DELETE: "delete" }
const collectionVerbs: Readonly<Record<string, string>> = { GET: "list", POST: "create", DELETE: "deletecollection" }

/** Under a built-in group, the 404 of an unknown path is a Status. Anywhere else it is plain text. */
const nowhere = ([root, group]: ReadonlyArray<string>): Reply => {
  if (root === "api" || (root === "apis" && Object.keys(resourceLists).some((it) => it.startsWith(`${group}/`))))
    throw noRoute()
  return { code: 404, text: "404 page not found\n" }
}

const segmentsOf = (path: string): Array<string> => {
  try {
    return decodeURIComponent(path).split("/").filter(Boolean)
  } catch {
    throw badRequest("the path has a malformed escape")
  }
}

const addressOf = ([root, ...rest]: ReadonlyArray<string>): Address | undefined => {
  if (root !== "api" && root !== "apis") return undefined
  const apiVersion = rest.splice(0, root === "api" ? 1 : 2).join("/")
  const isWatch = rest[0] === "watch" && rest.length > 1 && rest.shift() !== undefined
  const isInside = rest[0] === "namespaces" && rest.length > 2 && rest[2] !== "status" && rest[2] !== "finalize"
  const [, namespace = ""] = isInside ? rest.splice(0, 2) : []
  const [plural, name = "", subresource = ""] = rest
  return plural === undefined ? undefined : { apiVersion, plural, namespace, name, subresource, isWatch }
}

const verbOf = (call: Call, method: string, isWatch: boolean): string => {
  if (method === "GET" && (isWatch || (!call.name && flag(call, "watch")))) return "watch"
  if (method === "POST" && call.subresource) return "create"
  return entry(call.name ? objectVerbs : collectionVerbs, method) ?? ""
}

const handlerOf = ({ resource, namespace, name, subresource }: Call, verb: string): Handler => {
  const verbs = subresource ? resource.subresources.get(subresource) : resource.verbs
  if (verbs === undefined) throw resource.isCustom ? notFound(resource, name) : noRoute()
  const isEverywhere = resource.namespaced && !namespace
  if (!verbs.includes(verb) || (isEverywhere && verb !== "list" && verb !== "watch")) throw noMethod()
  const handler = entry(subresource ? entry(subresources, subresource) : handlers, verb)
  // What cannot be watched is not stored, but worked out on request: the answer to an access review, for one.
  if (handler !== undefined && resource.verbs.includes("watch")) return handler
  throw notMocked(qualified(resource.plural, resource.group) + (subresource && `/${subresource}`))
}

/** Finds what answers a request, and runs it. It throws a `Failure` for any answer that is a Status of failure. */
export const route = (incoming: Incoming): Reply => {
  const segments = segmentsOf(incoming.path)
  const address = addressOf(segments)
  if (address === undefined) return discover(incoming, segments) ?? nowhere(segments)

  const { apiVersion, plural, namespace, name, subresource, isWatch } = address
  const resource = findResource(incoming.store, apiVersion, plural)
  if (resource === undefined || (resource.namespaced ? name && !namespace : namespace)) return nowhere(segments)
  const [problem] = name ? pathSegment(name) : []
  if (problem !== undefined) throw badRequest(`Name parameter invalid: ${JSON.stringify(name)}: ${problem}`)
  if (resource.warning) incoming.warnings.push(resource.warning)
  const call = { ...incoming, resource, namespace, name, subresource }
  return handlerOf(call, verbOf(call, incoming.method, isWatch))(call)
}
