import type { KubeRequest } from "@kubeverb/core"
import * as Predicate from "effect/Predicate"
import * as Result from "effect/Result"

/** Whether any bytes follow the headers. */
export const hasBody = ({ body }: KubeRequest): boolean =>
  typeof body === "string" || body instanceof Uint8Array ? body.length > 0 : body !== undefined

/** A copy of the body as the server will read it, be it data, text or bytes; `undefined` unless it is a JSON object. */
export const bodyObject = ({ body }: KubeRequest): Record<string, unknown> | undefined => {
  const parsed = Result.try((): unknown => {
    if (body instanceof Uint8Array) return JSON.parse(new TextDecoder().decode(body))
    return JSON.parse(typeof body === "string" ? body : JSON.stringify(body))
  })
  return Result.isSuccess(parsed) && Predicate.isObject(parsed.success) ? parsed.success : undefined
}
