import { deepCopy } from "../deepCopy.ts"
import type { KubeRequest } from "../KubeRequest.ts"
import type { KubeResponse } from "../KubeResponse.ts"

const headers = Object.freeze({ "content-type": "application/json" })

/**
 * A response from a cache, which holds its body as a value. A verb decodes a copy of that. The text is written only if
 * somebody asks for it, and a middleware that spreads the response gets a plain one.
 */
export class ParsedResponse implements KubeResponse {
  static readonly #bodyProperty: PropertyDescriptor = {
    enumerable: true,
    get(this: ParsedResponse): string {
      return this.#received?.body ?? JSON.stringify(this.#value)
    },
  }

  readonly code: number
  readonly headers: KubeResponse["headers"]
  declare readonly body: string
  readonly #value: unknown
  readonly #received: KubeResponse | undefined

  /** `received` is the server's response that `value` was parsed from, if there was one. */
  constructor(value: unknown, received?: KubeResponse) {
    this.code = received?.code ?? 200
    this.headers = received?.headers ?? headers
    this.#value = value
    this.#received = received
    Object.defineProperty(this, "body", ParsedResponse.#bodyProperty)
  }

  copy(): unknown {
    return deepCopy(this.#value)
  }

  withRequest(request: KubeRequest): KubeResponse & { readonly request: KubeRequest } {
    return Object.assign(new ParsedResponse(this.#value, this.#received), { request })
  }
}
