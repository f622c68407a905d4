import * as Result from "effect/Result"
import type { KubeRequest } from "../KubeRequest.ts"
import type { EncodedRequest } from "../Transport.ts"
import { show } from "./json.ts"
import { isPath } from "./names.ts"

const methods = new Set(["GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"])
const headerName = /^[\w!#$%&'*+.^`|~-]+$/
const controlCharacter = /[^\P{Cc}\t]/u

/** Whoever sets one of these decides where the request goes, or where it ends. */
const connectionHeaders = new Set([
  "host",
  "connection",
  "content-length",
  "transfer-encoding",
  "upgrade",
  "expect",
  "keep-alive",
  "te",
  "proxy-connection",
  "http2-settings",
])

const pathProblem = (path: unknown): string | undefined => {
  if (!isPath(path)) return `must start with one "/" and name no host`
  if (/[^!-~]|[?#\\]|%(?![\da-f]{2})/i.test(path)) return "has a character that must be percent-encoded"
  if (/\/(?:\.|%2e){1,2}(?:\/|%2f|$)/i.test(path)) return `has a "." or ".." segment`
  return undefined
}

const headProblem = ({ method, path, headers }: KubeRequest): string | undefined => {
  if (!methods.has(method)) return `the method ${show(method)} is not one of ${[...methods].join(", ")}`
  const problem = pathProblem(path)
  if (problem !== undefined) return `the path ${problem}`
  for (const name in headers) {
    if (!headerName.test(name)) return `${show(name)} cannot be the name of a header`
    if (connectionHeaders.has(name.toLowerCase())) return `the header ${show(name)} is the transport's to set`
    if (controlCharacter.test(String(headers[name]))) {
      return `the header ${show(name)} has a line break or another control character`
    }
  }
  return undefined
}

const refuseNonFinite = (field: string, value: unknown): unknown => {
  if (typeof value === "number" && !Number.isFinite(value)) throw new Error(`the field ${show(field)} is ${value}`)
  return value
}

/** The server reads an apply as YAML, which refuses these characters, or folds them as line breaks, unless escaped. */
const unsafeInYaml = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g

const toJson = (body: unknown): string => {
  const text = JSON.stringify(body)
  // NaN is written as null, which in a patch removes the field. A replacer is slow, so look only where one may hide.
  if (text.includes("null")) JSON.stringify(body, refuseNonFinite)
  return text.replace(unsafeInYaml, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)
}

/** The request as a transport gets it, or why it cannot be sent. */
export const encode = (request: KubeRequest): Result.Result<EncodedRequest, string> => {
  const problem = headProblem(request)
  if (problem !== undefined) return Result.fail(problem)
  const { body, method, headers } = request
  if (body === undefined) return Result.succeed(request as EncodedRequest)
  if (method === "GET" || method === "HEAD") return Result.fail(`a ${method} cannot have a body`)
  if (typeof body === "string" || body instanceof Uint8Array) return Result.succeed(request as EncodedRequest)
  return Result.try({
    try: () => ({ ...request, headers: { "content-type": "application/json", ...headers }, body: toJson(body) }),
    catch: (cause) => `the body cannot be written as JSON: ${cause instanceof Error ? cause.message : String(cause)}`,
  })
}
