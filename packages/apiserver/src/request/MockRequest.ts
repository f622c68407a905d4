import { parse } from "node:querystring"
import type { KubeRequest, ResponseHead } from "@kubeverb/core"
import type * as Stream from "effect/Stream"
import type { User } from "../auth/User.ts"
import { entry } from "../json.ts"

/** An HTTP request to the mock. */
export interface MockRequest {
  readonly method: string
  /** From the server's root, escaped, with no query. */
  readonly path: string
  readonly query?: KubeRequest.Parameters | undefined
  /** Names are in lower case. */
  readonly headers?: KubeRequest.Parameters | undefined
  readonly body?: string | Uint8Array | undefined
}

/** A request as the server takes it. */
export interface Received extends MockRequest {
  /** The connection that it came over, with the user of its client certificate. One in process has none. */
  readonly connection?: { readonly user: User | undefined } | undefined
}

/** The mock's response, whatever its code. The body of a watch is a stream, which lasts as long as the scope. */
export interface MockResponse extends ResponseHead {
  readonly body: string | Stream.Stream<Uint8Array>
}

/** A request as it came over HTTP. `url` is from the server's root, with its query. */
export const mockRequest = (
  method: string,
  url: string,
  headers: KubeRequest.Parameters,
  body: Uint8Array,
): MockRequest => {
  const [path = "", ...search] = url.split("?")
  const query = parse(search.join("?")) as KubeRequest.Parameters
  return { method, path, query, headers, body: body.length === 0 ? undefined : body }
}

/** The values of a query parameter or a header. */
export const valuesOf = (parameters: KubeRequest.Parameters | undefined, name: string): ReadonlyArray<string> => {
  const value = entry(parameters, name) ?? []
  return typeof value === "string" ? [value] : value
}
