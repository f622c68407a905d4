import { Check, type Kind, KubeRequest, type KubeResponse, Verb } from "@kubeverb/core"
import { decodeText, OptionRules, refuse } from "@kubeverb/core/internal"
import type { Pod, Service } from "@kubeverb/kinds"
import * as Effect from "effect/Effect"
import { portProblem } from "./internal/checks.ts"

/** The options of `proxy`. */
export interface ProxyOptions extends Verb.Options {
  /** A number, or the name of a Service's port. By default a pod's first port, or a Service's unnamed one. */
  readonly port?: number | string | undefined
  /** What the API server speaks to the pod. By default `"http"`. It does not verify the pod's certificate. */
  readonly scheme?: "http" | "https" | undefined
  /** Already escaped, with or without a query. By default `"/"`. */
  readonly path?: string | undefined
  /** By default `"GET"`. */
  readonly method?: KubeRequest.Method | undefined
  /** Escaped for you. These replace parameters of the same name in the path. */
  readonly query?: KubeRequest.ParametersInput | undefined
  readonly headers?: KubeRequest.ParametersInput | undefined
  /** A string or a `Uint8Array` is sent as it is, and anything else as JSON. */
  readonly body?: unknown
}

const problemWith = Check.options<ProxyOptions>({
  ...OptionRules.place,
  port: true,
  scheme: true,
  path: true,
  method: true,
  query: OptionRules.parameters,
  headers: OptionRules.parameters,
  body: true,
})

/** The server reads `scheme:name:port` from one segment, so a colon in one part would change the others. */
const addressProblem = (name: string, { port, scheme = "http" }: ProxyOptions): string | undefined => {
  if (String(name).includes(":")) return `the name cannot hold ":": give the port and the scheme as options`
  if (scheme !== "http" && scheme !== "https") return `the scheme must be "http" or "https"`
  if (typeof port !== "string") return port === undefined ? undefined : portProblem(port)
  return /^[a-z\d-]+$/.test(port) ? undefined : `${JSON.stringify(port)} cannot be the name of a port`
}

/** A gateway on the way may resolve dots, even escaped ones, and so lead the request out of the proxy to the API. */
const pathProblem = (path: string): string | undefined => {
  if (typeof path !== "string" || !path.startsWith("/")) return `the path must start with "/"`
  const goesUp = /(?:\/|%2f)(?:\.|%2e){2}(?:\/|%2f|$)/i.test(path.replace(/\?.*/s, ""))
  return goesUp ? `the path has a ".." segment` : undefined
}

const viaProxy =
  (
    name: string,
    { port, scheme, path = "/", method = "GET", query, headers, body }: ProxyOptions,
  ): KubeRequest.Transform =>
  ({ verb, path: own, target }) => {
    const address = scheme ? [scheme, name, port ?? ""] : port === undefined ? [name] : [name, port]
    const [route, ...search] = path.split("?")
    const request = KubeRequest.make({
      verb,
      method,
      path: `${own.replace(/[^/]+\/proxy$/, "")}${address.map(encodeURIComponent).join(":")}/proxy${route}`,
      query: new URLSearchParams(`?${search.join("?")}`),
      headers: { accept: "*/*" },
      body,
      target,
    })
    return KubeRequest.setHeaders(headers ?? {})(KubeRequest.setQuery(query ?? {})(request))
  }

/** Sends an HTTP request to a pod or a Service through the API server. A response that is not 2xx is a `KubeError`. */
export const proxy = (kind: Kind<Pod | Service>, name: string, options: ProxyOptions = {}): Verb<KubeResponse> => {
  const problem = problemWith(options)
  if (problem !== undefined) return refuse("proxy", kind, problem)
  return Verb.request("proxy", kind, { name, namespace: options.namespace, subresource: "proxy" }).pipe(
    Effect.flatMap(Verb.refuseIf(addressProblem(name, options) ?? pathProblem(options.path ?? "/"))),
    Effect.map(viaProxy(name, options)),
    Effect.flatMap(Verb.send),
    Effect.tap((response) => decodeText(response.request, response)),
    Effect.map(({ code, headers, body }) => ({ code, headers, body })),
  )
}
