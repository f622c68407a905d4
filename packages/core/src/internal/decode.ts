import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import * as Stream from "effect/Stream"
import { KubeError } from "../KubeError.ts"
import type { KubeRequest } from "../KubeRequest.ts"
import type { KubeResponse, ResponseHead } from "../KubeResponse.ts"
import type { KubeObject } from "../objects.ts"
import type { HintedKind } from "./hints.ts"
import { parseJson } from "./json.ts"
import { describeBody } from "./messages.ts"
import { ParsedResponse } from "./ParsedResponse.ts"

const isStoredWrite = ({ method, query }: KubeRequest): boolean =>
  (method === "POST" || method === "PUT" || method === "PATCH" || method === "DELETE") && !query["dryRun"]

/** The error for a response that is not the API server's, or not whole. Any proxy can send a 200. */
export const decodeError = (request: KubeRequest, { code }: KubeResponse, detail: string): KubeError => {
  const consequence = isStoredWrite(request) ? "the write may have taken effect: " : ""
  return KubeError.make(request, { _tag: "Decode" }, consequence + detail, { code })
}

/** The error for an object from the server that fails its kind's check. Its resourceVersion shows that it is stored. */
export const checkError = (
  request: KubeRequest,
  { code }: KubeResponse,
  object: KubeObject,
  detail: string,
): KubeError => {
  const consequence =
    isStoredWrite(request) && object.metadata.resourceVersion
      ? "the write took effect, but the stored object fails its kind's check: "
      : ""
  return KubeError.make(request, { _tag: "Decode" }, consequence + detail, { code })
}

export const decodeJson = (
  request: KubeRequest,
  response: KubeResponse,
  kind?: HintedKind,
): Effect.Effect<unknown, KubeError> => {
  if (response instanceof ParsedResponse && kind?.parse === undefined) return Effect.succeed(response.copy())
  const parsed = parseJson(response.body, kind?.parse)
  if (Result.isSuccess(parsed)) return Effect.succeed(parsed.success)
  // JSON that was cut short may be a Secret, so it is not quoted.
  const found = /^\s*[{[]/.test(response.body) ? "malformed JSON" : describeBody(response)
  return Effect.fail(decodeError(request, response, `expected JSON, but got ${found}`))
}

/** The body as text. Transports put U+FFFD in place of bytes that are not UTF-8, and those bytes are then lost. */
export const decodeText = (request: KubeRequest, response: KubeResponse): Effect.Effect<string, KubeError> =>
  response.body.includes("\ufffd")
    ? Effect.fail(decodeError(request, response, "the response is not UTF-8 text: read its bytes with rawStream"))
    : Effect.succeed(response.body)

const maxErrorBodyLength = 1024 * 1024

/** A streamed response that is not a success, with as much of its body as can be read. */
export const readErrorBody = (
  { code, headers }: ResponseHead,
  bytes: Stream.Stream<Uint8Array, unknown>,
): Effect.Effect<KubeResponse> =>
  Effect.suspend(() => {
    let body = ""
    return bytes.pipe(
      Stream.decodeText(),
      Stream.runForEachWhile((text) => Effect.sync(() => (body += text).length < maxErrorBodyLength)),
      Effect.ignore,
      Effect.map(() => ({ code, headers, body })),
    )
  })
