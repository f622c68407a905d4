import type { Http } from "@kubeverb/transport-http"
import * as Effect from "effect/Effect"
import * as Redacted from "effect/Redacted"

interface ExecCredential {
  readonly apiVersion?: unknown
  readonly kind?: unknown
  readonly status?: Readonly<Record<string, unknown>> | null
}

/** What a plugin written in Go sends when it sets no expiry. */
const goZeroTime = Date.parse("0001-01-01T00:00:00Z")

const textOf = (value: unknown): string | undefined => (typeof value === "string" && value !== "" ? value : undefined)

/** The credential in a plugin's output. Its error is a phrase to put after the plugin's name, and never quotes the output. */
export const parseExecCredential = Effect.fnUntraced(function* (
  output: string,
  apiVersion: string,
): Effect.fn.Return<Http.Credential, string> {
  const written = yield* Effect.try({
    try: (): ExecCredential | null => JSON.parse(output.trim()),
    catch: () => "did not write JSON",
  })
  // As in kubectl, the kind may be left out.
  if (typeof written !== "object" || written === null || (written.kind || "ExecCredential") !== "ExecCredential")
    return yield* Effect.fail("did not write an ExecCredential")
  if (written.apiVersion !== apiVersion) return yield* Effect.fail(`did not respond in the apiVersion ${apiVersion}`)

  const fields = ["token", "clientCertificateData", "clientKeyData", "expirationTimestamp"]
  const [token, cert, key, expiry] = fields.map((field) => textOf(written.status?.[field]))
  if (!cert !== !key) return yield* Effect.fail("gave only one of clientCertificateData and clientKeyData")
  if (!token && !cert) return yield* Effect.fail("gave neither a token nor a client certificate")
  const refreshAt = expiry === undefined ? undefined : Date.parse(expiry)
  if (Number.isNaN(refreshAt)) return yield* Effect.fail("gave an expirationTimestamp that is not a time")
  return {
    token: token === undefined ? undefined : Redacted.make(token),
    certificate: cert && key ? { cert, key: Redacted.make(key) } : undefined,
    refreshAt: refreshAt === goZeroTime ? undefined : refreshAt,
  }
})
