import { KubeError, KubeRequest, type KubeResponse, Middleware, type ResponseHead } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Stream from "effect/Stream"
import { getResponse, isPassthroughResponse, type RequestHandler } from "msw"

/** A transport does not tell where its server is, and a fetch `Request` needs a host. This one can never exist. */
const baseUrl = "https://cluster.invalid"

const toFetch = (request: KubeRequest, signal: AbortSignal): Request => {
  const { method, body } = request
  const headers = new Headers()
  for (const [name, values] of Object.entries(request.headers)) {
    for (const value of [values].flat()) headers.append(name, value)
  }
  const isJson = body !== undefined && typeof body !== "string" && !(body instanceof Uint8Array)
  if (isJson && !headers.has("content-type")) headers.set("content-type", "application/json")
  const init = { method, headers, signal, body: isJson ? JSON.stringify(body) : body }
  return new Request(baseUrl + KubeRequest.url(request), init as RequestInit)
}

const networkError = (request: KubeRequest, cause?: unknown): KubeError =>
  KubeError.make(request, { _tag: "Unreachable", mayHaveBeenSent: true }, "an msw handler broke the connection", {
    cause,
  })

const head = ({ status, headers }: Response): ResponseHead => ({ code: status, headers: Object.fromEntries(headers) })

const whole = (request: KubeRequest, response: Response): Effect.Effect<KubeResponse, KubeError> =>
  Effect.tryPromise({
    try: async () => ({ ...head(response), body: await response.text() }),
    catch: (cause) => networkError(request, cause),
  })

/** A handler's 2xx response, or `undefined` if the request is not theirs. */
const handle = Effect.fnUntraced(function* (
  handlers: Array<RequestHandler>,
  request: KubeRequest,
): Effect.fn.Return<Response | undefined, KubeError> {
  const response = yield* Effect.promise(async (signal) => {
    // The transport has the better words for a request that cannot be sent.
    const converted = Result.getOrUndefined(Result.try(() => toFetch(request, signal)))
    return converted && getResponse(handlers, converted, { baseUrl })
  })
  if (response === undefined || isPassthroughResponse(response)) return undefined
  if (response.type === "error") return yield* networkError(request)
  return response.ok ? response : yield* KubeError.fromResponse(request, yield* whole(request, response))
})

/**
 * Lets msw handlers respond to the requests that they match, and passes the others on, WebSockets among them. Write their
 * paths with no host: `http.get("/version", …)`. `HttpResponse.error()` is `Unreachable`, and a handler that throws,
 * as a failed `expect` does, is a defect.
 */
export const withHandlers = (...handlers: Array<RequestHandler>): Middleware =>
  Middleware.wrap((inner) =>
    Effect.succeed({
      send: (request) =>
        Effect.flatMap(handle(handlers, request), (response) =>
          response ? whole(request, response) : inner.send(request),
        ),
      stream: (request) =>
        Effect.flatMap(handle(handlers, request), (response) => {
          if (response === undefined) return inner.stream(request)
          const { body } = response
          const onError = (cause: unknown): KubeError => networkError(request, cause)
          return Effect.succeed({
            ...head(response),
            body: body
              ? Stream.fromReadableStream<Uint8Array, KubeError>({ evaluate: () => body, onError })
              : Stream.empty,
          })
        }),
    }),
  )
