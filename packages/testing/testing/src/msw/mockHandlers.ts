import { MockCluster } from "@kubeverb/apiserver"
import { mockRequest } from "@kubeverb/apiserver/internal"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import * as Scope from "effect/Scope"
import * as Stream from "effect/Stream"
import { http, type HttpHandler } from "msw"

const respond = Effect.fnUntraced(function* (
  request: Request,
  url: string,
): Effect.fn.Return<Response, never, MockCluster> {
  const bytes = new Uint8Array(yield* Effect.promise(() => request.arrayBuffer()))
  const mock = yield* MockCluster
  // A watch outlives this function, so its scope ends with its body.
  const scope = yield* Scope.make()
  const close = Scope.close(scope, Exit.void)
  const { authorization = "", ...anonymous } = Object.fromEntries(request.headers)
  const send = (headers: Record<string, string>): ReturnType<typeof mock.serve> =>
    mock.serve(mockRequest(request.method, url, headers, bytes))
  // Code under test often sends a made-up credential. A JWT may be a ServiceAccount's, which can be refused.
  const isJwt = /^bearer eyJ/i.test(authorization)
  const served = Effect.flatMap(send({ ...anonymous, authorization }), (response) =>
    response.code === 401 && !isJwt ? send(anonymous) : Effect.succeed(response),
  )
  const { code: status, headers, body } = yield* Scope.provide(served, scope)
  if (typeof body === "string") return yield* Effect.as(close, new Response(body || null, { status, headers }))
  // msw holds the head back until the first chunk, so without this one `fetch` would wait for the watch's first event.
  const events = body.pipe(Stream.prepend([new Uint8Array()]), Stream.ensuring(close))
  const readable = Stream.toReadableStreamWith(events, Context.empty(), { signal: request.signal })
  return new Response(readable, { status, headers })
})

/**
 * msw handlers that respond to every request under the URL `server` from the mock, watches included, for code that calls
 * `fetch`. They ask for no credential, and ignore one that the mock does not know unless it is a JWT.
 */
export const mockHandlers = (server: string): Effect.Effect<Array<HttpHandler>, never, MockCluster> =>
  Effect.map(Effect.context<MockCluster>(), (context) => {
    const base = (URL.parse(server)?.href ?? server).replace(/\/$/, "")
    return [
      http.all(
        ({ request }) => request.url.startsWith(`${base}/`),
        ({ request }) => Effect.runPromiseWith(context)(respond(request, request.url.slice(base.length))),
      ),
    ]
  })
