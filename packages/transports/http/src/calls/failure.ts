import { KubeError, type Subject } from "@kubeverb/core"
import { wasRefused } from "../network/client.ts"
import { DialError } from "../network/dial.ts"
import type { Settings } from "../settings.ts"

const wordsOf = (error: NodeJS.ErrnoException & { readonly reason?: unknown }): string => {
  // OpenSSL's `message` is a line of its own stack; a name with several addresses gives an error with no message.
  const words = typeof error.reason === "string" ? error.reason : error.message
  return error.code === undefined || words.includes(error.code) ? words : `${words} (${error.code})`
}

/** The error for a connection that could not be opened, or broke. `started`: some of the request was written. */
export const connectionFailure = (request: Subject, settings: Settings, error: Error, started: boolean): KubeError => {
  const dialing = error instanceof DialError
  const cause: NodeJS.ErrnoException = dialing ? error.cause : error
  if (cause.code === "UND_ERR_INVALID_ARG") return KubeError.invalid(request, cause.message)

  const facts = { server: settings.origin, ...(cause.code && { errno: cause.code }) }
  const where = settings.proxy ? `${settings.origin} through the proxy ${settings.proxy.origin}` : settings.origin
  // In TLS 1.3, a server's refusal of the client's certificate arrives after the handshake.
  if (dialing ? error.isTls : /^ERR_SSL_.*ALERT.*(?:CERTIFICATE|UNKNOWN_CA)/.test(cause.code ?? "")) {
    return KubeError.make(request, { _tag: "Tls", ...facts }, `TLS with ${where} failed: ${wordsOf(cause)}`, { cause })
  }
  const mayHaveBeenSent = started && !(dialing ? error.followsGoAway : wasRefused(error))
  const what = dialing ? `cannot connect to ${where}` : `the connection to ${where} broke`
  // An error of the HTTP/1.1 parser quotes the bytes that it could not read, which may be a Secret's.
  const more = "data" in cause ? {} : { cause }
  return KubeError.make(request, { _tag: "Unreachable", mayHaveBeenSent, ...facts }, `${what}: ${wordsOf(cause)}`, more)
}
