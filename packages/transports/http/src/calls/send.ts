import { gunzip } from "node:zlib"
import { type EncodedRequest, KubeError, type KubeResponse, type RequestProgress } from "@kubeverb/core"
import * as Effect from "effect/Effect"
import type { Session, Call } from "../credentials/Authenticate.ts"
import type { Settings } from "../Settings.ts"
import { RequestHandler, type Receiver } from "../undici/RequestHandler.ts"
import { requestHeaders } from "./headers.ts"

type Resume = (result: Effect.Effect<KubeResponse, KubeError>) => void

/** Collects a whole response. It is a class so that a request makes few closures: this is the hot path. */
class ResponseCollector implements Receiver {
  readonly handler: RequestHandler
  readonly #request: EncodedRequest
  readonly #limit: number
  #resume: Resume | undefined
  readonly #chunks: Array<Buffer> = []
  #length = 0
  #code = 0
  #headers: Record<string, string> = {}

  constructor(
    settings: Settings,
    request: EncodedRequest,
    { authorization, connections }: Session,
    progress: RequestProgress | undefined,
    resume: Resume,
  ) {
    const headers = requestHeaders(request, authorization, settings.impersonation)
    if (settings.compression && !("accept-encoding" in request.headers)) headers.push("accept-encoding", "gzip")
    this.handler = new RequestHandler(settings, connections.poolFor(request.body), request, headers, this, progress)
    this.#request = request
    this.#limit = settings.maxResponseBytes
    this.#resume = resume
  }

  head(code: number, headers: Record<string, string>): void {
    this.#code = code
    this.#headers = headers
  }

  data(chunk: Buffer): void {
    this.#chunks.push(chunk)
    this.#length += chunk.length
    if (this.#length > this.#limit) this.handler.fail(this.#tooLarge())
  }

  end(): void {
    const chunks = this.#chunks.splice(0)
    const bytes = (chunks.length === 1 && chunks[0]) || Buffer.concat(chunks, this.#length)
    if (this.#headers["content-encoding"] !== "gzip" || bytes.length === 0) return this.#deliver(bytes)
    gunzip(bytes, { maxOutputLength: this.#limit, chunkSize: 256 * 1024 }, (error, plain) => {
      if (error === null) return this.#deliver(plain)
      if ((error as NodeJS.ErrnoException).code === "ERR_BUFFER_TOO_LARGE") return this.fail(this.#tooLarge())
      this.fail(this.#error("Decode", `the response is not the gzip that it says it is: ${error.message}`))
    })
  }

  fail(error: KubeError): void {
    this.#finish(Effect.fail(error))
  }

  /** An HTTP/2 stream is kept until a full garbage collection, and would keep all that the caller's fiber refers to. */
  #finish(result: Effect.Effect<KubeResponse, KubeError>): void {
    const resume = this.#resume
    this.#resume = undefined
    resume?.(result)
  }

  #deliver(bytes: Buffer): void {
    const response = { code: this.#code, headers: this.#headers, body: bytes.toString() }
    if (response.code === 401) this.fail(KubeError.fromResponse(this.#request, response))
    else this.#finish(Effect.succeed(response))
  }

  #tooLarge(): KubeError {
    return this.#error(
      "TooLarge",
      `the response is longer than maxResponseBytes (${this.#limit}); ask for less, or raise that`,
    )
  }

  #error(_tag: "TooLarge" | "Decode", detail: string): KubeError {
    return KubeError.make(this.#request, { _tag }, detail, { code: this.#code })
  }
}

export const send =
  (settings: Settings): Call<KubeResponse> =>
  (request, session, progress) =>
    Effect.callback((resume) => {
      const { handler } = new ResponseCollector(settings, request, session, progress, resume)
      handler.start()
      return Effect.sync(() => handler.abort())
    })
