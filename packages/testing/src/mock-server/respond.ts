import { hash, timingSafeEqual } from "node:crypto"
import type { Http2ServerRequest, Http2ServerResponse } from "node:http2"
import type { KubeRequest } from "@kubeverb/core"
import type { MockCluster } from "@kubeverb/transport-mock"
import * as Effect from "effect/Effect"
import type * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { mockRequest } from "../internal/wire.ts"

type Answer = Effect.Success<ReturnType<MockCluster["Service"]["serve"]>>

/** The real server's limit. */
const largestBody = 3 * 1024 * 1024

const refusal = (code: number, reason: string, message: string): Answer => ({
  code,
  headers: { "content-type": "application/json" },
  body: JSON.stringify({ kind: "Status", apiVersion: "v1", metadata: {}, status: "Failure", message, reason, code }),
})

const hasToken = ({ headers }: Http2ServerRequest, token: string): boolean => {
  const given = /^bearer (.*)/i.exec(headers.authorization ?? "")?.[1] ?? ""
  return timingSafeEqual(hash("sha256", given, "buffer"), hash("sha256", token, "buffer"))
}

/** The body, or `undefined` as soon as it is past the limit. The rest is read and dropped. */
const readBody = (request: Http2ServerRequest): Effect.Effect<Uint8Array | undefined> =>
  Effect.callback((resume) => {
    const chunks: Array<Buffer> = []
    let size = 0
    request.on("data", (chunk: Buffer) => {
      size += chunk.length
      if (size > largestBody) resume(Effect.undefined)
      else chunks.push(chunk)
    })
    // Over HTTP/2 a body that its sender gave up on ends too.
    request.on("end", () => resume(request.aborted ? Effect.interrupt : Effect.succeed(Buffer.concat(chunks))))
  })

const answer = Effect.fnUntraced(function* (
  mock: MockCluster["Service"],
  token: string,
  request: Http2ServerRequest,
): Effect.fn.Return<Answer, never, Scope.Scope> {
  if (!hasToken(request, token)) return refusal(401, "Unauthorized", "Unauthorized")
  const body = yield* readBody(request)
  if (body === undefined) {
    return refusal(413, "RequestEntityTooLarge", `Request entity too large: limit is ${largestBody}`)
  }
  return yield* mock.serve(mockRequest(request.method, request.url, request.headers as KubeRequest.Parameters, body))
})

/** Answers one request from the mock. A stream goes no faster than the client reads. */
export const respond = (
  mock: MockCluster["Service"],
  token: string,
  request: Http2ServerRequest,
  response: Http2ServerResponse,
): Effect.Effect<void> =>
  Effect.gen(function* () {
    const { code, headers, body } = yield* answer(mock, token, request)
    response.writeHead(code, headers)
    if (typeof body === "string") return void response.end(body)
    // Over HTTP/1.1 the head would wait for the first event. Node's types leave the method out for HTTP/2.
    ;(response as Http2ServerResponse & { flushHeaders(): void }).flushHeaders()
    yield* Stream.runForEach(body, (chunk) =>
      Effect.callback<void>((resume) => void response.write(chunk, () => resume(Effect.void))),
    )
    response.end()
  }).pipe(
    Effect.scoped,
    Effect.tapDefect((defect) => Effect.logError("The mock failed to answer a request:", defect)),
    Effect.catchCause(() => Effect.sync(() => void response.destroy())),
  )
