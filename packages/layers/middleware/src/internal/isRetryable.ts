import type { KubeError, KubeRequest } from "@kubeverb/core"
import { hasCause, type HintedRequest, isTransient } from "@kubeverb/core/internal"
import * as Predicate from "effect/Predicate"
import { bodyObject, requestTypeOf } from "./requests.ts"

/** Whether a write is conditional on a resourceVersion. A body that cannot be read here, such as YAML, may be. */
const mayHaveResourceVersion = (request: KubeRequest): boolean => {
  const body = bodyObject(request)
  if (body === undefined) return true
  const holder = body[request.method === "DELETE" ? "preconditions" : "metadata"]
  return Predicate.isObject(holder) && Boolean(holder["resourceVersion"])
}

/** Without a uid, a second DELETE would take whatever has been created in the place of what the first one deleted. */
const hasUidPrecondition = (request: KubeRequest): boolean => {
  const preconditions = bodyObject(request)?.["preconditions"]
  return Predicate.isObject(preconditions) && Boolean(preconditions["uid"])
}

const mergingPatch = /^application\/(?:apply|merge|strategic-merge)-patch\+/i

/** Whether it is safe to send twice. A write with a resourceVersion that succeeded would get a 409 the second time. */
const isIdempotent = (request: HintedRequest): boolean => {
  const type = requestTypeOf(request)
  if (type !== "write") return type !== "action"
  if (request.method === "POST") return false
  if (request.method === "DELETE" && !hasUidPrecondition(request)) return false
  if (request.method === "PATCH" && !mergingPatch.test(String(request.headers["content-type"]))) return false
  return request.retriesConflicts === true || !mayHaveResourceVersion(request)
}

/** An eviction that a PodDisruptionBudget forbids also gets a 429. That can last for hours, so it is not retried. */
const violatesDisruptionBudget = (error: KubeError): boolean =>
  error.code === 429 && hasCause(error, "DisruptionBudget")

const gatewayCodes = new Set<number | undefined>([502, 503, 504])

/** A server that is starting or shutting down responds so before it does any work. */
const wasTurnedAway = ({ code, headers }: KubeError): boolean => code === 503 && headers?.["retry-after"] !== undefined

/** Whether the server may have acted on a request that failed in a way that is worth a retry. */
export const mayHaveTakenEffect = (error: KubeError): boolean =>
  error.reason._tag === "ServerError"
    ? !wasTurnedAway(error)
    : "mayHaveBeenSent" in error.reason && error.reason.mayHaveBeenSent === true

/** Whether another try may succeed, and can do no harm. */
export const isRetryable = (request: KubeRequest, error: KubeError): boolean => {
  if (!isTransient(error) || violatesDisruptionBudget(error)) return false
  if (!mayHaveTakenEffect(error)) return true
  // A write's 500 is most often the object's own fault, as with an apply of an unknown field.
  if (error.code === 500) return requestTypeOf(request) === "read"
  return (error.reason._tag !== "ServerError" || gatewayCodes.has(error.code)) && isIdempotent(request)
}
