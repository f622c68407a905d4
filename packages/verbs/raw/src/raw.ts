import { type KubeError, KubeRequest, type Transport, Verb } from "@kubeverb/core"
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

/** A query in the path becomes part of the request's own, where middleware can see it. */
const rawRequest = (verb: string, url: string, { method, query, headers, body }: RawOptions): KubeRequest => {
  const mark = typeof url === "string" ? url.indexOf("?") : -1
  const search = new URLSearchParams(mark < 0 ? "" : url.slice(mark))
  const inPath = [...new Set(search.keys())].map((name) => {
    const values = search.getAll(name)
    return [name, values.length === 1 ? values[0] : values] as const
  })
  const path = mark < 0 ? url : url.slice(0, mark)
  return KubeRequest.setQuery(query ?? {})(
    KubeRequest.make({ verb, method, path, query: Object.fromEntries(inPath), headers, body }),
  )
}

const isJson = ({ headers, body }: Verb.Response): boolean =>
  body !== "" && /^application\/(?:[\w.-]+\+)?json\b/i.test(headers["content-type"] ?? "")

/**
 * A request to any path of the server, such as `/version`. It takes no URL, so credentials cannot go to another host.
 * Returns parsed JSON if that is what the server says it sent, and else text. `A` is your word: nothing checks it.
 */
export const raw = <A = unknown>(path: string, options: RawOptions = {}): Verb<A> =>
  Verb.send(rawRequest("raw", path, options)).pipe(
    Effect.flatMap((response) => (isJson(response) ? Verb.json(response) : Effect.succeed(response.body))),
    Effect.map((value) => value as A),
  )

/** As `raw`, but returns the response's bytes as they arrive. Ending the stream aborts the request. */
export const rawStream = (path: string, options: RawOptions = {}): Stream.Stream<Uint8Array, KubeError, Transport> =>
  Stream.unwrap(Effect.map(Verb.stream(rawRequest("rawStream", path, options)), ({ body }) => body))
