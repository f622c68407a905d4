import { isIPv6, type Server } from "node:net"
import { listen } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { isLoopback } from "../isLoopback.ts"
import { MockServerError } from "./Endpoint.ts"

/** Listens until the scope closes, and returns `HOST:PORT`. It refuses any host but loopback, and asks no resolver. */
export const listenOnLoopback = (
  server: Server,
  host: string,
  port: number,
): Effect.Effect<string, MockServerError, Scope.Scope> => {
  const url = `https://${isIPv6(host) ? `[${host}]` : host}`
  if (!isLoopback(url)) {
    return Effect.fail(new MockServerError({ message: `the mock listens only on loopback, and not on "${host}"` }))
  }
  const address = new URL(url).hostname.replace("localhost", "127.0.0.1")
  return Effect.mapBoth(listen(server, { port, host: address.replace(/^\[|\]$/g, "") }), {
    onFailure: (cause) => new MockServerError({ message: `cannot serve the mock: ${cause.message}`, cause }),
    onSuccess: (chosen) => `${address}:${chosen}`,
  })
}
