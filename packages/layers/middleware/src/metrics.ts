import { type KubeRequest, Middleware } from "@kubeverb/core"
import { eachCall, type PlainHandler } from "@kubeverb/core/internal"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Metric from "effect/Metric"

/** Set below a `metrics` middleware, so that a second one in the same stack does not count a request again. */
const IsCounted = Context.Reference("@kubeverb/middleware/IsCounted", { defaultValue: () => false })

const description = "Number of HTTP requests, partitioned by status code, method, and host."

/**
 * Counts requests in Effect's `Metric` registry as client-go does: `rest_client_requests_total{code,method,host}`. The
 * code of a request that got no response is `<error>`.
 */
export const metrics = (): Middleware =>
  Middleware.wrap((inner) => {
    const host = URL.parse(inner.cluster?.server ?? "")?.host ?? ""
    const counters = new Map<string, Metric.Counter<number>>()
    const count = ({ method }: KubeRequest, { code }: { readonly code?: number | undefined }): Effect.Effect<void> => {
      const attributes = { code: String(code ?? "<error>"), method, host }
      const key = attributes.code + method
      const counter = counters.get(key) ?? Metric.counter("rest_client_requests_total", { description, attributes })
      counters.set(key, counter)
      return Metric.update(counter, 1)
    }
    const handler: PlainHandler = (request, next) =>
      IsCounted.use((isCounted) =>
        isCounted
          ? next(request)
          : next(request).pipe(
              Effect.provideService(IsCounted, true),
              Effect.tap((response) => count(request, response)),
              Effect.tapError((error) =>
                error.reason._tag === "InvalidRequest" ? Effect.void : count(request, error),
              ),
            ),
      )
    return Effect.succeed(eachCall(inner, handler))
  })
