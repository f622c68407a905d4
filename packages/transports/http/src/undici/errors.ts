// What undici's errors mean. Some can be told apart only by their text, which is one reason that its version is pinned.
import { DialError } from "../network/dial.ts"

type UndiciError = NodeJS.ErrnoException & { readonly http2ErrorCode?: number }

const refusedStream = 7
const enhanceYourCalm = 11

/** Whether the server said, by GOAWAY or REFUSED_STREAM, that it has not processed the request and never will. */
export const wasRefused = (error: UndiciError): boolean =>
  error instanceof DialError
    ? error.followsGoAway
    : error.http2ErrorCode === refusedStream ||
      /^HTTP\/2: "(?:GOAWAY" frame|frameError" received - type 1,)/.test(error.message)

/** Whether undici would not send the request, such as for a header that HTTP does not allow. */
export const isInvalidRequest = (error: UndiciError): boolean => error.code === "UND_ERR_INVALID_ARG"

/** Node resets an HTTP/2 stream whose response has more than 128 headers, and undici has no option to raise that. */
export const hasTooManyHeaders = (error: UndiciError): boolean =>
  error.http2ErrorCode === enhanceYourCalm || error.code === "UND_ERR_HEADERS_OVERFLOW"

/** An error of the HTTP/1.1 parser quotes the bytes that it could not read, which may be a Secret's. */
export const quotesResponse = (error: UndiciError): boolean => "data" in error
