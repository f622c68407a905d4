import { KubeRequest, Middleware, type Token, type Transport } from "@kubeverb/core"
import { eachCall, readToken } from "@kubeverb/core/internal"
import { Http } from "@kubeverb/transport-http"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"

/** A cluster that is given with no kubeconfig. */
export interface Server {
  /** The API server's URL. */
  readonly server?: string
  /** The authorities to trust, as PEM. By default the system's. */
  readonly ca?: string | undefined
  readonly token?: Token
}

/** A request with an Authorization header of its own keeps that, as it does on a kubeconfig. */
const bearer = (token: Token): Middleware =>
  Middleware.wrap((inner) =>
    Effect.succeed(
      eachCall(inner, (request, next) =>
        Object.keys(request.headers).some((name) => /^authorization$/i.test(name))
          ? next(request)
          : Effect.flatMap(readToken(request, token), (text) =>
              next(KubeRequest.setHeaders({ authorization: `Bearer ${text}` })(request)),
            ),
      ),
    ),
  )

export const serverLayer = ({
  token,
  ...options
}: Http.Options & Pick<Server, "token">): Layer.Layer<Transport, Http.HttpOptionsError> => {
  if (token === undefined) return Http.layer(options)
  if (URL.parse(options.server)?.protocol !== "http:") return bearer(token)(Http.layer(options))
  const problem = "must be an https:// URL, or the token would be sent in the clear"
  return Layer.unwrap(Effect.fail(new Http.HttpOptionsError({ field: "server", problem })))
}
