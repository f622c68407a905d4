import type { IncomingMessage, ServerResponse } from "node:http"
import { getHeapStatistics } from "node:v8"
import type { SuppliedWebhook } from "@kubeverb/core/internal"
import { readBody } from "@kubeverb/serving/internal"
import * as Cause from "effect/Cause"
import type * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Exit from "effect/Exit"
import { metricsFor, type WebhookMetrics } from "./metrics.ts"
import { refuseUnread, type Reply } from "./review.ts"
import { messageOf } from "./WebhookError.ts"

/** An admission holds two objects of up to 3 MiB. */
const maxAdmissionBytes = 7 * 2 ** 20

/** A conversion can hold a whole list. Its text, the converted objects and the response are in memory at once. */
const maxConversionBytes = (): number => {
  const memory = Math.min(getHeapStatistics().heap_size_limit, process.constrainedMemory?.() || Infinity)
  return Math.min(128 * 2 ** 20, Math.floor(memory / 16))
}

type Route = SuppliedWebhook & WebhookMetrics

/** Takes each HTTP request to its webhook. */
export class Router {
  /** While it is true, each response closes its connection. */
  isDraining = false
  readonly #routes: ReadonlyMap<string, Route>
  readonly #context: Context.Context<never>
  readonly #maxConversionBytes = maxConversionBytes()
  #inFlight = 0
  #onIdle: (() => void) | undefined

  constructor(webhooks: ReadonlyArray<SuppliedWebhook>, context: Context.Context<never>) {
    this.#context = context
    this.#routes = new Map(
      webhooks.map((each) => [`/${each.name}`, { ...each, ...metricsFor(`/${each.name}`, context) }]),
    )
  }

  /** Calls back once no request is under way. */
  whenIdle(callback: () => void): void {
    if (this.#inFlight === 0) callback()
    else this.#onIdle = callback
  }

  handle(request: IncomingMessage, response: ServerResponse): void {
    const route = this.#routes.get(request.url?.split("?", 1)[0] ?? "")
    const started = performance.now()
    const send = ({ code, body }: Reply): void => {
      if (this.isDraining) response.shouldKeepAlive = false
      const headers = {
        "content-type": code === 200 ? "application/json" : "text/plain",
        "content-length": Buffer.byteLength(body),
      }
      response.writeHead(code, headers).end(body)
      route?.record(code, (performance.now() - started) / 1000)
    }
    if (route === undefined) return send({ code: 404, body: "no webhook is served at this path\n" })
    if (request.method !== "POST") return send({ code: 405, body: "a review must be sent with POST\n" })
    route.addInFlight(1)
    this.#inFlight++
    response.once("close", () => {
      route.addInFlight(-1)
      if (--this.#inFlight === 0) this.#onIdle?.()
    })
    const limit = route.type === "Conversion" ? this.#maxConversionBytes : maxAdmissionBytes
    readBody(request, limit, (body) => {
      if (body.length > limit) return send(this.#refuse(route, body, 413, `the review is larger than ${limit} bytes`))
      const fiber = Effect.runFork(Effect.suspend(() => route.handle(body.toString())))
      if (fiber.pollUnsafe() === undefined) response.once("close", () => fiber.interruptUnsafe())
      fiber.addObserver((exit) => {
        if (Exit.isSuccess(exit)) return send(exit.value)
        const why = Cause.hasInterruptsOnly(exit.cause) ? "its caller has gone" : messageOf(Cause.squash(exit.cause))
        send(this.#refuse(route, body, 500, `the webhook failed: ${why}`))
      })
    })
  }

  #refuse({ type, name }: Route, body: Buffer, code: number, message: string): Reply {
    Effect.runForkWith(this.#context)(Effect.annotateLogs(Effect.logError(message), { webhook: name }))
    return (
      refuseUnread(type === "Conversion", body.toString("utf8", 0, 1024), message) ?? { code, body: `${message}\n` }
    )
  }
}
