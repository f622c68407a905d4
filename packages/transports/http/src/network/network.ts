import type { Socket } from "node:net"
import { createSecureContext, type SecureContext } from "node:tls"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import type * as Scope from "effect/Scope"
import type { Client as UndiciClient, Dispatcher } from "undici"
import Client from "undici/lib/dispatcher/client.js"
import Pool from "undici/lib/dispatcher/pool.js"
import type { ClientCertificate } from "../credentials/Credential.ts"
import type { Settings } from "../settings.ts"
import { dial, DialError, type Dialing } from "./dial.ts"

/** A connection for one stream. */
export interface Dedicated {
  readonly client: UndiciClient
  readonly close: () => void
}

/** The ways to the server under one client certificate, or none. */
export interface Link {
  /** For ordinary requests. */
  readonly pool: Dispatcher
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

const mebibyte = 1024 * 1024
const mostPooledConnections = 64

const clientOptions = (settings: Settings, open: () => Dialing): UndiciClient.Options => {
  // With undici's own windows, a long list over a distant link takes three times as long.
  const h2Options = {
    initialWindowSize: 4 * mebibyte,
    connectionWindowSize: 64 * mebibyte,
    pingInterval: settings.pingInterval,
  }
  return {
    h2Options,
    // Deadlines are the `timeout` middleware's, and a quiet watch is a healthy one.
    headersTimeout: 0,
    bodyTimeout: 0,
    keepAliveTimeout: 30_000,
    connect: (_, done) =>
      void open().ready.then(
        (socket) => done(null, socket),
        (error: Error) => done(error, null),
      ),
  }
}

/** Owns every socket of one transport, and ends them all when the scope closes. */
export const makeNetwork = Effect.fnUntraced(function* (
  settings: Settings,
): Effect.fn.Return<Network, never, Scope.Scope> {
  const sockets = new Set<Socket>()
  let isClosed = false
  let current: { readonly cert: string | undefined; readonly link: Link } | undefined

  const open = (context: SecureContext | undefined, http2: boolean): Dialing => {
    if (isClosed) throw new DialError(new Error("the transport's layer has been closed"), false)
    const dialing = dial(settings, context, http2)
    sockets.add(dialing.root.once("close", () => sockets.delete(dialing.root)))
    return dialing
  }

  const makeLink = (certificate: ClientCertificate | undefined): Link => {
    const identity = certificate && { cert: certificate.cert, key: Redacted.value(certificate.key) }
    const context = settings.address.tls ? createSecureContext({ ca: settings.ca, ...identity }) : undefined
    const openHttp = (): Dialing => open(context, settings.http2)
    return {
      pool: new Pool(settings.origin, { ...clientOptions(settings, openHttp), connections: mostPooledConnections }),
      dedicated: () => {
        const opened: Array<Dialing> = []
        const openOwn = (): Dialing => (opened[opened.length] = openHttp())
        const client = new Client(settings.origin, clientOptions(settings, openOwn))
        const close = (): void => {
          client.destroy(() => {})
          for (const { root } of opened) root.destroy()
        }
        return { client, close }
      },
      dial: () => open(context, false),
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
