import type { KubeError, KubeRequest } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import { bodyObject, hasBody } from "./body.ts"
import { intentOf } from "./intent.ts"

/** A body that cannot be read here, such as YAML, may hold a lock. */
const mayBeLocked = (request: KubeRequest): boolean => {
  if (!hasBody(request)) return request.query["resourceVersion"] !== undefined
  const body = bodyObject(request)
  if (body === undefined) return true
  const holder = body[request.method === "DELETE" ? "preconditions" : "metadata"]
  return Predicate.isObject(holder) && Boolean(holder["resourceVersion"])
}

const mergingPatch = /^application\/(?:apply|merge|strategic-merge)-patch\+/i

/** Whether sending it twice ends as sending it once. A locked write that succeeded would get a 409 the second time. */
const isIdempotent = (request: KubeRequest): boolean => {
  const intent = intentOf(request)
  if (intent !== "write") return intent !== "action"
  if (request.method === "POST") return false
  if (request.method === "PATCH" && !mergingPatch.test(String(request.headers["content-type"]))) return false
  return !mayBeLocked(request)
}

/** An eviction that a PodDisruptionBudget forbids also gets a 429. That is the answer, and can stand for hours. */
const isOverBudget = ({ status }: KubeError): boolean => {
  const causes = status?.details?.causes
  return Array.isArray(causes) && causes.some((cause) => cause?.reason === "DisruptionBudget")
}

/** Whether another try may go better, and can do no harm. */
export const isRepeatable = (request: KubeRequest, error: KubeError): boolean => {
  const { reason, code } = error
  switch (reason._tag) {
    case "Unreachable":
    case "Timeout":
      return !reason.mayHaveBeenSent || isIdempotent(request)
    case "TooManyRequests":
      return !isOverBudget(error)
    case "ServerError":
      // A write's 500 is most often the object's own fault, as with an apply of an unknown field.
      if (code === 500) return intentOf(request) === "read"
      return (code === 502 || code === 503 || code === 504) && isIdempotent(request)
    default:
      return false
  }
}
