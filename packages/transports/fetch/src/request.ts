import { type EncodedRequest, KubeError, KubeRequest, type KubeResponse, type StreamResponse } from "@kubeverb/core"
import { concatBytes, isImpersonationHeader, readToken } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Settings } from "./options.ts"

/** The web does not tell a refused connection from a broken one, so a write may always have been sent. */
export const unreachable = ({ server }: Settings, request: EncodedRequest, what: string, cause?: unknown): KubeError =>
  KubeError.make(request, { _tag: "Unreachable", mayHaveBeenSent: true, server }, what, { cause })

/** The request's own Authorization header, or else the transport's. */
export const authorizationOf = (
  { token }: Settings,
  request: EncodedRequest,
): Effect.Effect<string | undefined, KubeError> => {
  const own = request.headers["authorization"]
  if (own !== undefined || token === undefined) return Effect.succeed(own?.toString())
  return Effect.map(readToken(request, token), (text) => `Bearer ${text}`)
}

/** `fetch` sends each character of a header as one byte. */
const asUtf8 = (value: string): string =>
  Array.from(new TextEncoder().encode(value), (byte) => String.fromCharCode(byte)).join("")

const headersOf = Effect.fnUntraced(function* (settings: Settings, request: EncodedRequest) {
  const headers = new Headers({ accept: "application/json, */*" })
  for (const [name, value] of Object.entries(request.headers)) {
    const values = [value].flat()
    // `fetch` joins them with commas, and the server would take two groups for one.
    if (values.length > 1 && isImpersonationHeader(name))
      return yield* KubeError.invalid(request, `fetch cannot send the header ${name} more than once`)
    if (values.length > 0) headers.set(name, asUtf8(values.join(", ")))
  }
  const authorization = yield* authorizationOf(settings, request)
  if (authorization !== undefined) headers.set("authorization", asUtf8(authorization))
  return headers
})

export const stream = Effect.fnUntraced(function* (
  settings: Settings,
  request: EncodedRequest,
): Effect.fn.Return<StreamResponse, KubeError, Scope.Scope> {
  const headers = yield* headersOf(settings, request)
  const lifetime = yield* Effect.abortSignal
  const { method } = request
  // As bytes, so that `fetch` adds no content-type of its own.
  const body = typeof request.body === "string" ? new TextEncoder().encode(request.body) : request.body
  const init = { method, headers, body, redirect: "manual", cache: "no-store" } as RequestInit
  const response = yield* Effect.tryPromise({
    try: (signal) =>
      settings.fetch(settings.server + KubeRequest.url(request), {
        ...init,
        signal: AbortSignal.any([signal, lifetime]),
      }),
    catch: (cause) =>
      unreachable(
        settings,
        request,
        `no response came from ${settings.server}: it is down, or its certificate or CORS keeps this origin out`,
        cause,
      ),
  })
  const bytes = response.body
  return {
    // A browser hides a redirect's code.
    code: response.type === "opaqueredirect" ? 302 : response.status,
    headers: Object.fromEntries(response.headers),
    body:
      bytes === null
        ? Stream.empty
        : Stream.fromReadableStream({
            evaluate: () => bytes as ReadableStream<Uint8Array>,
            onError: (cause) => unreachable(settings, request, `the connection to ${settings.server} broke`, cause),
          }),
  }
})

export const send = Effect.fnUntraced(function* (
  settings: Settings,
  request: EncodedRequest,
): Effect.fn.Return<KubeResponse, KubeError, Scope.Scope> {
  const { body, ...head } = yield* stream(settings, request)
  const pieces: Array<Uint8Array> = []
  let length = 0
  yield* Stream.runForEach(body, (piece) => {
    length += piece.length
    if (length <= settings.maxResponseBytes) return Effect.sync(() => pieces.push(piece))
    const detail = `the response is longer than maxResponseBytes (${settings.maxResponseBytes})`
    return Effect.fail(KubeError.make(request, { _tag: "TooLarge" }, detail, { code: head.code }))
  })
  return { ...head, body: new TextDecoder("utf-8", { ignoreBOM: true }).decode(concatBytes(pieces)) }
}, Effect.scoped)
