import { type EncodedRequest, type KubeError, KubeRequest, type RequestProgress } from "@kubeverb/core"
import type { Dispatcher } from "undici"
import { connectionFailure } from "../calls/failures.ts"
import { responseHeaders } from "../calls/headers.ts"
import { DialError } from "../network/dial.ts"
import type { Settings } from "../Settings.ts"
import { wasRefused } from "./errors.ts"

/**
 * Receives a response. After `head`, any number of `data`, then `end`; or `fail` at any point. `head` and `data`
 * are called from inside undici's parser, which cannot be entered twice, so they must not resume a fiber.
 */
export interface Receiver {
  head(code: number, headers: Record<string, string>): void
  data(chunk: Buffer): void
  end(): void
  fail(error: KubeError): void
}

/** undici itself sends a refused request once more, so a server that refuses everything sees twice this many. */
const maxDispatches = 4

const aborted = new Error("the request was aborted")

/** Dispatches one request to undici, and sends it again if the server refuses it unprocessed. */
export class RequestHandler implements Dispatcher.DispatchHandler {
  readonly #settings: Settings
  readonly #dispatcher: Dispatcher
  readonly #request: EncodedRequest
  readonly #headers: Array<string>
  readonly #receiver: Receiver
  readonly #progress: RequestProgress | undefined
  #controller: Dispatcher.DispatchController | undefined
  #dispatches = 0
  #isAnswered = false
  #isOver = false

  constructor(
    settings: Settings,
    dispatcher: Dispatcher,
    request: EncodedRequest,
    headers: Array<string>,
    receiver: Receiver,
    progress: RequestProgress | undefined,
  ) {
    this.#settings = settings
    this.#dispatcher = dispatcher
    this.#request = request
    this.#headers = headers
    this.#receiver = receiver
    this.#progress = progress
  }

  start(): void {
    const { method, body = null } = this.#request
    const path = this.#settings.prefix + KubeRequest.url(this.#request)
    this.#dispatches++
    this.#progress?.waitingFor(this.#settings.connectionName)
    this.#dispatcher.dispatch({ method, path, headers: this.#headers, body }, this)
  }

  /** The receiver gets no more calls. A request that is still waiting for a connection is never sent. */
  abort(): void {
    if (this.#isOver) return
    this.#isOver = true
    this.#controller?.abort(aborted)
  }

  /** Aborts the request, and tells the receiver why. */
  fail(error: KubeError): void {
    if (this.#isOver) return
    this.abort()
    queueMicrotask(() => this.#receiver.fail(error))
  }

  pause(): void {
    this.#controller?.pause()
  }

  resume(): void {
    if (!this.#isOver) this.#controller?.resume()
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#controller = controller
    if (this.#isOver) controller.abort(aborted)
    else this.#progress?.sending()
  }

  onResponseStart(_: unknown, code: number, headers: NodeJS.Dict<string | Array<string>>): void {
    if (code < 200) return
    this.#isAnswered = true
    this.#receiver.head(code, responseHeaders(headers))
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.#receiver.data(chunk)
  }

  onResponseEnd(): void {
    this.#isOver = true
    queueMicrotask(() => this.#receiver.end())
  }

  onResponseError(_: unknown, error: Error): void {
    if (this.#isOver) return
    const started = this.#controller !== undefined
    this.#controller = undefined
    const mayRepeat =
      !this.#isAnswered && !(error instanceof DialError) && wasRefused(error) && this.#dispatches < maxDispatches
    if (mayRepeat) queueMicrotask(() => this.start())
    else this.fail(connectionFailure(this.#request, this.#settings, error, started))
  }
}
