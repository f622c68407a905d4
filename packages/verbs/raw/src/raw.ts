import { Check, KubeError, KubeRequest, type Transport, Verb } from "@kubeverb/core"
import { decodeText, nearestName, OptionRules, show } from "@kubeverb/core/internal"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"

/** The options of `raw` and `rawStream`. */
export interface RawOptions {
  /** By default `"GET"`. */
  readonly method?: KubeRequest.Method | undefined
  /** Escaped for you. These replace parameters of the same name in the path. */
  readonly query?: KubeRequest.ParametersInput | undefined
  readonly headers?: KubeRequest.ParametersInput | undefined
  /** A string or a `Uint8Array` is sent as it is, and anything else as JSON. A PATCH needs a `content-type`. */
  readonly body?: unknown
}

const problemWith = Check.options<RawOptions>({
  method: true,
  query: OptionRules.parameters,
  headers: OptionRules.parameters,
  body: true,
})

/** A name or a selector that came out empty turns the DELETE of some objects into that of their whole collection. */
const deleteProblem = ({ path, query }: KubeRequest, given: RawOptions["query"] = {}): string | undefined => {
  if (/^\/apis?\/(?!.*\/proxy\/).*\/(?:\/|$)/.test(path))
    return "the path has an empty segment, where a name may be missing"
  const isEmpty = (name: string): boolean => (name in query || name in given) && !/\w/.test(String(query[name] ?? ""))
  const empty = ["labelSelector", "fieldSelector"].find(isEmpty)
  return empty && `${empty} is empty: to delete every object, leave it out`
}

/** The parameters that limit what a write does, and those that are spelt much like them. */
const limiting = ["dryRun", "labelSelector", "fieldSelector", "propagationPolicy"]
const known = new Set([...limiting, "fieldManager", "fieldValidation"])

/** The server ignores a parameter that it does not know, so a write with `?dryrun=All` would be real. */
const misspeltParameter = ({ method, path, query }: KubeRequest): string | undefined => {
  if (method === "GET" || !/^\/apis?\/(?!.*\/proxy(?:\/|$))/.test(path)) return undefined
  for (const name in query) {
    const near = known.has(name) ? undefined : nearestName(name, limiting)
    if (near !== undefined) return `the server would ignore the parameter ${show(name)}. Did you mean "${near}"?`
  }
  return undefined
}

/** A query in the path becomes part of the request's own, where middleware can see it. */
const rawRequest = (verb: string, url: string, options: RawOptions): Effect.Effect<KubeRequest, KubeError> => {
  const problem = problemWith(options)
  if (problem !== undefined) return Effect.fail(KubeError.invalid({ verb }, problem))
  const { method, query = {}, headers, body } = options
  const mark = typeof url === "string" ? url.indexOf("?") : -1
  const path = mark < 0 ? url : url.slice(0, mark)
  const inPath = mark < 0 ? undefined : new URLSearchParams(url.slice(mark))
  const request = KubeRequest.setQuery(query)(KubeRequest.make({ verb, method, path, query: inPath, headers, body }))
  return Verb.refuseIf(misspeltParameter(request) ?? (method === "DELETE" ? deleteProblem(request, query) : undefined))(
    request,
  )
}

const isJson = ({ headers, body }: Verb.Response): boolean =>
  body !== "" && /^application\/(?:[\w.-]+\+)?json\b/i.test(headers["content-type"] ?? "")

/**
 * A request to any path of the server, such as `/version`. It takes no URL, so credentials cannot go to another host.
 * Returns parsed JSON if that is what the server says it sent, and else text. `A` is your word: nothing checks it.
 */
export const raw = <A = unknown>(path: string, options: RawOptions = {}): Verb<A> =>
  rawRequest("raw", path, options).pipe(
    Effect.flatMap(Verb.send),
    Effect.flatMap((response) => (isJson(response) ? Verb.json(response) : decodeText(response.request, response))),
    Effect.map((value) => value as A),
  )

/** As `raw`, but returns the response's bytes as they arrive. Ending the stream aborts the request. */
export const rawStream = (path: string, options: RawOptions = {}): Stream.Stream<Uint8Array, KubeError, Transport> =>
  Stream.unwrap(Effect.map(Effect.flatMap(rawRequest("rawStream", path, options), Verb.stream), ({ body }) => body))
