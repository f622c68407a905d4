import * as Redacted from "effect/Redacted"
import * as Result from "effect/Result"
import { type KubeRequest, setHeaders } from "../KubeRequest.ts"
import type { HintedRequest } from "./hints.ts"
import { isRecord, parseJson, show } from "./json.ts"
import { isIdentityHeader, isPath } from "./names.ts"

/** A request whose method, path and headers have been checked, and whose body is ready to send. */
export interface EncodedRequest extends KubeRequest {
  readonly body: string | Uint8Array | undefined
}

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
    if (connectionHeaders.has(name)) return `the header ${show(name)} is the transport's to set`
    if (controlCharacter.test(String(headers[name]))) {
      return `the header ${show(name)} has a line break or another control character`
    }
  }
  return undefined
}

const deleteOptions = [
  "dryRun",
  "propagationPolicy",
  "orphanDependents",
  "gracePeriodSeconds",
  "uid",
  "resourceVersion",
]

/** Once a DELETE has a body, the server takes its options from there alone. So it would really delete on `?dryRun=All`. */
const deleteProblem = ({ path, query, body }: KubeRequest): string | undefined => {
  const inQuery = deleteOptions.filter((name) => name in query)
  if (inQuery.length === 0 || /\/proxy(?:\/|$)/.test(path)) return undefined
  const text = body instanceof Uint8Array ? new TextDecoder().decode(body) : body
  if (text === "") return undefined
  const options = typeof text === "string" ? Result.getOrUndefined(parseJson(text)) : text
  const ignored = inQuery.find((name) => !isRecord(options) || String(options[name]) !== String(query[name]))
  return ignored && `the server ignores ?${ignored} on a DELETE that has a body: put it in the DeleteOptions`
}

/** Whether an integer may have been rounded on its way into a number. Past 2^63 it was never an int64. */
const mayBeRounded = (value: number): boolean => Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 63

/** What a value is, if JSON would write something else in its place. */
const lostAs = (value: unknown): string | undefined => {
  if (typeof value === "number") {
    if (!mayBeRounded(value)) return Number.isFinite(value) ? undefined : String(value)
    return 'an integer past 2^53, which a number may have rounded: use modify, which keeps stored digits, or JSON.rawJSON("…")'
  }
  if (typeof value !== "object" || value === null || Array.isArray(value)) return undefined
  if (Redacted.isRedacted(value)) return "Redacted: unwrap it with Redacted.value"
  const type = Object.prototype.toString.call(value)
  if (type === "[object Object]") return undefined
  if (value instanceof Date && Number.isNaN(value.getTime())) return "an invalid Date"
  return "toJSON" in value ? undefined : `of the type ${type.slice("[object ".length, -1)}, and not plain data`
}

/** NaN is written as null and a Map as {}, either of which would remove fields, and a Redacted as "<redacted>". */
const mayHideLoss = /null|\{\}|"<redacted/

/** Apart and spelt out, since V8 then skips most of the text. */
const sixteenDigits = /\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d\d/

/** The bounds in a CRD's schema are floats to the server too. */
const bounds = new Set<string | undefined>(["maximum", "minimum", "multipleOf"])

const refuseLoss = (value: unknown, isCrd: boolean, field?: string): void => {
  const lost = isCrd && bounds.has(field) && Number.isFinite(value) ? undefined : lostAs(value)
  if (lost !== undefined) throw new Error(`${field === undefined ? "it" : `the field ${show(field)}`} is ${lost}`)
  if (Array.isArray(value)) for (const item of value) refuseLoss(item, isCrd, field)
  else if (isRecord(value) && typeof value["toJSON"] !== "function")
    for (const key of Object.keys(value)) refuseLoss(value[key], isCrd, key)
}

/** The server reads an apply as YAML, which refuses these characters, or folds them as line breaks, unless escaped. */
const unsafeInYaml = /[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]/g

/** `JSON.stringify`, but it throws where the text would not say what the value does. */
export const toJson = (body: unknown): string => {
  const text = JSON.stringify(body)
  if (mayHideLoss.test(text) || sixteenDigits.test(text))
    refuseLoss(body, isRecord(body) && body["kind"] === "CustomResourceDefinition")
  return text.replace(unsafeInYaml, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`)
}

/** A middleware may have written `Authorization` into the headers itself, and a transport looks for `authorization`. */
const withLowerCaseHeaders = (request: KubeRequest): KubeRequest => {
  for (const name in request.headers) {
    if (name !== name.toLowerCase()) return setHeaders(request.headers)({ ...request, headers: {} })
  }
  return request
}

const withOnlyItsIdentity = (request: HintedRequest): KubeRequest => {
  if (request.identity === undefined) return request
  const others = Object.entries(request.headers).filter(([name]) => !isIdentityHeader(name))
  return { ...request, headers: { ...Object.fromEntries(others), ...Redacted.value(request.identity) } }
}

/** The request as a transport gets it, or why it cannot be sent. */
export const encode = (given: KubeRequest): Result.Result<EncodedRequest, string> => {
  const request = withLowerCaseHeaders(withOnlyItsIdentity(given))
  const problem = headProblem(request)
  if (problem !== undefined) return Result.fail(problem)
  const { body, method, headers } = request
  if (body === undefined) return Result.succeed(request as EncodedRequest)
  if (method === "GET" || method === "HEAD") return Result.fail(`a ${method} cannot have a body`)
  const ignored = method === "DELETE" ? deleteProblem(request) : undefined
  if (ignored !== undefined) return Result.fail(ignored)
  if (typeof body === "string" || body instanceof Uint8Array) return Result.succeed(request as EncodedRequest)
  return Result.try({
    try: () => ({ ...request, headers: { "content-type": "application/json", ...headers }, body: toJson(body) }),
    catch: (cause) => `the body cannot be written as JSON: ${cause instanceof Error ? cause.message : String(cause)}`,
  })
}
