import type { IncomingMessage } from "node:http"
import { createSecureServer } from "node:http2"
import type { Duplex } from "node:stream"
import type { TLSSocket } from "node:tls"
import type { KeyPair } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import * as FiberSet from "effect/FiberSet"
import type * as Scope from "effect/Scope"
import type { ApiServer } from "../start.ts"
import { MockServerError } from "./Endpoint.ts"
import { listenOnLoopback } from "./listenOnLoopback.ts"
import { respond } from "./respond.ts"
import { respondToUpgrade } from "./respondToUpgrade.ts"

/** Where to listen, and with which serving certificate. */
export interface Listener extends KeyPair {
  readonly host: string
  readonly port: number
  /** The authorities whose client certificates name users, as PEM. */
  readonly clientCa: string | undefined
}

/** Serves a mock over HTTP/2, HTTP/1.1 and WebSockets until the scope closes, and returns its URL. */
export const listenHttps = Effect.fnUntraced(function* (
  mock: ApiServer,
  { host, port, cert, key, clientCa }: Listener,
): Effect.fn.Return<string, MockServerError, Scope.Scope> {
  const fork = yield* FiberSet.makeRuntime()
  const clients = clientCa && { ca: clientCa, requestCert: true, rejectUnauthorized: false }
  const server = yield* Effect.try({
    // Node's default memory for a session, 10 MB, would refuse requests while a large list is on its way.
    try: () => createSecureServer({ cert, key, ...clients, allowHTTP1: true, maxSessionMemory: 4096 }),
    catch: (cause) =>
      new MockServerError({ message: `cannot use the certificate: ${(cause as Error).message}`, cause }),
  })
  // A forged signature leaves an error in OpenSSL's queue, which would break the connection in place of a 401. This clears it.
  server.prependListener("secureConnection", (socket: TLSSocket) => void socket.getPeerCertificate())
  server.on("request", (request, response) => {
    const fiber = fork(respond(mock, request, response))
    response.once("close", () => fiber.interruptUnsafe())
  })
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, head: Buffer) => {
    fork(respondToUpgrade(mock, request, socket, head))
  })
  return `https://${yield* listenOnLoopback(server, host, port)}`
})
