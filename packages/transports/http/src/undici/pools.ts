import type { Dispatcher } from "undici"
// undici's index also loads fetch, its caches and its mocks, at five times the cost of these two, and sets a global.
import Client from "undici/lib/dispatcher/client.js"
import Pool from "undici/lib/dispatcher/pool.js"
import { maxHeaderBytes } from "../calls/headers.ts"
import type { DialError, PendingConnection } from "../network/dial.ts"
import type { Settings } from "../Settings.ts"
import { wasRefused } from "./errors.ts"

export type { Dispatcher }

/** A connection for one stream. */
export interface DedicatedConnection {
  readonly dispatcher: Dispatcher
  /** Calls back when the server sends a GOAWAY while the stream is still running. */
  readonly onGoAway: (listener: () => void) => void
  readonly close: () => void
}

const mebibyte = 1024 * 1024
const maxPooledConnections = 64

/** An undici client, which has one connection at a time and gets each from `open`. */
const makeClient = (settings: Settings, open: () => PendingConnection): Client => {
  let followsGoAway = false
  // With undici's own flow-control windows, a long list from a distant server takes three times as long.
  const h2Options = {
    initialWindowSize: 4 * mebibyte,
    connectionWindowSize: 64 * mebibyte,
    pingInterval: settings.pingInterval,
  }
  return new Client(settings.origin, {
    h2Options,
    maxHeaderSize: maxHeaderBytes,
    // Deadlines belong to the `timeout` middleware, and a healthy watch can be silent for a long time.
    headersTimeout: 0,
    bodyTimeout: 0,
    keepAliveTimeout: 30_000,
    connect: (_, done) =>
      void open().ready.then(
        (socket) => done(null, socket),
        (error: DialError) => done(Object.assign(error, { followsGoAway }), null),
      ),
  }).on("disconnect", (_origin, _targets, error) => (followsGoAway = wasRefused(error)))
}

/** Connections that ordinary requests share. */
export const makePool = (settings: Settings, open: () => PendingConnection): Dispatcher =>
  new Pool(settings.origin, { factory: () => makeClient(settings, open), connections: maxPooledConnections })

export const makeDedicated = (settings: Settings, open: () => PendingConnection): DedicatedConnection => {
  const opened: Array<PendingConnection> = []
  const client = makeClient(settings, () => {
    const connection = open()
    opened.push(connection)
    return connection
  })
  return {
    dispatcher: client,
    onGoAway: (listener) => void client.on("disconnect", () => client.stats.running > 0 && listener()),
    close: () => {
      client.destroy(() => {})
      for (const { root } of opened) root.destroy()
    },
  }
}
