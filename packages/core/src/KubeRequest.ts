import * as Check from "./Check.ts"
import type { Scope } from "./Kind.ts"

/** The HTTP methods that the API server takes. */
export type Method = "GET" | "HEAD" | "OPTIONS" | "POST" | "PUT" | "PATCH" | "DELETE"

/** Which of a transport's three calls carries a request. */
export type Mode = "send" | "stream" | "connect"

/** Query parameters or headers, not yet escaped. An array repeats the name. */
export type Parameters = Readonly<Record<string, string | ReadonlyArray<string>>>

/** Parameters to set: an object, or pairs such as a `URLSearchParams` or a `Headers`. One that is `undefined` is left as it was. */
export type ParametersInput =
  | Readonly<Record<string, string | number | boolean | ReadonlyArray<string> | undefined>>
  | Iterable<readonly [name: string, value: string]>

/** What a request is about. `plural` and `scope` are absent only in an error that came before they were known. */
export interface Target {
  readonly apiVersion: string
  readonly kind: string
  readonly plural?: string | undefined
  readonly scope?: Scope | undefined
  readonly namespace?: string | undefined
  readonly name?: string | undefined
  readonly subresource?: string | undefined
}

/** A request, as plain immutable data. */
export interface KubeRequest {
  /** The verb's name, for logs and spans. */
  readonly verb: string
  readonly method: Method
  /** From the server's root, already escaped, with no query. */
  readonly path: string
  readonly query: Parameters
  /** Names are in lower case. */
  readonly headers: Parameters
  /** A string or a `Uint8Array` is sent as it is, `undefined` is no body, and anything else is sent as JSON. */
  readonly body: unknown
  readonly mode: Mode
  readonly target: Target | undefined
}

/** A step of a verb's pipeline. */
export type Transform = (request: KubeRequest) => KubeRequest

const none: Parameters = Object.freeze({})

const fromPairs = (pairs: Iterable<readonly [string, string]>): Parameters => {
  const byName = new Map<string, string | ReadonlyArray<string>>()
  for (const [name, value] of pairs) {
    const before = byName.get(name)
    byName.set(name, before === undefined ? value : [before, value].flat())
  }
  return Object.fromEntries(byName)
}

const merge = (base: Parameters, given: ParametersInput | undefined, lowerCase: boolean): Parameters => {
  if (given === undefined) return base
  const input = Symbol.iterator in given ? fromPairs(given) : given
  const merged = { ...base }
  for (const name of Object.keys(input)) {
    const value = input[name]
    if (value === undefined || value === null) continue
    merged[lowerCase ? name.toLowerCase() : name] = Array.isArray(value) ? value.map(String) : String(value)
  }
  return merged
}

/** The options of `make`. */
export interface Options {
  readonly verb: string
  readonly path: string
  readonly method?: Method | undefined
  readonly query?: ParametersInput | undefined
  readonly headers?: ParametersInput | undefined
  readonly body?: unknown
  readonly target?: Target | undefined
}

const problemWith = Check.options<Options>({
  verb: true,
  path: true,
  method: true,
  query: true,
  headers: true,
  body: true,
  target: true,
})

/**
 * A request for any path; by default a GET. For an object or a collection, start from `Verb.request` instead.
 * @throws TypeError for an option that it does not know.
 */
export const make = (options: Options): KubeRequest => {
  const problem = problemWith(options)
  if (problem !== undefined) throw new TypeError(problem)
  return {
    verb: options.verb,
    method: options.method ?? "GET",
    path: options.path,
    query: merge(none, options.query, false),
    headers: merge(none, options.headers, true),
    body: options.body,
    mode: "send",
    target: options.target,
  }
}

/** Sets query parameters. */
export const setQuery =
  (query: ParametersInput): Transform =>
  (request) => ({ ...request, query: merge(request.query, query, false) })

/** Sets headers. */
export const setHeaders =
  (headers: ParametersInput): Transform =>
  (request) => ({ ...request, headers: merge(request.headers, headers, true) })

const withBody =
  (method: Method, contentType: string) =>
  (body: unknown): Transform =>
  (request) => ({ ...request, method, body, headers: { ...request.headers, "content-type": contentType } })

/** Makes it a POST of an object. */
export const post: (object: unknown) => Transform = withBody("POST", "application/json")

/** Makes it a PUT of an object. */
export const put: (object: unknown) => Transform = withBody("PUT", "application/json")

/** Makes it a DELETE. Options such as `dryRun` go in these DeleteOptions, and are refused in the query alone. */
export const remove: (deleteOptions: unknown) => Transform = withBody("DELETE", "application/json")

/** Makes it a JSON merge patch (RFC 7386), which replaces arrays whole. */
export const mergePatch: (patch: unknown) => Transform = withBody("PATCH", "application/merge-patch+json")

/** Makes it a JSON patch (RFC 6902). */
export const jsonPatch: (operations: unknown) => Transform = withBody("PATCH", "application/json-patch+json")

/** Makes it a strategic merge patch, which only built-in kinds take. */
export const strategicPatch: (patch: unknown) => Transform = withBody("PATCH", "application/strategic-merge-patch+json")

/** Makes it a server-side apply. It needs a field manager: see `Verb.writeOptions`. */
export const applyPatch: (object: unknown) => Transform = withBody("PATCH", "application/apply-patch+yaml")

/** The path with its escaped query, as it goes on the wire. */
export const url = ({ path, query }: Pick<KubeRequest, "path" | "query">): string => {
  if (query === none) return path
  const search = new URLSearchParams()
  for (const [name, value] of Object.entries(query)) {
    if (typeof value === "string") search.append(name, value)
    else for (const item of value) search.append(name, item)
  }
  return search.size === 0 ? path : `${path}?${search.toString()}`
}
