import type * as Effect from "effect/Effect"
import type { KubeError } from "../KubeError.ts"
import type { KubeRequest } from "../KubeRequest.ts"
import type { ResponseHead } from "../KubeResponse.ts"
import type { Calls } from "../Transport.ts"

/** A `Middleware.Handler` that uses no `Transport`, which saves changing the context for each request. */
export type PlainHandler = <A extends ResponseHead, R>(
  request: KubeRequest,
  next: (request: KubeRequest) => Effect.Effect<A, KubeError, R>,
) => Effect.Effect<A, KubeError, R>

export const eachCall = (inner: Calls, handler: PlainHandler): Calls => ({
  send: (request) => handler(request, inner.send),
  stream: (request) => handler(request, inner.stream),
  connect: (request) => handler(request, inner.connect),
})
