import { KubeError, KubeRequest, Middleware, type Token, Transport } from "@kubeverb/core"
import {
  eachCall,
  type HintedRequest,
  identityHeaders,
  makeResolver,
  readResources,
  readToken,
  tokenProblem,
} from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import { refuseAll } from "./internal/make.ts"

const inTheClear =
  "withToken needs an https:// server. One on http:// would get the token in the clear, or is a proxy that adds its own credentials"

const asBearer = (request: KubeRequest, token: string): HintedRequest => {
  const given = KubeRequest.setHeaders({ authorization: `Bearer ${token}` })(request)
  return { ...given, identity: Redacted.make(identityHeaders(given)) }
}

/**
 * Makes every request as the user of a token, and as nobody else: the certificate, token and impersonation of the
 * transport inside are left out, and nothing that it has cached is used. Its sockets are shared between all tokens.
 *
 * @example
 * ```ts
 * import { Middleware } from "kubeverb/core"
 * import { list } from "kubeverb/crud"
 * import { Pod } from "kubeverb/kinds"
 * import { withToken } from "kubeverb/middleware"
 *
 * const podsOfUser = (token: string) => list(Pod).pipe(Middleware.around(withToken(token)))
 * ```
 */
export const withToken = (token: Token): Middleware => {
  const problem = tokenProblem(token)
  if (problem !== undefined) return refuseAll(`withToken: ${problem}`)
  return Middleware.wrap((inner) =>
    Effect.map(
      makeResolver((apiVersion) => Transport.use(({ send }) => readResources(send, apiVersion))),
      ({ resolve, forget }) => ({
        resolve,
        ...eachCall(inner, (request: HintedRequest, next) => {
          if (inner.cluster?.server.startsWith("http:")) return Effect.fail(KubeError.invalid(request, inTheClear))
          // Of two, the one that is nearer to the verb counts.
          if (request.identity !== undefined) return next(request)
          return Effect.tapError(
            Effect.flatMap(readToken(request, token), (text) => next(asBearer(request, text))),
            (error) =>
              request.target && KubeError.isRouteMissing(error) ? forget(request.target.apiVersion) : Effect.void,
          )
        }),
      }),
    ),
  )
}
