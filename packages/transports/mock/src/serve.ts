import type { KubeRequest, ResponseHead, Status } from "@kubeverb/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import type * as Stream from "effect/Stream"
import { failureOf, tooLarge } from "./Failure.ts"
import { entry } from "./json.ts"
import * as limits from "./limits.ts"
import { type Body, noBody, readJson, readYaml } from "./request/body.ts"
import type { Reply } from "./request/Call.ts"
import { route } from "./route.ts"
import { showTime } from "./schema/scalars.ts"
import type { Server } from "./Server.ts"

/** An HTTP request to the mock. */
export interface MockRequest {
  readonly method: string
  /** From the server's root, escaped, with no query. */
  readonly path: string
  readonly query?: KubeRequest.Parameters | undefined
  /** Names are in lower case. */
  readonly headers?: KubeRequest.Parameters | undefined
  readonly body?: string | Uint8Array | undefined
}

/** The mock's answer, whatever its code. The body of a watch is a stream, which lasts as long as the scope. */
export interface MockResponse extends ResponseHead {
  readonly body: string | Stream.Stream<Uint8Array>
}

/** The values of a query parameter or a header. */
export const valuesOf = (parameters: KubeRequest.Parameters | undefined, name: string): ReadonlyArray<string> => {
  const value = entry(parameters, name) ?? []
  return typeof value === "string" ? [value] : value
}

const isTooLarge = ({ body = "" }: MockRequest): boolean => Buffer.byteLength(body) > limits.bodyBytes

/** Most YAML that clients send is JSON, so the YAML library is loaded only for a body that is not. */
const readBody = (request: MockRequest): Effect.Effect<Body> => {
  if (request.body === undefined || isTooLarge(request)) return Effect.succeed(noBody)
  const text = typeof request.body === "string" ? request.body : new TextDecoder().decode(request.body)
  const body = readJson(text)
  return body.problem !== undefined && !body.isEmpty && valuesOf(request.headers, "content-type")[0]?.includes("yaml")
    ? Effect.promise(async () => readYaml(await import("yaml"), text))
    : Effect.succeed(body)
}

const answer = (server: Server, request: MockRequest, body: Body, now: string, warnings: Array<string>): Reply => {
  const { method, path } = request
  const query = (name: string): ReadonlyArray<string> => valuesOf(request.query, name)
  const header = (name: string): string => valuesOf(request.headers, name).join(", ")
  try {
    if (isTooLarge(request)) throw tooLarge(`limit is ${limits.bodyBytes}`)
    const reply = route({ store: server.store, now, method, path, query, header, body, warnings })
    server.reconcile(now)
    return reply
  } catch (thrown) {
    const { status } = failureOf(thrown)
    return { code: status.code, json: status }
  }
}

const showWarning = (warning: string): string => `299 - "${warning.replace(/\p{Cc}/gu, " ").replace(/["\\]/g, "\\$&")}"`

const respond = (reply: Reply, warnings: ReadonlyArray<string>): Effect.Effect<MockResponse, never, Scope.Scope> => {
  const { code, contentType = "text" in reply ? "text/plain; charset=utf-8" : "application/json" } = reply
  const headers: Record<string, string> = { "content-type": contentType }
  if (warnings.length > 0) headers["warning"] = [...new Set(warnings)].map(showWarning).join(", ")
  const wait = "json" in reply && code >= 400 && (reply.json as Status).details?.retryAfterSeconds
  if (wait) headers["retry-after"] = String(wait)
  if ("stream" in reply) return Effect.map(reply.stream, (body) => ({ code, headers, body }))
  return Effect.succeed({ code, headers, body: "text" in reply ? reply.text : `${JSON.stringify(reply.json)}\n` })
}

/** Answers a request. It is handled in one step, controllers and all, so no other can see it half done. */
export const serve = (server: Server, request: MockRequest): Effect.Effect<MockResponse, never, Scope.Scope> =>
  Effect.flatMap(
    Effect.suspend(() => readBody(request)),
    (body) =>
      Effect.flatMap(Clock.currentTimeMillis, (millis) => {
        const warnings: Array<string> = []
        return respond(answer(server, request, body, showTime(millis), warnings), warnings)
      }),
  )
