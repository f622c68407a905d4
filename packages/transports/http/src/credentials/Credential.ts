import type * as Effect from "effect/Effect"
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
