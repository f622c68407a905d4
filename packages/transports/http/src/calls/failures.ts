import { KubeError, type ResponseHead, type Subject } from "@kubeverb/core"
import { readErrorBody } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import type * as Stream from "effect/Stream"
import { DialError } from "../network/dial.ts"
import type { Settings } from "../Settings.ts"
import { hasTooManyHeaders, isInvalidRequest, quotesResponse, wasRefused } from "../undici/errors.ts"

const tooManyHeaders =
  "the response was dropped, and a write may have been stored. It probably had too many headers, such as a Warning for " +
  "each unknown field: HTTP/2 takes 128, and the option http2: false takes 1 MiB of them"

const messageOf = (error: NodeJS.ErrnoException & { readonly reason?: unknown }): string => {
  // OpenSSL's `message` is a line of its own stack; a name with several addresses causes an error with no message.
  const words = typeof error.reason === "string" ? error.reason : error.message
  return error.code === undefined || words.includes(error.code) ? words : `${words} (${error.code})`
}

/** The error for a connection that could not be opened, or broke. `started`: some of the request was written. */
export const connectionFailure = (request: Subject, settings: Settings, error: Error, started: boolean): KubeError => {
  const dialing = error instanceof DialError
  const cause: NodeJS.ErrnoException = dialing ? error.cause : error
  if (isInvalidRequest(cause)) return KubeError.invalid(request, cause.message)

  const facts = { server: settings.origin, ...(cause.code && { errno: cause.code }) }
  const where = settings.proxy ? `${settings.origin} through the proxy ${settings.proxy.origin}` : settings.origin
  // In TLS 1.3, a server's refusal of the client's certificate arrives after the handshake.
  if (dialing ? error.isTls : /^ERR_SSL_.*ALERT.*(?:CERTIFICATE|UNKNOWN_CA)/.test(cause.code ?? "")) {
    return KubeError.make(request, { _tag: "Tls", ...facts }, `TLS with ${where} failed: ${messageOf(cause)}`, {
      cause,
    })
  }
  const reason = { _tag: "Unreachable", mayHaveBeenSent: started && !wasRefused(error), ...facts } as const
  const what = dialing ? `cannot connect to ${where}` : `the connection to ${where} broke`
  const detail = hasTooManyHeaders(cause) ? tooManyHeaders : what
  return KubeError.make(request, reason, `${detail}: ${messageOf(cause)}`, quotesResponse(cause) ? {} : { cause })
}

/** Fails with the error for a streamed response that is not a success. */
export const failWithResponse = (
  request: Subject,
  head: ResponseHead,
  body: Stream.Stream<Uint8Array, unknown>,
): Effect.Effect<never, KubeError> =>
  Effect.flatMap(readErrorBody(head, body), (response) => KubeError.fromResponse(request, response))
