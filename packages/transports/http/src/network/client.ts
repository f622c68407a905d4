import type { Client as UndiciClient } from "undici"
import Client from "undici/lib/dispatcher/client.js"
import type { Settings } from "../settings.ts"
import type { DialError, Dialing } from "./dial.ts"

const mebibyte = 1024 * 1024
const refusedStream = 7

/** Whether the server said, by GOAWAY or REFUSED_STREAM, that it has not processed the request and never will. */
export const wasRefused = (error: Error & { readonly http2ErrorCode?: number }): boolean =>
  error.http2ErrorCode === refusedStream ||
  /^HTTP\/2: "(?:GOAWAY" frame|frameError" received - type 1,)/.test(error.message)

/** An undici client, which has one connection at a time and gets each from `open`. */
export const makeClient = (settings: Settings, open: () => Dialing): UndiciClient => {
  let followsGoAway = false
  // With undici's own windows, a long list over a distant link takes three times as long.
  const h2Options = {
    initialWindowSize: 4 * mebibyte,
    connectionWindowSize: 64 * mebibyte,
    pingInterval: settings.pingInterval,
  }
  return new Client(settings.origin, {
    h2Options,
    // Deadlines are the `timeout` middleware's, and a quiet watch is a healthy one.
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
