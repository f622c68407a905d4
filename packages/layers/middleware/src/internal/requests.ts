import { type KubeRequest, RequestInfo } from "@kubeverb/core"
import { pathSegments } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"

/** What a request can do to a cluster. */
export type RequestType =
  /** Changes nothing. */
  | "read"
  /** Asks a question with a POST, such as a SelfSubjectAccessReview. Nothing is stored. */
  | "review"
  /** Writes a resource of the API. */
  | "write"
  /** Reaches past the API's resources: a pod's process or port, or a write to a proxy or to some other path. */
  | "action"

const streamingSubresources = new Set(["exec", "attach", "portforward"])

const reviews =
  /^\/apis\/(?:authentication\.k8s\.io\/v1\/(?:token|selfsubject)reviews|authorization\.k8s\.io\/v1\/(?:(?:selfsubject(?:access|rules)|subjectaccess)reviews|namespaces\/[\da-z-]+\/localsubjectaccessreviews))$/

/** Judges by the mode, the method and the path, since a raw request has no target. */
export const requestTypeOf = ({ mode, method, path }: KubeRequest): RequestType => {
  // Only ASCII decides the route. Other escapes are kept as text, since a proxied path may have some that are not UTF-8.
  const decodable = String(path).replace(/%(?![0-7][\da-f])/gi, "%25")
  const { plural: resource, subresource = "" } = RequestInfo.fromRequest({ path: decodable }) ?? {}
  // A gateway on the way may resolve dots, so there is no telling where such a path leads.
  const isAmbiguous = pathSegments(decodable)?.some((segment) => segment === "." || segment === "..")
  if (mode === "connect" || isAmbiguous || streamingSubresources.has(subresource)) return "action"
  if (method === "GET" || method === "HEAD" || method === "OPTIONS") return "read"
  if (resource === undefined || resource === "proxy" || subresource === "proxy") return "action"
  return method === "POST" && reviews.test(path) ? "review" : "write"
}

/** Whether any bytes follow the headers. */
export const hasBody = ({ body }: KubeRequest): boolean =>
  typeof body === "string" || body instanceof Uint8Array ? body.length > 0 : body !== undefined

/** A copy of the body as the server will read it, be it data, text or bytes; `undefined` unless it is a JSON object. */
export const bodyObject = ({ body }: KubeRequest): Record<string, unknown> | undefined => {
  const parsed = Result.try((): unknown => {
    if (body instanceof Uint8Array) return JSON.parse(new TextDecoder().decode(body))
    return JSON.parse(typeof body === "string" ? body : JSON.stringify(body))
  })
  return Result.isSuccess(parsed) && Predicate.isObject(parsed.success) ? parsed.success : undefined
}
