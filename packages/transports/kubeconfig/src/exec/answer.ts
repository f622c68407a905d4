import type * as Http from "@kubeverb/transport-http"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"

interface ExecCredential {
  readonly apiVersion?: unknown
  readonly kind?: unknown
  readonly status?: Readonly<Record<string, unknown>> | null
}

const textOf = (value: unknown): string | undefined => (typeof value === "string" && value !== "" ? value : undefined)

/** The credential in a plugin's output. It fails with words that follow the plugin's name, and never quote it. */
export const readAnswer = Effect.fnUntraced(function* (
  output: string,
  apiVersion: string,
): Effect.fn.Return<Http.Credential, string> {
  const answer = yield* Effect.try({
    try: (): ExecCredential | null => JSON.parse(output.trim()),
    catch: () => "did not write JSON",
  })
  if (answer?.kind !== "ExecCredential") return yield* Effect.fail("did not write an ExecCredential")
  if (answer.apiVersion !== apiVersion) return yield* Effect.fail(`did not answer in the apiVersion ${apiVersion}`)

  const fields = ["token", "clientCertificateData", "clientKeyData", "expirationTimestamp"]
  const [token, cert, key, expiry] = fields.map((field) => textOf(answer.status?.[field]))
  if (!cert !== !key) return yield* Effect.fail("gave only one of clientCertificateData and clientKeyData")
  if (!token && !cert) return yield* Effect.fail("gave neither a token nor a client certificate")
  const refreshAt = expiry === undefined ? undefined : Date.parse(expiry)
  if (Number.isNaN(refreshAt)) return yield* Effect.fail("gave an expirationTimestamp that is not a time")
  return {
    token: token === undefined ? undefined : Redacted.make(token),
    certificate: cert && key ? { cert, key: Redacted.make(key) } : undefined,
    refreshAt,
  }
})
