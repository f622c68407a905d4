import { Check, type EncodedRequest, KubeError, RequestProgress } from "@kubeverb/core"
import { withReason } from "@kubeverb/core/internal"
import * as Cache from "effect/Cache"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Predicate from "effect/Predicate"
import * as Redacted from "effect/Redacted"
import type * as Scope from "effect/Scope"
import type { Connections, ConnectionsFor } from "../network/Connections.ts"
import { HttpOptionsError, type Options } from "../options.ts"
import { basicAuthorization, type Credential, type CredentialSource, expiredAt } from "./Credential.ts"

/** A credential, with its Authorization header and the connections that use its certificate. */
export interface Session {
  readonly credential: Credential
  readonly authorization: Redacted.Redacted | undefined
  readonly connections: Connections
}

/** A call that reports a 401 as an `Unauthorized` error. */
export type Call<A, R = never> = (
  request: EncodedRequest,
  session: Session,
  progress: RequestProgress | undefined,
) => Effect.Effect<A, KubeError, R>

/** Adds the credential to a call. After a 401 it gets the credential anew and, if that has changed, calls once more. */
export type Authenticate = <A, R>(call: Call<A, R>) => (request: EncodedRequest) => Effect.Effect<A, KubeError, R>

const unusable = (problem: string): HttpOptionsError => new HttpOptionsError({ field: "credentials", problem })

const problemWith = Check.options<Credential>({ token: true, basic: true, certificate: true, refreshAt: true })

const prepare = (connectionsFor: ConnectionsFor, credential: Credential): Effect.Effect<Session, HttpOptionsError> => {
  if (!Predicate.isObject(credential))
    return Effect.fail(unusable("is not an object with a token, a login or a certificate"))
  const problem = problemWith(credential)
  if (problem !== undefined) return Effect.fail(unusable(`has a wrong field: ${problem}`))
  const { token, basic, certificate }: Credential = credential
  if (basic && !basic.password) return Effect.fail(unusable("has a login with no password"))
  if ([token, basic?.password, certificate?.key].some((secret) => secret && !Redacted.isRedacted(secret))) {
    return Effect.fail(unusable("has a secret that is not wrapped in Redacted.make"))
  }
  if (token && typeof Redacted.value(token) !== "string")
    return Effect.fail(unusable("has a token that is not a string"))
  const bearer = token && Redacted.value(token).trim()
  if (bearer === "") return Effect.fail(unusable("has an empty token"))
  if (bearer && /[^ -~]/.test(bearer)) {
    return Effect.fail(unusable("has a token with a line break, or another character that is not printable ASCII"))
  }
  const header = bearer ? `Bearer ${bearer}` : basic && basicAuthorization(basic)
  return Effect.try({
    try: () => ({
      credential,
      authorization: header ? Redacted.make(header) : undefined,
      connections: connectionsFor(certificate),
    }),
    catch: (cause) =>
      unusable(`has a client certificate or key that cannot be used (${(cause as NodeJS.ErrnoException).code})`),
  })
}

const secretOf = ({ authorization }: Session): string | undefined => authorization && Redacted.value(authorization)

const isSame = (a: Session, b: Session): boolean => a.connections === b.connections && secretOf(a) === secretOf(b)

/** Adds when the credential expired. The server's 401 does not say, and middleware never sees the credential. */
const withExpiry = (error: KubeError, { credential }: Session): KubeError => {
  const when = expiredAt(credential)
  if (when === undefined || error.reason._tag !== "Unauthorized") return error
  return withReason(error, { _tag: "Unauthorized", expiredAt: when })
}

export const makeAuthenticate = Effect.fnUntraced(function* (
  connectionsFor: ConnectionsFor,
  { credentials = {}, credentialPlugin }: Options,
): Effect.fn.Return<Authenticate, HttpOptionsError, Scope.Scope> {
  const scope = yield* Effect.scope
  const clock = yield* Clock.Clock
  // A fixed credential is checked now, so that a bad one fails the layer.
  const load: Effect.Effect<Session, Effect.Error<CredentialSource>> = Effect.isEffect(credentials)
    ? Effect.flatMap(credentials, (credential) =>
        Effect.mapError(prepare(connectionsFor, credential), ({ problem }) => ({
          message: `the credential ${problem}`,
        })),
      )
    : Effect.succeed(yield* prepare(connectionsFor, credentials))

  // The cache keeps nothing: it shares one run among all who wait, and stops it once they have all been interrupted.
  let cached: Session | undefined
  const loading = yield* Cache.makeWith(() => Effect.map(load, (session) => (cached = session)), {
    capacity: 1,
    timeToLive: () => 0,
  })
  const isFresh = ({ credential: { refreshAt } }: Session): boolean =>
    refreshAt === undefined || clock.currentTimeMillisUnsafe() < refreshAt

  const shared = Cache.get(loading, "session")
  // A person may be in the middle of a login, so a plugin outlasts a request's timeout, and the retry joins the same run.
  const outlastTimeout = (progress: RequestProgress): typeof shared =>
    Effect.uninterruptibleMask((restore) =>
      Effect.flatMap(Effect.forkIn(shared, scope), (fiber) =>
        Effect.onInterrupt(restore(Fiber.join(fiber)), () =>
          progress.hasTimedOut ? Effect.void : Fiber.interrupt(fiber),
        ),
      ),
    )

  const current = (
    request: EncodedRequest,
    progress: RequestProgress | undefined,
  ): Effect.Effect<Session, KubeError> => {
    if (cached !== undefined && isFresh(cached)) return Effect.succeed(cached)
    progress?.waitingFor(credentialPlugin ?? "a credential")
    return Effect.mapError(progress && credentialPlugin ? outlastTimeout(progress) : shared, ({ message, expiredAt }) =>
      KubeError.make(request, { _tag: "Credentials", ...(expiredAt && { expiredAt }) }, String(message)),
    )
  }

  // For a request with an Authorization header of its own. The server would look at a client certificate first.
  const withoutCredential = (): Session => ({
    credential: {},
    authorization: undefined,
    connections: connectionsFor(undefined),
  })

  return (call) => {
    const refreshAndRetry = (
      request: EncodedRequest,
      refused: Session,
      error: KubeError,
      progress: RequestProgress | undefined,
    ) => {
      if (cached === refused) cached = undefined
      progress?.refused()
      return Effect.flatMap(current(request, progress), (session) =>
        Effect.mapError(isSame(session, refused) ? Effect.fail(error) : call(request, session, progress), (last) =>
          withExpiry(last, session),
        ),
      )
    }
    return (request) =>
      Effect.withFiber((fiber) => {
        const progress = fiber.getRef(RequestProgress)
        if ("authorization" in request.headers) return call(request, withoutCredential(), progress)
        return Effect.flatMap(current(request, progress), (session) =>
          Effect.catch(call(request, session, progress), (error) =>
            error.code === 401 ? refreshAndRetry(request, session, error, progress) : Effect.fail(error),
          ),
        )
      })
  }
})
