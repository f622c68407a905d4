import type { Http2ServerRequest, Http2ServerResponse } from "node:http2"
import type { KubeRequest } from "@kubeverb/core"
import type { MockCluster } from "@kubeverb/transport-mock"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { mockRequest } from "../internal/wire.ts"

/** The real server's limit. */
const maxBodyBytes = 3 * 1024 * 1024

/** The body, or its start as soon as that is past the limit, which the mock then refuses. The rest is read and dropped. */
const readBody = (request: Http2ServerRequest): Effect.Effect<Uint8Array> =>
  Effect.callback((resume) => {
    const chunks: Array<Buffer> = []
    let size = 0
    request.on("data", (chunk: Buffer) => {
      if (size > maxBodyBytes) return
      chunks.push(chunk)
      size += chunk.length
      if (size > maxBodyBytes) resume(Effect.succeed(Buffer.concat(chunks)))
    })
    // Over HTTP/2 a body that its sender gave up on ends too.
    request.on("end", () => resume(request.aborted ? Effect.interrupt : Effect.succeed(Buffer.concat(chunks))))
  })

/** Node joins the values of a repeated header with commas, which the name of a group may hold. */
const headersOf = ({ rawHeaders }: Http2ServerRequest): KubeRequest.Parameters => {
  const headers: Record<string, Array<string>> = Object.create(null) as {}
  for (let index = 0; index < rawHeaders.length; index += 2) {
    ;(headers[(rawHeaders[index] ?? "").toLowerCase()] ??= []).push(rawHeaders[index + 1] ?? "")
  }
  // In process, a request with no token is an administrator's. Over a socket it is refused, as an empty token is.
  if (!headers["authorization"]?.[0]) headers["authorization"] = ["Bearer "]
  return Object.fromEntries(
    Object.entries(headers).map(([name, values]) => [name, values.length > 1 ? values : values.join()]),
  )
}

/** Answers one request from the mock. A stream goes no faster than the client reads. */
export const respond = (
  mock: MockCluster["Service"],
  request: Http2ServerRequest,
  response: Http2ServerResponse,
): Effect.Effect<void> =>
  Effect.gen(function* () {
    const sent = yield* readBody(request)
    const { code, headers, body } = yield* mock.serve(
      mockRequest(request.method, request.url, headersOf(request), sent),
    )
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
