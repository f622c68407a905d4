import { STATUS_CODES } from "node:http"
import { KubeError, Middleware, type Status } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import { inject, type Options } from "./inject.ts"

const reasons: Readonly<Record<number, string>> = {
  400: "BadRequest",
  401: "Unauthorized",
  403: "Forbidden",
  404: "NotFound",
  405: "MethodNotAllowed",
  406: "NotAcceptable",
  409: "Conflict",
  410: "Expired",
  413: "RequestEntityTooLarge",
  415: "UnsupportedMediaType",
  422: "Invalid",
  429: "TooManyRequests",
  500: "InternalError",
  503: "ServiceUnavailable",
  504: "Timeout",
}

/**
 * Answers with a Status, without passing the request on. Only `code` is needed. As from a real server,
 * `details.retryAfterSeconds` is also the `Retry-After` header.
 */
export const fail = (status: Partial<Status> & { readonly code: number }, options: Options = {}): Middleware => {
  const { code, details } = status
  const message = `${STATUS_CODES[code] ?? `HTTP ${code}`} (an injected fault)`
  const defaults = { kind: "Status", apiVersion: "v1", metadata: {}, status: "Failure", message, reason: reasons[code] }
  const body = JSON.stringify({ ...defaults, ...status })
  const headers = details?.retryAfterSeconds === undefined ? {} : { "retry-after": String(details.retryAfterSeconds) }
  return inject(
    options,
    (inner) =>
      Middleware.intercept(inner, (request) => Effect.fail(KubeError.fromResponse(request, { code, headers, body }))),
    Number.isInteger(code) && code >= 300 && code <= 599 ? undefined : `code must be from 300 to 599, not ${code}`,
  )
}
