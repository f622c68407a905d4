import type { Socket } from "node:net"
import { createSecureContext, type SecureContext } from "node:tls"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import type * as Scope from "effect/Scope"
import type { Client, Dispatcher } from "undici"
import Pool from "undici/lib/dispatcher/pool.js"
import type { ClientCertificate } from "../credentials/Credential.ts"
import type { Settings } from "../settings.ts"
import { makeClient } from "./client.ts"
import { dial, DialError, type Dialing } from "./dial.ts"
import { failCancelledStreams } from "./resets.ts"

/** A connection for one stream. */
export interface Dedicated {
  readonly client: Client
  readonly close: () => void
}

/** The ways to the server under one client certificate, or none. */
export interface Link {
  /** For ordinary requests. */
  readonly poolFor: (body: string | Uint8Array | undefined) => Dispatcher
  /**
   * For a stream. On a shared connection, undici would hold back every later request from a GOAWAY until the stream
   * ends, and a slow reader would use up memory that the others need.
   */
  readonly dedicated: () => Dedicated
  /** For a WebSocket. */
  readonly dial: () => Dialing
}

/** Gives the link for a certificate, and throws if that cannot be used. */
export type Network = (certificate: ClientCertificate | undefined) => Link

const mostPooledConnections = 64

/** Node resets the streams of an HTTP/2 connection that has 10 MB waiting to go out, and one carries up to 100. */
const longestSharedBody = 64 * 1024

/** Owns every socket of one transport, and ends them all when the scope closes. */
export const makeNetwork = Effect.fnUntraced(function* (
  settings: Settings,
): Effect.fn.Return<Network, never, Scope.Scope> {
  const mark = yield* failCancelledStreams
  const sockets = new Set<Socket>()
  let isClosed = false
  let current: { readonly cert: string | undefined; readonly link: Link } | undefined

  const open = (context: SecureContext | undefined, http2: boolean): Dialing => {
    if (isClosed) throw new DialError(new Error("the transport's layer has been closed"), false)
    const { root, ready } = dial(settings, context, http2)
    sockets.add(root.once("close", () => sockets.delete(root)))
    return { root, ready: ready.then(mark) }
  }

  const makeLink = (certificate: ClientCertificate | undefined): Link => {
    const identity = certificate && { cert: certificate.cert, key: Redacted.value(certificate.key) }
    const context = settings.address.tls ? createSecureContext({ ca: settings.ca, ...identity }) : undefined
    const openHttp = (): Dialing => open(context, settings.http2)
    const openHttp1 = (): Dialing => open(context, false)
    const poolOf = (opener: () => Dialing): Dispatcher =>
      new Pool(settings.origin, { factory: () => makeClient(settings, opener), connections: mostPooledConnections })
    const pool = poolOf(openHttp)
    const bulkPool = settings.http2 ? poolOf(openHttp1) : pool
    return {
      poolFor: (body) => (body !== undefined && Buffer.byteLength(body) > longestSharedBody ? bulkPool : pool),
      dedicated: () => {
        const opened: Array<Dialing> = []
        const openOwn = (): Dialing => (opened[opened.length] = openHttp())
        const client = makeClient(settings, openOwn)
        const close = (): void => {
          client.destroy(() => {})
          for (const { root } of opened) root.destroy()
        }
        return { client, close }
      },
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
    if (current === undefined || current.cert !== certificate?.cert) {
      // A certificate counts for the whole of a connection. The old pool's connections finish their work and idle out.
      current = { cert: certificate?.cert, link: makeLink(certificate) }
    }
    return current.link
  }
})
