import { X509Certificate } from "node:crypto"
import type * as Effect from "effect/Effect"
import * as Option from "effect/Option"
import * as Redacted from "effect/Redacted"

/** A client certificate and its private key, both as PEM. */
export interface ClientCertificate {
  readonly cert: string
  readonly key: Redacted.Redacted
}

export interface Login {
  readonly username: string
  readonly password: Redacted.Redacted
}

/** What proves who is asking. A certificate can go with either of the others. */
export interface Credential {
  /** A bearer token. */
  readonly token?: Redacted.Redacted | undefined
  /** For basic authentication, where there is no token. */
  readonly basic?: Login | undefined
  readonly certificate?: ClientCertificate | undefined
  /** When to ask its source again, in milliseconds since 1970. By default only after a 401. */
  readonly refreshAt?: number | undefined
}

/**
 * Gets a credential: for the first request, at its `refreshAt`, and after a 401. Requests that wait share one run. Its
 * failure becomes theirs, with the reason `Credentials`, so its `message` must hold no secret.
 */
export type CredentialSource = Effect.Effect<
  Credential,
  { readonly message: string; readonly expiredAt?: string | undefined }
>

export const basicAuthorization = ({ username, password }: Login): string =>
  `Basic ${Buffer.from(`${username}:${Redacted.value(password)}`).toString("base64")}`

const claimsOf = Option.liftThrowable((token: string): { readonly exp?: unknown } | null =>
  JSON.parse(Buffer.from(token.split(".")[1] ?? "", "base64url").toString()),
)

/** When a token says that it expires, if it is a JWT with an `exp`. Its signature is not checked. */
export const tokenExpiry = (token: Redacted.Redacted): Date | undefined => {
  const seconds = Option.getOrUndefined(claimsOf(Redacted.value(token)))?.exp
  const expiry = new Date(typeof seconds === "number" ? seconds * 1000 : Number.NaN)
  return Number.isNaN(expiry.getTime()) ? undefined : expiry
}

const certificateExpiry = Option.liftThrowable((cert: string) => new X509Certificate(cert).validToDate)

/** When a credential expired, if it has. That goes by the real time, as on the server, and not by a test's clock. */
export const expiredAt = ({ token, certificate }: Credential): string | undefined =>
  [token && tokenExpiry(token), certificate && Option.getOrUndefined(certificateExpiry(certificate.cert))]
    .find((expiry) => expiry !== undefined && expiry.getTime() <= Date.now())
    ?.toISOString()
