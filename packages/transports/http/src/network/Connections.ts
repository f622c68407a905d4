import type { Socket } from "node:net"
import type { SecureContext } from "node:tls"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type { ClientCertificate } from "../credentials/Credential.ts"
import type { Settings } from "../Settings.ts"
import { type DedicatedConnection, type Dispatcher, makeDedicated, makePool } from "../undici/pools.ts"
import { watchStreamClosures } from "../undici/watchStreamClosures.ts"
import { dial, DialError, type PendingConnection, secureContext } from "./dial.ts"

/** The connections to the server that use one client certificate, or none. */
export interface Connections {
  /** For ordinary requests. */
  readonly poolFor: (body: string | Uint8Array | undefined) => Dispatcher
  /**
   * For a stream. On a shared connection, undici would hold back every later request from a GOAWAY until the stream
   * ends, and a slow reader would use up memory that the others need.
   */
  readonly dedicated: () => DedicatedConnection
  /** For a WebSocket. */
  readonly dial: () => PendingConnection
}

/** Returns the connections for a certificate, and throws if that cannot be used. */
export type ConnectionsFor = (certificate: ClientCertificate | undefined) => Connections

/** Node resets the streams of an HTTP/2 connection that has 10 MB waiting to go out, and one carries up to 100. */
const maxHttp2BodyBytes = 64 * 1024

/** Owns every socket of one transport, and ends them all when the scope closes. */
export const makeConnectionsFor = Effect.fnUntraced(function* (
  settings: Settings,
): Effect.fn.Return<ConnectionsFor, never, Scope.Scope> {
  const mark = yield* watchStreamClosures
  const sockets = new Set<Socket>()
  let isClosed = false
  let current: { readonly cert: string; readonly connections: Connections } | undefined
  let withoutCertificate: Connections | undefined

  const open = (context: SecureContext | undefined, http2: boolean): PendingConnection => {
    if (isClosed) throw new DialError(new Error("the transport's layer has been closed"), false)
    const { root, ready } = dial(settings, context, http2)
    sockets.add(root.once("close", () => sockets.delete(root)))
    return { root, ready: ready.then(mark) }
  }

  const makeConnections = (certificate: ClientCertificate | undefined): Connections => {
    const { address, ca, verify } = settings
    const context = address.tls ? secureContext(verify ? ca : [], certificate) : undefined
    const openHttp = (): PendingConnection => open(context, settings.http2)
    const openHttp1 = (): PendingConnection => open(context, false)
    const pool = makePool(settings, openHttp)
    const bulkPool = settings.http2 ? makePool(settings, openHttp1) : pool
    return {
      poolFor: (body) => (body !== undefined && Buffer.byteLength(body) > maxHttp2BodyBytes ? bulkPool : pool),
      dedicated: () => makeDedicated(settings, openHttp),
      dial: openHttp1,
    }
  }

  yield* Effect.addFinalizer(() =>
    Effect.sync(() => {
      isClosed = true
      for (const socket of sockets) socket.destroy()
    }),
  )

  return (certificate) => {
    if (certificate === undefined) return (withoutCertificate ??= makeConnections(undefined))
    if (current === undefined || current.cert !== certificate.cert) {
      // A new certificate needs new connections. The old ones finish their requests and then close as idle.
      current = { cert: certificate.cert, connections: makeConnections(certificate) }
    }
    return current.connections
  }
})
