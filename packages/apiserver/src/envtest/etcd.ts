import { createServer } from "node:http"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { MockServerError } from "../https/Endpoint.ts"
import { listenOnLoopback } from "../https/listenOnLoopback.ts"
import { readFlags } from "./readFlags.ts"

/** Stands in for etcd. The mock keeps its own objects, so this only responds to the health check. */
export const etcd = Effect.fnUntraced(function* (
  args: Array<string>,
): Effect.fn.Return<void, MockServerError, Scope.Scope> {
  const { "listen-client-urls": urls = "http://localhost:2379" } = readFlags(args, ["listen-client-urls"]).flags
  for (const text of urls.split(",")) {
    const url = URL.parse(text)
    if (url?.protocol !== "http:") {
      return yield* new MockServerError({ message: `--listen-client-urls takes http URLs, but has "${text}"` })
    }
    const server = createServer((request, response) => {
      if (request.url?.split("?")[0] !== "/health") return void response.writeHead(404).end()
      response.writeHead(200, { "content-type": "application/json" }).end('{"health":"true"}')
    })
    yield* listenOnLoopback(server, url.hostname, Number(url.port || 80))
  }
})
