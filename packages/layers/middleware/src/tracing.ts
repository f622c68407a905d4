import { type ClusterInfo, KubeRequest, Middleware } from "@kubeverb/core"
import { eachCall, type PlainHandler } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type * as Tracer from "effect/Tracer"

/** The path with its names left out, so that spans of one route share a name. A raw path has no known shape. */
const templateOf = ({ target }: KubeRequest): string | undefined =>
  target?.plural &&
  [
    target.apiVersion.includes("/") ? "/apis" : "/api",
    target.apiVersion,
    target.namespace && "namespaces/{namespace}",
    target.plural,
    target.name && "{name}",
    target.subresource,
  ]
    .filter(Boolean)
    .join("/")

/** The mock has no server, and so gets neither attribute. */
const serverAttributes = (cluster: ClusterInfo | undefined): Record<string, unknown> => {
  const url = URL.parse(cluster?.server ?? "")
  if (url === null) return {}
  const port = Number(url.port || (url.protocol === "https:" ? 443 : 80))
  return { "server.address": url.hostname.replace(/^\[|\]$/g, ""), "server.port": port }
}

const attributesOf = (request: KubeRequest, template: string | undefined): Record<string, unknown> => {
  const attributes = {
    "http.request.method": request.method,
    "url.path": request.path,
    "url.template": template,
    "k8s.namespace.name": request.target?.namespace,
    "kubeverb.verb": request.verb,
  }
  return Object.fromEntries(Object.entries(attributes).filter(([, value]) => value !== undefined))
}

/** W3C trace context. While tracing is turned off, a span has no ids to pass on. */
const traceparentOf = ({ traceId, spanId, sampled }: Tracer.Span): string | undefined =>
  /^[\da-f]{32}$/.test(traceId) ? `00-${traceId}-${spanId}-${sampled ? "01" : "00"}` : undefined

const traced =
  (server: Record<string, unknown>): PlainHandler =>
  (request, next) => {
    const template = templateOf(request)
    const name = template ? `${request.method} ${template}` : request.method
    // A span keeps the value that it ends with, so the response, which may be a Secret, is wrapped in a function.
    const inSpan = Effect.useSpan(
      name,
      { kind: "client", attributes: { ...server, ...attributesOf(request, template) } },
      (span) =>
        next(KubeRequest.setHeaders({ traceparent: traceparentOf(span) })(request)).pipe(
          Effect.tap(({ code }) => Effect.sync(() => span.attribute("http.response.status_code", code))),
          Effect.tapError(({ code, reason }) =>
            Effect.sync(() => {
              if (code !== undefined) span.attribute("http.response.status_code", code)
              span.attribute("error.type", reason._tag)
            }),
          ),
          Effect.withParentSpan(span, { captureStackTrace: false }),
          Effect.map((response) => () => response),
        ),
    )
    return Effect.map(inSpan, (unwrap) => unwrap())
  }

/**
 * Traces each request as a client span on Effect's `Tracer`, under OpenTelemetry's HTTP names, and passes it to the server
 * as `traceparent`. The span of a stream ends when the stream starts. No attribute holds a header, a query or a body.
 */
export const tracing = (): Middleware =>
  Middleware.wrap((inner) => Effect.succeed(eachCall(inner, traced(serverAttributes(inner.cluster)))))
