import * as Effect from "effect/Effect"
import * as Result from "effect/Result"
import { KubeError, type Subject } from "../KubeError.ts"
import type { KubeResponse } from "../responses.ts"
import { parseJson } from "./json.ts"
import { describeBody } from "./wording.ts"

export const decodeError = (request: Subject, { code }: KubeResponse, detail: string): KubeError =>
  KubeError.make(request, { _tag: "Decode" }, detail, { code })

export const decodeJson = (request: Subject, response: KubeResponse): Effect.Effect<unknown, KubeError> => {
  const parsed = parseJson(response.body)
  if (Result.isSuccess(parsed)) return Effect.succeed(parsed.success)
  // JSON that was cut short may be a Secret, so it is not quoted.
  const found = /^\s*[{[]/.test(response.body) ? "malformed JSON" : describeBody(response)
  return Effect.fail(decodeError(request, response, `expected JSON, but got ${found}`))
}
