import type { Http2ServerRequest, Http2ServerResponse } from "node:http2"
import { readBody } from "@kubeverb/serving/internal"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { bodyBytes } from "../limits.ts"
import type { ApiServer } from "../start.ts"
import { receive } from "./receive.ts"

/** Responds to one request from the mock. A stream goes no faster than the client reads. */
export const respond = (
  mock: ApiServer,
  request: Http2ServerRequest,
  response: Http2ServerResponse,
): Effect.Effect<void> =>
  Effect.gen(function* () {
    const sent = yield* Effect.callback<Buffer>((resume) =>
      // Over HTTP/2 a body that its sender gave up on ends too. One that is past the limit is for the mock to refuse.
      readBody(request, bodyBytes, (body) => resume(request.aborted ? Effect.interrupt : Effect.succeed(body))),
    )
    const { code, headers, body } = yield* mock.serve(receive(request, sent))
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
    Effect.tapDefect((defect) => Effect.logError("The mock failed to respond to a request:", defect)),
    Effect.catchCause(() => Effect.sync(() => void response.destroy())),
  )
