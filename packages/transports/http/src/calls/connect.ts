import type { IncomingMessage } from "node:http"
import type { Socket } from "node:net"
import { type EncodedRequest, KubeError, KubeRequest, type SocketResponse } from "@kubeverb/core"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { WebSocket } from "ws"
import type { Access } from "../credentials/access.ts"
import type { Settings } from "../settings.ts"
import { connectionFailure } from "./failure.ts"
import { requestHeaders, responseHeaders } from "./headers.ts"
import { makeInbox } from "./inbox.ts"
import { watchPulse } from "./pulse.ts"
import { refusal } from "./refusal.ts"

const protocolHeader = "sec-websocket-protocol"
const normalClosures = new Set([1000, 1005])
const farewellMillis = 1000

const handshake = (settings: Settings, request: EncodedRequest, access: Access, socket: Socket): WebSocket => {
  const { [protocolHeader]: offered = [], ...own } = request.headers
  const list = requestHeaders({ ...request, headers: own }, access.authorization, settings.impersonation)
  const headers: Record<string, Array<string>> = Object.create(null)
  for (let index = 0; index < list.length; index += 2) {
    ;(headers[String(list[index]).toLowerCase()] ??= []).push(String(list[index + 1]))
  }
  const protocols = String(offered).match(/[^\s,]+/g) ?? []
  return new WebSocket(settings.origin + settings.prefix + KubeRequest.url(request), protocols, {
    createConnection: () => socket,
    headers: headers as Record<string, never>,
    maxPayload: settings.maxResponseBytes,
    perMessageDeflate: false,
  })
}

/** Says goodbye and lets what has been written go out, but does not wait long for a server that has stopped reading. */
const leave = (webSocket: WebSocket): Effect.Effect<void> =>
  Effect.callback((resume) => {
    if (webSocket.readyState !== WebSocket.OPEN) return resume(Effect.void)
    const timer = setTimeout(() => webSocket.terminate(), farewellMillis)
    webSocket.removeAllListeners("message").resume()
    webSocket.once("close", () => resume(Effect.sync(() => clearTimeout(timer)))).close(1000)
  })

const open = Effect.fnUntraced(function* (
  settings: Settings,
  request: EncodedRequest,
  access: Access,
): Effect.fn.Return<SocketResponse, KubeError, Scope.Scope> {
  const broken = (error: unknown): KubeError => connectionFailure(request, settings, error as Error, true)
  const unopened = (error: unknown): KubeError => connectionFailure(request, settings, error as Error, false)
  const { ready } = yield* Effect.acquireRelease(Effect.try({ try: access.link.dial, catch: unopened }), (dialing) =>
    Effect.sync(() => (dialing.ready.catch(() => {}), dialing.root.destroy())),
  )
  const socket = yield* Effect.tryPromise({ try: () => ready, catch: unopened })

  const answer = yield* Deferred.make<IncomingMessage, KubeError>()
  const inbox = yield* makeInbox({ pause: () => webSocket.pause(), resume: () => webSocket.resume() })
  const fail = (error: KubeError): void => {
    Deferred.doneUnsafe(answer, Effect.fail(error))
    inbox.fail(error)
  }
  const listen = (opening: WebSocket): WebSocket =>
    opening
      .once("upgrade", (response) => opening.once("open", () => Deferred.doneUnsafe(answer, Effect.succeed(response))))
      .once("unexpected-response", (_, response) => Deferred.doneUnsafe(answer, Effect.succeed(response)))
      .on("message", (message) => inbox.push(message as Buffer))
      .on("error", (error: NodeJS.ErrnoException) =>
        fail(
          error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH"
            ? KubeError.make(request, { _tag: "TooLarge" }, "a message is longer than maxResponseBytes")
            : broken(error),
        ),
      )
      .once("close", (code, reason) => {
        if (normalClosures.has(code)) inbox.end()
        else fail(broken(new Error(`the WebSocket ended with code ${code} ${reason.toString()}`)))
      })
  const webSocket: WebSocket = yield* Effect.acquireRelease(
    Effect.try({
      try: () => listen(handshake(settings, request, access, socket)),
      catch: (error) => KubeError.invalid(request, (error as Error).message),
    }),
    leave,
  )

  const response = yield* Deferred.await(answer)
  const head = { code: response.statusCode ?? 0, headers: responseHeaders(response.headers) }
  if (head.code !== 101) return yield* refusal(request, head, Stream.fromAsyncIterable(response, broken))

  const pulse = watchPulse(webSocket, settings.pingInterval, () => {
    fail(broken(new Error("the server has stopped answering pings")))
    webSocket.terminate()
  })
  return {
    ...head,
    protocol: webSocket.protocol,
    messages: inbox.stream,
    write: (message) =>
      Effect.callback((resume) => {
        pulse.wrote()
        webSocket.send(message, { binary: true }, (error) => resume(error ? Effect.fail(broken(error)) : Effect.void))
      }),
  }
})

/** An attempt that fails or is interrupted gives up its socket at once, and not when the caller's scope closes. */
export const connect = (
  settings: Settings,
  request: EncodedRequest,
  access: Access,
): Effect.Effect<SocketResponse, KubeError, Scope.Scope> =>
  Effect.flatMap(Effect.flatMap(Effect.scope, Scope.fork), (scope) =>
    Scope.provide(open(settings, request, access), scope).pipe(
      Effect.onError((cause) => Scope.close(scope, Exit.failCause(cause))),
    ),
  )
