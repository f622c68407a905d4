import { type EncodedRequest, KubeError, KubeRequest, type SocketResponse } from "@kubeverb/core"
import { isImpersonationHeader } from "@kubeverb/core/internal"
import * as Cause from "effect/Cause"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Base64Url from "effect/encoding/Base64Url"
import * as Exit from "effect/Exit"
import * as Queue from "effect/Queue"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import type { Settings } from "./options.ts"
import { authorizationOf, send, unreachable } from "./request.ts"

const protocolHeader = "sec-websocket-protocol"
const normalClosures = new Set([1000, 1005])
const maxUnsentBytes = 1024 * 1024

/** A web socket has no headers of the caller's, so the API server takes a token as a subprotocol. */
const protocolsOf = Effect.fnUntraced(function* (settings: Settings, request: EncodedRequest) {
  const authorization = yield* authorizationOf(settings, request)
  const token = authorization && /^bearer (.+)/i.exec(authorization)?.[1]
  if (Object.keys(request.headers).some(isImpersonationHeader) || (authorization && !token))
    return yield* KubeError.invalid(request, "a browser's WebSocket can carry a bearer token, and no other identity")
  const offered = String(request.headers[protocolHeader] ?? "").match(/[^\s,]+/g) ?? []
  return token ? [...offered, `base64url.bearer.authorization.k8s.io.${Base64Url.encode(token)}`] : offered
})

/**
 * The web does not say why a handshake failed. The same request with no upgrade runs nothing, and is refused for the same
 * reason, or else for the lack of an upgrade.
 */
const whyRefused = (settings: Settings, request: EncodedRequest): Effect.Effect<never, KubeError> => {
  const { [protocolHeader]: _, ...headers } = request.headers
  const unknown = unreachable(settings, request, `${settings.server} did not accept a WebSocket`)
  if (!/\/(?:exec|attach|portforward)$/.test(request.path) || request.path.includes("/proxy/"))
    return Effect.fail(unknown)
  return Effect.flatMap(send(settings, { ...request, method: "GET", headers, body: undefined }), (response) =>
    response.code < 400 || /upgrade/i.test(response.body) ? unknown : KubeError.fromResponse(request, response),
  )
}

const open = Effect.fnUntraced(function* (
  settings: Settings,
  request: EncodedRequest,
): Effect.fn.Return<SocketResponse, KubeError, Scope.Scope> {
  const protocols = yield* protocolsOf(settings, request)
  const url = settings.server.replace(/^http/, "ws") + KubeRequest.url(request)
  const socket = yield* Effect.acquireRelease(
    // The error would quote the protocols, and so the token.
    Effect.try({
      try: () => new WebSocket(url, protocols),
      catch: () => KubeError.invalid(request, "this runtime does not allow the WebSocket"),
    }),
    (opened) => Effect.sync(() => opened.close(1000)),
  )
  const isOpened = Deferred.makeUnsafe<boolean>()
  const queue = yield* Queue.unbounded<Uint8Array, KubeError | Cause.Done>()
  const broken = unreachable(settings, request, `the WebSocket to ${settings.server} broke`)
  let unread = 0
  socket.binaryType = "arraybuffer"
  socket.addEventListener("open", () => Deferred.doneUnsafe(isOpened, Effect.succeed(true)))
  socket.addEventListener("error", () => Deferred.doneUnsafe(isOpened, Effect.succeed(false)))
  socket.addEventListener("message", ({ data }: { data: ArrayBuffer | string }) => {
    const message = typeof data === "string" ? new TextEncoder().encode(data) : new Uint8Array(data)
    unread += message.length
    if (unread <= settings.maxResponseBytes) return void Queue.offerUnsafe(queue, message)
    // A web socket cannot be paused.
    Queue.failCauseUnsafe(
      queue,
      Cause.fail(KubeError.make(request, { _tag: "TooLarge" }, "more than maxResponseBytes is unread")),
    )
    socket.close(1000)
  })
  socket.addEventListener("close", ({ code }) => {
    Deferred.doneUnsafe(isOpened, Effect.succeed(false))
    if (normalClosures.has(code)) Queue.endUnsafe(queue)
    else Queue.failCauseUnsafe(queue, Cause.fail(broken))
  })
  if (!(yield* Deferred.await(isOpened))) return yield* whyRefused(settings, request)

  const write = (message: Uint8Array): Effect.Effect<void, KubeError> =>
    Effect.suspend(() => {
      if (socket.readyState !== socket.OPEN) return Effect.fail(broken)
      // There is no event for a buffer that has drained.
      if (socket.bufferedAmount > maxUnsentBytes) return Effect.delay(write(message), "10 millis")
      return Effect.sync(() => socket.send(message))
    })
  const messages = Stream.tap(Stream.fromQueue(queue), ({ length }) => Effect.sync(() => (unread -= length)))
  return { code: 101, headers: {}, protocol: socket.protocol, messages, write }
})

/** An attempt that fails or is interrupted gives up its socket at once, and not when the caller's scope closes. */
export const connect = (
  settings: Settings,
  request: EncodedRequest,
): Effect.Effect<SocketResponse, KubeError, Scope.Scope> =>
  Effect.flatMap(Effect.flatMap(Effect.scope, Scope.fork), (scope) =>
    Effect.onError(Scope.provide(open(settings, request), scope), (cause) => Scope.close(scope, Exit.failCause(cause))),
  )
