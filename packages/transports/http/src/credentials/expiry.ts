import { X509Certificate } from "node:crypto"
import * as Option from "effect/Option"
import * as Redacted from "effect/Redacted"
import type { Credential } from "./Credential.ts"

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
