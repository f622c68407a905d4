import { type EncodedRequest, KubeError } from "@kubeverb/core"
import * as Cache from "effect/Cache"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"
import { HttpOptionsError } from "../HttpOptionsError.ts"
import type { Link, Network } from "../network/network.ts"
import { basicAuthorization, type Credential, type CredentialSource } from "./Credential.ts"
import { expiredAt } from "./expiry.ts"

/** A credential, made ready for use. */
export interface Access {
  readonly credential: Credential
  readonly authorization: Redacted.Redacted | undefined
  readonly link: Link
}

/** A call that reports a 401 as an `Unauthorized` error. */
export type Call<A, R = never> = (request: EncodedRequest, access: Access) => Effect.Effect<A, KubeError, R>

/** Gives a call its credential. After a 401 it gets the credential anew and, if that has changed, calls once more. */
export type Authorize = <A, R>(call: Call<A, R>) => (request: EncodedRequest) => Effect.Effect<A, KubeError, R>

const unusable = (problem: string): HttpOptionsError => new HttpOptionsError({ field: "credentials", problem })

const prepare = (network: Network, credential: Credential): Effect.Effect<Access, HttpOptionsError> => {
  const { token, basic, certificate } = credential
  if ([token, basic?.password, certificate?.key].some((secret) => secret && !Redacted.isRedacted(secret))) {
    return Effect.fail(unusable("has a secret that is not wrapped in Redacted.make"))
  }
  const bearer = token && Redacted.value(token).trim()
  if (bearer && /[^ -~]/.test(bearer)) {
    return Effect.fail(unusable("has a token with a line break, or another character that is not printable ASCII"))
  }
  const header = bearer ? `Bearer ${bearer}` : basic && basicAuthorization(basic)
  return Effect.try({
    try: () => ({ credential, authorization: header ? Redacted.make(header) : undefined, link: network(certificate) }),
    catch: (cause) =>
      unusable(`has a client certificate or key that cannot be used (${(cause as NodeJS.ErrnoException).code})`),
  })
}

const secretOf = ({ authorization }: Access): string | undefined => authorization && Redacted.value(authorization)

const isSame = (a: Access, b: Access): boolean => a.link === b.link && secretOf(a) === secretOf(b)

/** The server answers an expired credential as it does a wrong one, and no middleware can look at it. */
const withExpiry = (error: KubeError, { credential }: Access): KubeError => {
  const when = expiredAt(credential)
  if (when === undefined || error.reason._tag !== "Unauthorized") return error
  const { message, request, code, status, headers } = error
  return new KubeError({ reason: { _tag: "Unauthorized", expiredAt: when }, message, request, code, status, headers })
}

export const makeAuthorize = Effect.fnUntraced(function* (
  network: Network,
  credentials: Credential | CredentialSource = {},
): Effect.fn.Return<Authorize, HttpOptionsError> {
  const clock = yield* Clock.Clock
  // A fixed credential is checked now, so that a bad one fails the layer.
  const load: Effect.Effect<Access, Effect.Error<CredentialSource>> = Effect.isEffect(credentials)
    ? Effect.flatMap(credentials, (credential) =>
        Effect.mapError(prepare(network, credential), ({ problem }) => ({ message: `the credential ${problem}` })),
      )
    : Effect.succeed(yield* prepare(network, credentials))

  // The cache keeps nothing: it shares one run among all who wait, and stops it once they have all been interrupted.
  let held: Access | undefined
  const loading = yield* Cache.makeWith(() => Effect.map(load, (access) => (held = access)), {
    capacity: 1,
    timeToLive: () => 0,
  })
  const isFresh = ({ credential: { refreshAt } }: Access): boolean =>
    refreshAt === undefined || clock.currentTimeMillisUnsafe() < refreshAt

  const current = (request: EncodedRequest): Effect.Effect<Access, KubeError> =>
    held !== undefined && isFresh(held)
      ? Effect.succeed(held)
      : Effect.mapError(Cache.get(loading, "access"), ({ message, expiredAt }) =>
          KubeError.make(request, { _tag: "Credentials", ...(expiredAt && { expiredAt }) }, String(message)),
        )

  return (call) => {
    const again = (request: EncodedRequest, refused: Access, error: KubeError) => {
      if (held === refused) held = undefined
      return Effect.flatMap(current(request), (access) =>
        Effect.mapError(isSame(access, refused) ? Effect.fail(error) : call(request, access), (last) =>
          withExpiry(last, access),
        ),
      )
    }
    return (request) =>
      Effect.flatMap(current(request), (access) =>
        Effect.catch(call(request, access), (error) =>
          error.code === 401 && request.headers["authorization"] === undefined
            ? again(request, access, error)
            : Effect.fail(error),
        ),
      )
  }
})
