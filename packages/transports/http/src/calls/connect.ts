import type { IncomingMessage } from "node:http"
import type { Socket } from "node:net"
import { type EncodedRequest, KubeError, KubeRequest, type RequestProgress, type SocketResponse } from "@kubeverb/core"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { WebSocket } from "ws"
import type { Session } from "../credentials/Authenticate.ts"
import type { Settings } from "../Settings.ts"
import { connectionFailure, failWithResponse } from "./failures.ts"
import { maxHeaderBytes, requestHeaders, responseHeaders } from "./headers.ts"
import { keepAlive } from "./keepAlive.ts"
import { makeReceiveBuffer } from "./ReceiveBuffer.ts"

const protocolHeader = "sec-websocket-protocol"
const normalClosures = new Set([1000, 1005])
const closeTimeoutMillis = 1000

const handshake = (settings: Settings, request: EncodedRequest, session: Session, socket: Socket): WebSocket => {
  const { [protocolHeader]: offered = [], ...own } = request.headers
  const list = requestHeaders({ ...request, headers: own }, session.authorization, settings.impersonation)
  const headers: Record<string, Array<string>> = Object.create(null)
  for (let index = 0; index < list.length; index += 2) {
    const name = String(list[index]).toLowerCase()
    headers[name] = [...(headers[name] ?? []), String(list[index + 1])]
  }
  const protocols = String(offered).match(/[^\s,]+/g) ?? []
  return new WebSocket(settings.origin + settings.prefix + KubeRequest.url(request), protocols, {
    createConnection: () => socket,
    headers: headers as Record<string, never>,
    maxHeaderSize: maxHeaderBytes,
    maxPayload: settings.maxResponseBytes,
    perMessageDeflate: false,
  })
}

/** Sends a close frame after what has been written, but does not wait long for a server that has stopped reading. */
const closeGracefully = (webSocket: WebSocket): Effect.Effect<void> =>
  Effect.callback((resume) => {
    if (webSocket.readyState !== WebSocket.OPEN) return resume(Effect.void)
    const timer = setTimeout(() => webSocket.terminate(), closeTimeoutMillis)
    webSocket.removeAllListeners("message").resume()
    webSocket.once("close", () => resume(Effect.sync(() => clearTimeout(timer)))).close(1000)
  })

const open = Effect.fnUntraced(function* (
  settings: Settings,
  request: EncodedRequest,
  session: Session,
  progress: RequestProgress | undefined,
): Effect.fn.Return<SocketResponse, KubeError, Scope.Scope> {
  const broken = (error: unknown): KubeError => connectionFailure(request, settings, error as Error, true)
  const notConnected = (error: unknown): KubeError => connectionFailure(request, settings, error as Error, false)
  progress?.waitingFor(settings.connectionName)
  const { ready } = yield* Effect.acquireRelease(
    Effect.try({ try: session.connections.dial, catch: notConnected }),
    (dialing) =>
      Effect.sync(() => {
        dialing.ready.catch(() => {})
        dialing.root.destroy()
      }),
  )
  const socket = yield* Effect.tryPromise({ try: () => ready, catch: notConnected })
  progress?.sending()

  const opened = yield* Deferred.make<IncomingMessage, KubeError>()
  const buffer = makeReceiveBuffer({ pause: () => webSocket.pause(), resume: () => pings.resume() })
  const fail = (error: KubeError): void => {
    Deferred.doneUnsafe(opened, Effect.fail(error))
    buffer.fail(error)
  }
  const listen = (opening: WebSocket): WebSocket =>
    opening
      .once("upgrade", (response) => opening.once("open", () => Deferred.doneUnsafe(opened, Effect.succeed(response))))
      .once("unexpected-response", (_, response) => Deferred.doneUnsafe(opened, Effect.succeed(response)))
      .on("message", (message) => buffer.push(message as Buffer))
      .on("error", (error: NodeJS.ErrnoException) =>
        fail(
          error.code === "WS_ERR_UNSUPPORTED_MESSAGE_LENGTH"
            ? KubeError.make(request, { _tag: "TooLarge" }, "a message is longer than maxResponseBytes")
            : broken(error),
        ),
      )
      .once("close", (code, reason) => {
        if (normalClosures.has(code)) buffer.end()
        else fail(broken(new Error(`the WebSocket ended with code ${code} ${reason.toString()}`)))
      })
  const webSocket: WebSocket = yield* Effect.acquireRelease(
    Effect.try({
      try: () => listen(handshake(settings, request, session, socket)),
      catch: (error) => KubeError.invalid(request, (error as Error).message),
    }),
    closeGracefully,
  )

  const response = yield* Deferred.await(opened)
  const head = { code: response.statusCode ?? 0, headers: responseHeaders(response.headers) }
  if (head.code !== 101) return yield* failWithResponse(request, head, Stream.fromAsyncIterable(response, broken))

  const pings = keepAlive(webSocket, settings.pingInterval, () => {
    fail(broken(new Error("the server has stopped responding to pings")))
    webSocket.terminate()
  })
  return {
    ...head,
    protocol: webSocket.protocol,
    messages: buffer.stream,
    write: (message) =>
      Effect.callback((resume) => {
        pings.wrote()
        webSocket.send(message, { binary: true }, (error) => resume(error ? Effect.fail(broken(error)) : Effect.void))
      }),
  }
})

/** An attempt that fails or is interrupted gives up its socket at once, and not when the caller's scope closes. */
export const connect = (
  settings: Settings,
  request: EncodedRequest,
  session: Session,
  progress: RequestProgress | undefined,
): Effect.Effect<SocketResponse, KubeError, Scope.Scope> =>
  Effect.flatMap(Effect.flatMap(Effect.scope, Scope.fork), (scope) =>
    Scope.provide(open(settings, request, session, progress), scope).pipe(
      Effect.onError((cause) => Scope.close(scope, Exit.failCause(cause))),
    ),
  )
