import { type KubeResponse, RequestInfo, type Status } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import { authenticate } from "./auth/authenticate.ts"
import { authorize, requestAccess } from "./auth/authorize.ts"
import { impersonate } from "./auth/impersonate.ts"
import { type Failure, failureOf, noWebSocket } from "./Failure.ts"
import type { Upgrade } from "./pods/socket.ts"
import { decodeBody, noBody } from "./request/body.ts"
import type { Message, Reply, RequestContext } from "./request/Call.ts"
import { type MockResponse, type Received, valuesOf } from "./request/MockRequest.ts"
import { responseJson } from "./responseJson.ts"
import { route } from "./route.ts"
import { showTime } from "./schema/scalars.ts"
import type { Server } from "./Server.ts"
import type { Task } from "./Task.ts"

type Arrival = Omit<RequestContext, "user"> & Omit<Message, "body">

/** What every request passes through, in the real server's order. The handlers run admission. */
function* chain(arrival: Arrival): Task<Reply> {
  const info = RequestInfo.fromRequest(arrival.request)
  const sender = authenticate(arrival)
  const incoming = { ...arrival, user: sender, body: noBody }
  incoming.user = impersonate(incoming, arrival.request)
  authorize(incoming, requestAccess(arrival.request, info))
  if (info?.subresource !== "proxy") incoming.body = decodeBody(arrival)
  return yield* route(incoming, info)
}

const refusal = ({ status }: Failure): Reply => ({ code: status.code, json: status })

/** Unless a step has to wait, a request is handled at once, controllers and all, and no other sees it half done. */
function* handle(server: Server, request: Received, isUpgrade: boolean, warnings: Array<string>): Task<Reply> {
  const now = showTime(yield* Clock.currentTimeMillis)
  const query = (name: string): ReadonlyArray<string> => valuesOf(request.query, name)
  const header = (name: string): string => valuesOf(request.headers, name).join(", ")
  const arrival = { server, store: server.store, now, request, isUpgrade, query, header, warnings }
  try {
    try {
      return yield* chain(arrival)
    } finally {
      yield* server.controllers.run(arrival)
    }
  } catch (thrown) {
    return refusal(failureOf(thrown))
  }
}

const showWarning = (warning: string): string => `299 - "${warning.replace(/\p{Cc}/gu, " ").replace(/["\\]/g, "\\$&")}"`

const withWarnings = <R extends MockResponse>(response: R, warnings: ReadonlyArray<string>): R =>
  warnings.length === 0
    ? response
    : { ...response, headers: { ...response.headers, warning: [...new Set(warnings)].map(showWarning).join(", ") } }

const encode = (reply: Extract<Reply, { code: number }>): KubeResponse => {
  const { code, contentType = "text" in reply ? "text/plain; charset=utf-8" : "application/json" } = reply
  const headers: Record<string, string> = { "content-type": contentType }
  const wait = "json" in reply && code >= 400 && (reply.json as Status).details?.retryAfterSeconds
  if (wait) headers["retry-after"] = String(wait)
  return { code, headers, body: "text" in reply ? reply.text : `${responseJson(reply.json)}\n` }
}

/** Responds to an HTTP request. */
export const serve = Effect.fnUntraced(function* (
  server: Server,
  request: Received,
): Effect.fn.Return<MockResponse, never, Scope.Scope> {
  const warnings: Array<string> = []
  const reply = yield* handle(server, request, false, warnings)
  if ("upgrade" in reply) return yield* Effect.die("a handler opened a WebSocket that was not asked for")
  return withWarnings("response" in reply ? yield* reply.response : encode(reply), warnings)
})

/** Responds to a request for a WebSocket or for SPDY, or fails with the response that refuses it. */
export const upgrade = Effect.fnUntraced(function* (
  server: Server,
  request: Received,
): Effect.fn.Return<Upgrade, KubeResponse> {
  const reply = yield* handle(server, request, true, [])
  if ("upgrade" in reply) return reply.upgrade
  if ("code" in reply && reply.code >= 400) return yield* Effect.fail(encode(reply))
  const { status } = noWebSocket()
  return yield* Effect.fail(encode({ code: status.code, json: status }))
})
