import { STATUS_CODES } from "node:http"
import { Check, KubeError, Middleware, type Status } from "@kubeverb/core"
import type * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import { matches, problemWithFilter } from "../requests.ts"
import { connectionError, inject, type Options } from "./inject.ts"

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

const problemWithStatus = Check.options<Status>({
  apiVersion: true,
  kind: true,
  metadata: true,
  status: true,
  code: true,
  reason: true,
  message: true,
  details: true,
})

/**
 * Responds with a Status, without passing the request on. Only `code` is needed. As from a real server,
 * `details.retryAfterSeconds` is also the `Retry-After` header.
 *
 * @example
 * ```ts
 * import { Fault } from "kubeverb/testing"
 * import { Mock } from "kubeverb/transport-mock"
 *
 * const Flaky = Mock.layer().pipe(Fault.fail({ code: 503 }, { when: { verb: "apply" }, times: 2 }))
 * ```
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
    Number.isInteger(code) && code >= 300 && code <= 599
      ? problemWithStatus(status)
      : `code must be from 300 to 599, not ${code}`,
  )
}

/** Fails with `Unreachable` before anything is sent, as when the server is down. */
export const unreachable = (options: Options = {}): Middleware =>
  inject(options, (inner) =>
    Middleware.intercept(inner, (request) =>
      Effect.fail(connectionError(request, "the connection was refused", false)),
    ),
  )

/** Waits, on Effect's Clock, before it passes a request on. With `Duration.infinity` the request hangs. */
export const latency = (duration: Duration.Input, options: Options = {}): Middleware =>
  inject(
    options,
    (inner) => Middleware.intercept(inner, (request, next) => Effect.delay(next(request), duration)),
    Check.firstProblem(Check.duration("the latency", duration, { min: 0 })),
  )

/**
 * Lets a write take effect, then fails with `Unreachable` and `mayHaveBeenSent`. Only writes are counted, and one that
 * the server refuses keeps its own error.
 */
export const loseAnswer = ({ when = {}, ...options }: Options = {}): Middleware =>
  inject(
    { ...options, when: (request) => /^(?:POST|PUT|PATCH|DELETE)$/.test(request.method) && matches(when, request) },
    (inner) => ({
      send: (request) =>
        Effect.andThen(inner.send(request), Effect.fail(connectionError(request, "the response was lost", true))),
    }),
    problemWithFilter(when),
  )
